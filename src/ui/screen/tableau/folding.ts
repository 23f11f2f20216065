import { NO_CARD, isRed, rankOf, suitOf } from '../../../cards/card';
import type { Card } from '../../../cards/card';

/** One row of a column: a card, or a count that stands for several. */
export interface Strip {
  readonly card: Card;
  /** Its place from the exposed end of the column, from 1. */
  readonly depth: number;
  /** Whether it is one of the face-down cards, which a peek may show. */
  readonly isUnder: boolean;
  /** Shown instead of a card: "x5", "+12". */
  readonly count?: string;
  /** The cards that are folded into this row. */
  readonly hides: readonly Card[];
}

/**
 * A column in at most `rows` rows, four being the least that always do. It gives up only what it
 * must: first the face-down cards, then the middles of buried runs, then the deepest cards, and
 * last the middle of the run at its end, since that is what can move.
 */
export function foldColumn(under: readonly Card[], cards: readonly Card[], rows: number): Strip[] {
  const strips = [...under, ...cards].map((card, i, all) => {
    return { card, depth: all.length - i, isUnder: i < under.length, hides: [] };
  });
  let excess = strips.length - rows;
  const fold = (part: Strip[], how: (part: Strip[], by: number) => Strip[]): Strip[] => {
    const shorter = excess > 0 && part.length > 1 ? how(part, excess) : part;
    excess -= part.length - shorter.length;
    return shorter;
  };
  const runs = runsOf(strips.slice(under.length));
  const end = runs.pop() ?? [];
  const backs = fold(strips.slice(0, under.length), (part) => [countOf(part, 'x')]);
  const foldedRuns = runs.flatMap((run) => fold(run, toItsEnds));
  return [...backs, ...fold(foldedRuns, withoutDeepest), ...fold(end, toItsEnds)];
}

function toItsEnds([first, ...rest]: Strip[], by: number): Strip[] {
  const hidden = Math.min(by, rest.length - 1);
  return [{ ...first, hides: cardsIn(rest.slice(0, hidden)) }, ...rest.slice(hidden)];
}

function withoutDeepest(strips: Strip[], by: number): Strip[] {
  return [countOf(strips.slice(0, by + 1), '+'), ...strips.slice(by + 1)];
}

function countOf(strips: readonly Strip[], sign: string): Strip {
  const hides = cardsIn(strips);
  return { ...strips[0], card: NO_CARD, count: sign + hides.length, hides };
}

function cardsIn(strips: readonly Strip[]): Card[] {
  return strips.flatMap(({ card, hides }) => [card, ...hides]);
}

/** Splits a column wherever it stops going down in one suit, or down in alternate colours. */
function runsOf(strips: readonly Strip[]): Strip[][] {
  const runs: Strip[][] = [];
  for (const strip of strips.toReversed()) {
    const [first, second] = runs[0] ?? [];
    const link = first && linkOf(strip.card, first.card);
    if (link && (!second || link === linkOf(first.card, second.card))) runs[0].unshift(strip);
    else runs.unshift([strip]);
  }
  return runs;
}

function linkOf(card: Card, next: Card): 'suit' | 'colour' | undefined {
  if (rankOf(card) !== rankOf(next) + 1) return undefined;
  if (suitOf(card) === suitOf(next)) return 'suit';
  return isRed(card) === isRed(next) ? undefined : 'colour';
}
