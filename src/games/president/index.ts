import { defineGame } from '../../authoring';
import { rules, table } from './rules';

export default defineGame(table, {
  id: 'president',
  title: 'President',
  summary: '',
  instructions: '',
  ...rules,
});
