import {
  DOWN_IN_SUIT,
  HOME,
  PICK_ONCE,
  cardsIn,
  dealColumns,
  defineTable,
  flag,
  rankOf,
  suitOf,
  tableau,
} from '../../authoring';
import type { Card } from '../../authoring';

export const table = defineTable({
  seats: 1,
  pack: { decks: 2 },
  // `home` has two piles for each suit, side by side.
  piles: { columns: ['faceUp', 10], waste: 'faceUp', home: ['faceUp', 8] },
  options: {
    'auto-play': flag(false, 'Cards that are no longer needed go home by themselves.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

/** Whether a card can go to one of its suit's two homes, and both that could lie on it can do without it. */
export function isSafe(card: Card, one: number, other: number): boolean {
  const below = rankOf(card) - 1;
  return (one === below || other === below) && Math.min(one, other) >= below - 1;
}

function autoPlay(t: Table): boolean {
  if (!t.options['auto-play']) return false;
  for (const pile of [...t.columns, t.waste].filter(({ size }) => size > 0)) {
    const [one, other] = t.home.slice(2 * suitOf(pile.top));
    if (!isSafe(pile.top, one.size, other.size)) continue;
    t.pause();
    t.say('{Card} goes home.', t.turn, pile.deal(one.size === rankOf(pile.top) - 1 ? one : other));
    return true;
  }
  return false;
}

export const { rules, beginner } = tableau(table, {
  deal: (t) => dealColumns(t, [4, 4, 4, 4, 4, 4, 4, 4, 4, 4]),
  piles: {
    columns: { name: '1', starts: 'any', builds: DOWN_IN_SUIT },
    waste: { name: 'w' },
    home: { ...HOME, keeps: true },
  },
  commands: { pick: PICK_ONCE },
  automatic: autoPlay,
  score: (t) => cardsIn(t.home),
  goal: 104,
});
