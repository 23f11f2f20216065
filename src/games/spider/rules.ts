import { DOWN, DOWN_IN_SUIT, KING, listOf, suitOf, tableau } from '../../authoring';
import { cardsIn, dealColumns, moveRun, runLength } from '../../authoring';
import type { Choice } from '../../authoring';
import { finishingJoin } from './finish';
import { table } from './table';
import type { Seen, Table } from './table';

function deal(t: Table): void {
  dealColumns(t, [6, 6, 6, 6, 5, 5, 5, 5, 5, 5]);
}

const gapsIn = (t: Seen): number[] => t.columns.flatMap(({ size }, i) => (size > 0 ? [] : i + 1));

function fillTheGaps(t: Seen): string {
  const gaps = gapsIn(t);
  return `Fill ${gaps.length > 1 ? 'columns' : 'column'} ${listOf(gaps)} before you deal a row.`;
}

function allowRow(t: Table, choice: Choice<Table>): void {
  const couldFillThem = cardsIn(t.columns) + cardsIn(t.under) >= t.columns.length;
  choice.require(t.deck.size > 0, 'The deck is empty.');
  choice.require(gapsIn(t).length === 0 || !couldFillThem, fillTheGaps);
}

function dealRow(t: Table): void {
  for (const column of t.columns) t.deck.deal(column);
}

function sendSuitHome(t: Table): boolean {
  const column = t.columns.find((each) => runLength(each, DOWN_IN_SUIT) === KING);
  if (column === undefined) return false;
  t.pause();
  t.say('King to ace of {suit} go home.', t.turn, suitOf(column.deal(t.home, KING)));
  return true;
}

function finish(t: Table): boolean {
  const isAllInView = t.deck.size + cardsIn(t.under) === 0;
  const join = t.options['auto-play'] && isAllInView && finishingJoin(t.columns);
  if (!join) return false;
  t.pause();
  moveRun(t.columns[join.from], t.columns[join.to], join.count);
  return true;
}

export const { rules, beginner } = tableau(table, {
  deal,
  piles: {
    columns: { name: '1', under: (t) => t.under, starts: 'any', builds: DOWN, runs: DOWN_IN_SUIT },
  },
  commands: {
    pick: {
      key: ['p', 'draw', 'deal'],
      help: 'deal a card to each column',
      says: '{You} deal{s} a row.',
      allow: allowRow,
      run: dealRow,
    },
  },
  automatic: (t) => sendSuitHome(t) || finish(t),
  score: (t) => t.home.size,
  goal: 104,
});
