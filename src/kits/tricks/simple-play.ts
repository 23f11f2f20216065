import type { Card } from '../../cards/card';
import type { CardSet } from '../../cards/card-set';
import { sameTeam } from '../../engine/table/teams';
import type { Ranking } from './ranking';
import type { SeenTricks } from './table';

/** More than any difference in height. */
const TRUMP = 100;
const WINNER = 1000;

/**
 * A beginner's choice among the legal cards. It leads its highest card outside trumps. Following,
 * it plays its lowest card that wins, or its lowest if it has none or its partner is winning.
 * It is the yardstick of the `easy` levels, so it never changes.
 */
export function simplePlay(t: SeenTricks, ranking: Ranking, cards: CardSet): Card {
  const trumpBonus = (card: Card): number => (ranking.isTrump(card) ? TRUMP : 0);
  if (t.trick.size === 0) return cards.best((card) => ranking.heightOf(card) - trumpBonus(card));
  const { best, taker } = t.vars;
  const urge = sameTeam(t, taker, t.seat) ? 0 : WINNER;
  return cards.best(
    (card) => (ranking.beats(card, best) ? urge : 0) - ranking.heightOf(card) - trumpBonus(card),
  );
}
