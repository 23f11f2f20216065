import type { Strategy, Thinker } from '../../authoring';
import { THROWS } from './rules';
import type { Table } from './rules';

/** Beats the opponent's commonest throw so far. */
const easy: Thinker<Table> = {
  think({ t, moves, history }) {
    const theirs = history.filter((move) => move.seat !== t.seat);
    const counts = THROWS.map((name) => theirs.filter((move) => move.command === name).length);
    return moves.of(THROWS[(counts.indexOf(Math.max(...counts)) + 2) % 3]);
  },
};

export const strategy: Strategy<Table> = { easy };
