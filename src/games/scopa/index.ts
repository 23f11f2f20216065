import { defineGame } from '../../authoring';
import type { Move, Policy } from '../../authoring';
import { display } from './display';
import { guide, instructions } from './instructions';
import { SEVEN_OF_COINS, pack, rules, table } from './rules';
import type { Table } from './rules';

/** Sweeps if it can, else captures the seven of coins, else most cards, else plays its lowest. */
const easy: Policy<Table> = (t, moves) => {
  const merit = (move: Move): number => {
    const [card, taken] = [moves.argumentOf(move), moves.cardsOf(move)];
    if (taken.length === 0) return -pack.rankOf(card);
    const sweeps = taken.length === t.middle.size;
    const winsSeven = [card, ...taken].includes(SEVEN_OF_COINS);
    return 100 * Number(sweeps) + 20 * Number(winsSeven) + taken.length;
  };
  return moves.list().reduce((best, move) => (merit(move) > merit(best) ? move : best));
};

export default defineGame(table, {
  id: 'scopa',
  title: 'Scopa',
  summary: 'Capture cards that add up to yours, and sweep the table.',
  menu: { group: 'Quick games', picture: '7D NC KS AB' },
  ...rules,
  display,
  instructions,
  guide,
  strategy: { easy },
});
