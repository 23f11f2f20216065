import { join, relative } from 'node:path';
import { ladder, winning } from '../trial';

const PATIENT = relative('.', join(__dirname, '../gin-rummy/patient.ts'));

export default [
  { ...winning(`hard,${PATIENT}`, 1000, 58), name: 'hard against a patient player, 1000 games' },
  winning('hard,easy', 600, 82),
  ...ladder(1000),
];
