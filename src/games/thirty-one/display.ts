import { NO_SEAT, counted, sortCards, suitOf } from '../../authoring';
import type { Card, Display, ReadonlyPile } from '../../authoring';
import { bestSuit, describeWorth, worthOfThree } from './rules';
import type { Seen } from './rules';

function bestThree(t: Seen, [...cards]: ReadonlyPile): Card[] {
  if (cards.length === 3) return cards;
  const choices = cards.map((gone) => cards.filter((card) => card !== gone));
  return choices.sort((x, y) => worthOfThree(t, y) - worthOfThree(t, x))[0];
}

function bestSuitFirst(hand: ReadonlyPile): Card[][] {
  const cards = sortCards(hand);
  const isOffSuit = (card: Card): number => Number(suitOf(card) !== bestSuit(cards));
  return [[...cards].sort((a, b) => isOffSuit(a) - isOffSuit(b))];
}

function status(t: Seen): string {
  if (t.roundOver || t.vars.knocker === NO_SEAT) return '';
  const choice = t.turn === t.seat && t.phase === 'drawing' ? ' Draw, or k to stand pat.' : '';
  return `{Seat:${t.vars.knocker}} knocked: this is {your} last turn.${choice}`;
}

export const display: Display<Seen> = {
  goal: () => 'last one in wins',
  arrange: bestSuitFirst,
  worth: (hand, t) => describeWorth(t, bestThree(t, hand)),
  score: (t, seat) =>
    t.scores[seat] === 0 && !t.out[seat] ? 'free ride' : counted(t.scores[seat], 'life', 'lives'),
  status,
  middle: (t) => [
    { label: 'Deck', cards: t.deck, style: 'stack', click: 'pick' },
    { label: 'Discard', cards: t.discard, style: 'stack', click: 'hit' },
  ],
};
