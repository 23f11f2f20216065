import { CardSet, rankOf, suitOf } from '../../../authoring';
import type { Card, Suit } from '../../../authoring';
import { costOf } from '../scoring';
import { EIGHTS } from '../table';
import type { Seen } from '../table';
import { NEARLY_OUT, PLAIN, playerWho, shortestRivalHand, unseen } from './heuristics';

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
