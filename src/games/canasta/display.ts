import { cardText, counted, highRankOf, teamOf } from '../../authoring';
import type { Card, Display, ReadonlyPile, Seat, Spot } from '../../authoring';
import { WILD, canastasToGo, isCanasta, isFrozen, minimumFor } from './rules';
import type { Seen } from './rules';

/** Suits do not matter, so a hand goes from the threes up to the aces, and then the wild cards. */
function arrange(hand: ReadonlyPile): Card[][] {
  const place = (card: Card): number => highRankOf(card) + (WILD.has(card) ? 20 : 0);
  return [[...hand].sort((a, b) => place(a) - place(b) || a - b)];
}

/** A meld is named by its rank, and its first card is a natural one. */
function meld(pile: ReadonlyPile): { name: string; order: number; note?: string; brief: string } {
  const [name, wild] = [cardText(pile.at(0)).slice(0, -1), pile.count(WILD)];
  const note = isCanasta(pile) ? `${wild > 0 ? '' : 'natural '}canasta` : undefined;
  const brief = `x${pile.size - wild}${wild > 0 ? `+${wild}w` : ''}`;
  return { name, order: highRankOf(pile.at(0)), note, brief };
}

/** Partners pool their red threes, so these are shown once, where the side's melds lie. */
function beside(t: Seen, seat: Seat): Spot[] {
  const team = teamOf(t, seat);
  const cards = team.flatMap((each) => [...t.redThrees[each]]);
  const isFirst = seat === (team.includes(t.seat) ? t.seat : team[0]);
  return isFirst && cards.length > 0 ? [{ label: 'Red threes', cards, style: 'text' }] : [];
}

function status(t: Seen): string {
  if (t.roundOver) return '';
  if (t.deck.size === 0 && t.phase === 'drawing')
    return 'Unless the discards are taken, the round ends.';
  if (t.melds.of(t.seat).length === 0)
    return `Your first melds need ${minimumFor(t, t.seat)} points.`;
  const needed = canastasToGo(t);
  return needed > 0 ? `You need ${counted(needed, 'canasta')} to go out.` : 'You may go out.';
}

export const display: Display<Seen> = {
  arrange,
  meld,
  beside,
  status,
  middle: (t) => [
    { label: 'Deck', cards: t.deck, style: 'stack', click: 'pick' },
    {
      label: isFrozen(t) ? 'Frozen pile' : 'Discard',
      cards: t.discard,
      style: 'stack',
      click: 'take',
    },
  ],
};
