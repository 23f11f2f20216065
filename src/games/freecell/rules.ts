import {
  DOWN_IN_ALTERNATE_COLOURS,
  HOME,
  RANKS,
  SUITS,
  canAllGoHome,
  cardOf,
  cardsIn,
  dealColumns,
  defineTable,
  flag,
  int,
  playSafeCard,
  sendAllHome,
  tableau,
} from '../../authoring';
import type { Card, ReadonlyPile } from '../../authoring';
import { DEALT } from './board';

/** Microsoft's game stops at a million, but its way of dealing works for any number up to the last. */
const MICROSOFT_DEALS = 1_000_000;
const LAST_DEAL = 2 ** 31 - 1;

export const table = defineTable({
  seats: 1,
  // `home` has a pile for each suit.
  piles: { columns: ['faceUp', 8], cells: ['faceUp', 4], home: ['faceUp', 4] },
  // The deal's number, or 0 for a stacked deck or a board.
  vars: { deal: 0, fromBoard: false },
  options: {
    cells: int(4, [0, 4], 'How many cells there are.'),
    deal: int(0, [0, LAST_DEAL], "The number of the deal, as in Microsoft's game; 0 for any."),
    'auto-play': flag(true, 'Cards that are no longer needed go home by themselves.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

const NEW_PACK = RANKS.flatMap((rank) => SUITS.map((suit) => cardOf(rank, suit)));

/** The cards of one of Microsoft's numbered deals, in the order that they are dealt. */
function numberedDeal(number: number): Card[] {
  const left = [...NEW_PACK];
  const dealt: Card[] = [];
  for (let x = number; left.length > 0; left.pop()) {
    x = (Math.imul(214013, x) + 2531011) & LAST_DEAL;
    const index = (x >> 16) % left.length;
    dealt.push(left[index]);
    left[index] = left[left.length - 1];
  }
  return dealt;
}

function deal(t: Table): void {
  if (t.dealer.isStacked) return dealColumns(t, DEALT);
  const deals = t.rulesVersion < 2 ? LAST_DEAL : MICROSOFT_DEALS;
  t.vars.deal = t.options.deal || 1 + t.random.below(deals);
  numberedDeal(t.vars.deal).forEach((card, i) => t.deck.move(card, t.columns[i % 8]));
}

/** A run is moved as if a card at a time, by way of the empty cells and the other empty columns. */
function longestRun(t: Seen, to: ReadonlyPile): number {
  const cells = t.options.cells - cardsIn(t.cells);
  const columns = t.columns.filter((column) => column.size === 0 && column !== to).length;
  return (cells + 1) << columns;
}

function autoPlay(t: Table): boolean {
  if (!t.options['auto-play']) return false;
  const piles = [...t.columns, ...t.cells];
  return canAllGoHome(t.home, piles) ? sendAllHome(t, piles) : playSafeCard(t, piles);
}

export const { rules, beginner } = tableau(table, {
  deal,
  piles: {
    columns: {
      name: '1',
      starts: 'any',
      builds: DOWN_IN_ALTERNATE_COLOURS,
      runs: DOWN_IN_ALTERNATE_COLOURS,
      longest: longestRun,
    },
    cells: { name: 'a', starts: 'any', inUse: (t) => t.options.cells },
    home: { ...HOME, keeps: true },
  },
  automatic: autoPlay,
  dealNumber: (t) => t.vars.deal || undefined,
  score: (t) => cardsIn(t.home),
  goal: 52,
});
