import { likelyHands } from '../../bots/likely-deals';
import type { Card, Seat } from '../../cards/card';
import { CardSet } from '../../cards/card-set';
import type { Situation } from '../../engine/define/strategy';
import type { TrickTable } from './table';

/** By seat, the cards that it has played in this round, if no other move came between them. */
function cardsPlayed<T extends TrickTable>(situation: Situation<T>): CardSet[] {
  const { t, movesThisRound } = situation as Situation<unknown> as Situation<TrickTable>;
  const count = t.won.reduce((sum, pile) => sum + pile.size, t.trick.size);
  const moves = movesThisRound();
  const plays = moves.slice(moves.length - count);
  const cardsOf = (seat: Seat): Card[] =>
    plays.flatMap((play) => (play.seat === seat ? (play.argument ?? []) : []));
  return t.hands.map((_, seat) => CardSet.of(...cardsOf(seat)));
}

/**
 * `likelyHands` for a game of tricks with one pack. `fit` is the chance that a seat would have bid
 * as it did, holding these cards: its guessed hand and all that it has played.
 */
export function redealToFit<T extends TrickTable>(
  situation: Situation<T>,
  fit: (seat: Seat, cards: CardSet) => number,
): (t: T) => void {
  const played = cardsPlayed(situation);
  return likelyHands(situation, (seat, cards) => fit(seat, cards.or(played[seat])));
}
