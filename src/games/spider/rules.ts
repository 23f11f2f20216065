import {
  CLUBS,
  DIAMONDS,
  DOWN,
  DOWN_IN_SUIT,
  HEARTS,
  KING,
  NO_CARD,
  SPADES,
  cardsIn,
  dealColumns,
  defineTable,
  flag,
  listOf,
  moveRun,
  oneOf,
  runLength,
  suitOf,
  tableau,
} from '../../authoring';
import type { Card, Choice, ReadonlyPile } from '../../authoring';

export const table = defineTable({
  seats: 1,
  pack: ({ suits }) => ({
    decks: 8 / Number(suits),
    suits: [SPADES, HEARTS, CLUBS, DIAMONDS].slice(0, Number(suits)),
  }),
  // `under` has each column's face-down cards, and `home` every finished suit.
  piles: { columns: ['faceUp', 10], under: ['faceDown', 10], home: 'faceUp' },
  options: {
    suits: oneOf(['1', '2', '4'], 'How many suits the 104 cards are in.'),
    'auto-play': flag(true, 'Once it only remains to join the runs, the game finishes itself.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

function deal(t: Table): void {
  dealColumns(t, [6, 6, 6, 6, 5, 5, 5, 5, 5, 5]);
}

function fillTheGaps(t: Seen): string {
  const gaps = t.columns.flatMap(({ size }, i) => (size > 0 ? [] : i + 1));
  return `Fill ${gaps.length > 1 ? 'columns' : 'column'} ${listOf(gaps)} before you deal a row.`;
}

const couldFillGaps = (t: Seen): boolean =>
  cardsIn(t.columns) + cardsIn(t.under) >= t.columns.length;

function allowRow(t: Table, choice: Choice<Table>): void {
  const hasGap = t.columns.some(({ size }) => size === 0);
  choice.require(t.deck.size > 0, 'The deck is empty.');
  choice.require(!hasGap || !couldFillGaps(t), fillTheGaps);
}

function dealRow(t: Table): void {
  for (const column of t.columns) t.deck.deal(column);
}

function sendSuitHome(t: Table): boolean {
  const column = t.columns.find(
    (each) => each.size >= KING && runLength(each, DOWN_IN_SUIT) === KING,
  );
  if (column === undefined) return false;
  t.pause();
  t.say('King to ace of {suit} go home.', t.turn, suitOf(column.deal(t.home, KING)));
  return true;
}

function finish(t: Table): boolean {
  const isAllInView = t.deck.size === 0 && cardsIn(t.under) === 0;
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

// The finish that plays itself.

/** A whole run that goes on the next card up of its own suit. */
interface Join {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

/** The first move of a finish that only joins runs, if such a finish clears these columns. */
function finishingJoin(piles: readonly ReadonlyPile[]): Join | undefined {
  const columns = piles.map((pile) => [...pile]);
  const first = nextJoin(columns);
  for (let join = first; join !== undefined; join = nextJoin(columns)) {
    const column = columns[join.to];
    column.push(...columns[join.from].splice(-join.count));
    for (const each of columns) while (lastRun(each) === KING) each.splice(-KING);
  }
  return columns.every((column) => column.length === 0) ? first : undefined;
}

function lastRun(cards: readonly Card[]): number {
  const isHead = (card: Card, i: number): boolean =>
    i === 0 || !DOWN_IN_SUIT.fits(card, cards[i - 1]);
  return cards.length - Math.max(0, cards.findLastIndex(isHead));
}

function nextJoin(columns: readonly Card[][]): Join | undefined {
  for (const [from, cards] of columns.entries()) {
    const count = lastRun(cards);
    const takesIt = (other: Card[]): boolean =>
      other !== cards && DOWN_IN_SUIT.fits(cards[cards.length - count], other.at(-1) ?? NO_CARD);
    const to = count > 0 ? columns.findIndex(takesIt) : -1;
    if (to >= 0) return { from, to, count };
  }
  return undefined;
}
