import { defineGame } from '../../authoring';
import { rules, table } from './rules';

export default defineGame(table, {
  id: 'scopa',
  title: 'Scopa',
  summary: '',
  instructions: '',
  ...rules,
});
