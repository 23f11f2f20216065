import { cardText, rankOf, suitOf } from '../../cards/card';
import type { Card } from '../../cards/card';
import type { ReadonlyPile } from '../../cards/pile';
import type { Building } from '../tableau/piles';

/** Some cards leaving a column. */
export interface Uncovering {
  readonly t: {
    readonly columns: readonly ReadonlyPile[];
    readonly under?: readonly ReadonlyPile[];
  };
  readonly column: number;
  readonly count: number;
  readonly builds: Building;
  /** Cards elsewhere that would be glad of a place. */
  readonly waiting: readonly Card[];
  /** A pile for each suit, if single cards go home. */
  readonly home?: readonly ReadonlyPile[];
}

/** For a hint: the best that can be said of what a move leaves behind, as in "turns up a card". */
export function whyUncover({ t, column, count, builds, waiting, home }: Uncovering): string {
  const left = [...t.columns[column]].slice(0, -count);
  const top = left.at(-1);
  const hasFaceDown = (t.under?.[column].size ?? 0) > 0;
  if (top === undefined) return hasFaceDown ? 'turns up a card' : `empties column ${column + 1}`;
  const due = home && left.findLast((card) => rankOf(card) === home[suitOf(card)].size + 1);
  if (due === top) return `uncovers ${cardText(top)}, which can go home`;
  const next = waiting.find((card) => builds.fits(card, top));
  if (next) return `uncovers ${cardText(top)}, a place for ${cardText(next)}`;
  if (due) return `digs towards ${cardText(due)}, which can go home`;
  return `uncovers ${cardText(top)}`;
}
