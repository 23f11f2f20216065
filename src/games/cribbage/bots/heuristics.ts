import { CardSet, JOKER, pipsOf } from '../../../authoring';
import type { Card, Move, Moves } from '../../../authoring';
import { LIMIT, pointsOfPlay } from '../scoring';
import { seriesOf } from '../table';
import type { Seen } from '../table';

const PACK = CardSet.where((card) => card !== JOKER);

/** One way to divide the six cards. */
export interface Split {
  readonly kept: readonly Card[];
  readonly thrown: readonly [Card, Card];
}

export function splitOf(t: Seen, first: Card, second: Card): Split {
  const kept = [...t.hand].filter((card) => card !== first && card !== second);
  return { kept, thrown: [first, second] };
}

/** The discard of greatest merit, and the first of equals. */
export function bestDiscard(t: Seen, moves: Moves, meritOf: (split: Split) => number): Move {
  const six = [...t.hand];
  const splits = six.flatMap((first, i) =>
    six.slice(i + 1).map((second) => splitOf(t, first, second)),
  );
  const merits = splits.map(meritOf);
  return moves.of('discard', ...splits[merits.indexOf(Math.max(...merits))].thrown);
}

export function unseenBy(t: Seen): CardSet {
  const piles = [t.hand, t.crib[t.seat], t.starter, t.played];
  return piles.reduce((rest, pile) => rest.without(pile.toSet()), PACK);
}

/** What the last of these cards would score if they were played next. Past 31, nothing. */
export function pointsAfter(t: Seen, ...cards: Card[]): number {
  const count = cards.reduce((sum, card) => sum + pipsOf(card), t.vars.count);
  return count > LIMIT ? 0 : pointsOfPlay([...seriesOf(t), ...cards], count);
}
