import { CardSet, NO_CARD, SUITS, rankOf, suitOf } from '../../../authoring';
import type { Card, Move, Moves, Policy, Suit } from '../../../authoring';
import { EIGHTS, costOf } from '../rules';
import type { Seen, Table } from '../rules';

/** How much a player likes to play a card, or to name a suit. */
type Rating = (t: Seen, cardOrSuit: number) => number;

/** By suit, its cards other than the eight. */
export const PLAIN = SUITS.map((suit) => CardSet.suit(suit).without(EIGHTS));

/** A rival with so few cards may go out before an eight can be played. */
export const NEARLY_OUT = 2;

export function shortestRivalHand(t: Seen): number {
  let shortest = Infinity;
  for (let seat = 0; seat < t.seats; seat++) {
    if (seat !== t.seat) shortest = Math.min(shortest, t.hands[seat].size);
  }
  return shortest;
}

/** How many of the set are in the deck or the other hands. */
export function unseen(t: Seen, set: CardSet): number {
  return set.size - t.hand.count(set) - t.discard.count(set);
}

function bestSuit(t: Seen, rate: Rating): Suit {
  let best = 0;
  for (let suit = 1; suit < SUITS.length; suit++) if (rate(t, suit) > rate(t, best)) best = suit;
  return best;
}

/** A player who picks or passes only when no card can be played. */
export function playerWho(rateCard: Rating, rateSuit: Rating): Policy<Table> {
  return (t: Seen, moves: Moves): Move => {
    if (t.phase === 'naming') return moves.of('suit', bestSuit(t, rateSuit));
    const card = moves.cards('play').best((each) => rateCard(t, each));
    if (card !== NO_CARD) return moves.of('play', card);
    return moves.of(moves.can('pick') ? 'pick' : 'pass');
  };
}

/** From here on it can pay to take the whole deck, and leave the others nothing to pick. */
export const SHORT_DECK = 12;

/** A suit is good to leave in force if we hold much of it and the others can hold little. */
function controlOf(t: Seen, suit: Suit): number {
  return 10 * t.hand.count(PLAIN[suit]) - 8 * unseen(t, PLAIN[suit]);
}

function hardToFollow(t: Seen, card: Card): number {
  if (EIGHTS.has(card)) return isTimeToShedEights(t) ? 1000 : -1000;
  const sameRank = CardSet.rank(rankOf(card));
  const waysOut = 10 * unseen(t, sameRank) + 3 * t.hand.count(sameRank);
  return controlOf(t, suitOf(card)) + costOf(card) - waysOut;
}

/** With one plain card left it is better to play that, and go out on the eights. */
function isTimeToShedEights(t: Seen): boolean {
  return shortestRivalHand(t) <= NEARLY_OUT && t.hand.size - t.hand.count(EIGHTS) > 1;
}

/** Counts the cards that have gone, and leaves the card that is hardest to follow. */
export const normal = playerWho(hardToFollow, controlOf);
