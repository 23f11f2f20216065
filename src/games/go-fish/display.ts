import { CardSet, RANKS, counted, rankPlural } from '../../authoring';
import type { Display, Seat, Spot } from '../../authoring';
import type { Seen } from './rules';

function books(t: Seen, seat: Seat): Spot[] {
  const ranks = RANKS.filter((rank) => t.books[seat].hasAny(CardSet.rank(rank)));
  if (ranks.length === 0) return [];
  return [{ label: 'Laid down', style: 'text', note: ranks.map(rankPlural).join(', ') }];
}

function status(t: Seen): string {
  if (t.roundOver) return '';
  const left = RANKS.length - t.scores.reduce((sum, each) => sum + each);
  const fishing = t.deck.size === 0 ? ' The deck is empty: a miss ends the turn.' : '';
  return `${counted(left, 'book')} to go.${fishing}`;
}

export const display: Display<Seen> = {
  order: { by: 'rank' },
  arrange: (hand) => RANKS.map((rank) => [...hand.toSet().and(CardSet.rank(rank))]),
  score: (t, seat) => counted(t.scores[seat], 'book'),
  goal: () => 'most books win',
  status,
  middle: (t) => [{ label: 'Deck', cards: t.deck, style: 'stack' }],
  beside: books,
};
