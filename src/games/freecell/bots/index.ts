import { DOWN_IN_ALTERNATE_COLOURS, cardAt, runLength, whyUncover } from '../../../authoring';
import type { Card, Strategy } from '../../../authoring';
import { beginner } from '../rules';
import type { Seen, Table } from '../rules';
import { FIRST_CELL, FULL_SEARCH, TIDY, playerWith, solve } from './solver';

/** Looks a few moves ahead, and so may walk into a dead end. */
const normal = playerWith([{ weights: TIDY, budget: 20 }]);

const hard = playerWith(FULL_SEARCH);

const builds = DOWN_IN_ALTERNATE_COLOURS;

/** The cards in the cells, and the first card of the run that ends each other column. */
function waitingCards(t: Seen, except: readonly number[]): Card[] {
  const columns = t.columns.filter((_, column) => !except.includes(column));
  const piles = [...t.cells, ...columns].filter(({ size }) => size > 0);
  return piles.map((pile) => cardAt(pile, runLength(pile, builds)));
}

const explain: Strategy<Table>['explain'] = (t, command, from, situation, move) => {
  if (command !== 'move') return undefined;
  const [to, count] = [1, 2].map((index) => situation.moves.argumentOf(move, index));
  if (from >= FIRST_CELL) return t.cells[to - FIRST_CELL] ? undefined : 'frees a cell';
  const waiting = waitingCards(t, [from, to]);
  return whyUncover({ t, column: from, count, builds, waiting, home: t.home });
};

export const strategy: Strategy<Table> = { easy: beginner, normal, hard, solve, explain };
