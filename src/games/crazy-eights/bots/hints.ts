import { CardSet, counted, suitName, suitOf } from '../../../authoring';
import type { Card, Strategy, Suit } from '../../../authoring';
import { EIGHTS, costOf, playable } from '../rules';
import type { Seen, Table } from '../rules';

/** So few cards of a suit that it is worth remarking on. */
const SCARCE = 3;
/** A rival with so few cards may go out before an eight can be played. */
const NEARLY_OUT = 2;
/** From here on it can pay to take the whole deck, and leave the others nothing to pick. */
const SHORT_DECK = 12;

/** How many of the set are in the deck or the other hands. */
export function unseen(t: Seen, set: CardSet): number {
  return set.size - t.hand.count(set) - t.discard.count(set);
}

function cardsOf(suit: Suit, count: number, kind: string = ''): string {
  return counted(count, kind + suitName(suit).slice(0, -1));
}

function scarcity(t: Seen, suit: Suit): string | undefined {
  const left = unseen(t, CardSet.suit(suit));
  if (left === 0) return `nobody else has any ${suitName(suit)}`;
  return left <= SCARCE ? `the others can hold at most ${cardsOf(suit, left)}` : undefined;
}

function hasPlainPlay(t: Seen): boolean {
  return t.hand.hasAny(playable(t).without(EIGHTS));
}

function whyEight(t: Seen): string {
  if (!hasPlainPlay(t)) return 'nothing else matches';
  const isUrgent = t.hands.some(({ size }, seat) => seat !== t.seat && size <= NEARLY_OUT);
  return isUrgent ? 'sheds 50 points before someone goes out' : 'lets you name the suit';
}

function whyPlay(t: Seen, card: Card): string {
  if (t.hand.size === 1) return 'goes out';
  if (EIGHTS.has(card)) return whyEight(t);
  const suit = suitOf(card);
  const more = t.hand.count(CardSet.suit(suit)) - 1;
  if (t.hand.count(CardSet.suit(suit).without(EIGHTS)) > 1)
    return scarcity(t, suit) ?? `you have ${cardsOf(suit, more, 'more ')} to follow it`;
  return scarcity(t, suit) ?? `sheds ${counted(costOf(card), 'point')}`;
}

function whyName(t: Seen, suit: Suit): string | undefined {
  const held = t.hand.count(CardSet.suit(suit));
  return held > 0 ? `you hold ${cardsOf(suit, held)}` : scarcity(t, suit);
}

export const explain: Strategy<Table>['explain'] = (t, command, argument) => {
  if (command === 'play') return whyPlay(t, argument);
  if (command === 'suit') return whyName(t, argument);
  if (!t.hand.hasAny(playable(t))) return 'you have no card to play';
  if (command === 'pick' && t.deck.size <= SHORT_DECK)
    return 'the deck is short, and the others may need it';
  return hasPlainPlay(t) ? undefined : 'saves your eight';
};
