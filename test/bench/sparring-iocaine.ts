// A player in the style of Iocaine Powder and Greenberg. It shares no code with the game's learner.

import { scoreOf } from './sparring-partners';
import type { Bout, Partner } from './sparring-partners';

/** How far back predictors look, and the windows over which they are scored. */
const SPANS = [1, 2, 5, 10, 30, 100, Infinity];
const WINDOWS = [5, 10, 20, 50, 100, Infinity];

/** Keeps the running score of some advisers' throws, each in all three rotations. */
class Panel {
  /** After each throw, by adviser and then rotation. */
  private readonly totals: Int16Array[];
  private advice: readonly number[] = [];

  constructor(advisers: number) {
    this.totals = [new Int16Array(advisers * 3)];
  }

  hear(advice: readonly number[]): void {
    this.advice = advice;
  }

  score(thrown: number): void {
    const totals = this.totals[this.totals.length - 1].slice();
    for (let i = 0; i < totals.length; i++) totals[i] += scoreOf(this.throwOf(i), thrown);
    this.totals.push(totals);
  }

  /** The throw of the candidate that has done best in the window, unless none is ahead. */
  best(window: number): number | undefined {
    const now = this.totals[this.totals.length - 1];
    const then = this.totals[Math.max(0, this.totals.length - 1 - window)];
    let best = 0;
    for (let i = 1; i < now.length; i++) if (now[i] - then[i] > now[best] - then[best]) best = i;
    return now[best] > then[best] ? this.throwOf(best) : undefined;
  }

  private throwOf(candidate: number): number {
    return (this.advice[(candidate / 3) | 0] + candidate) % 3;
  }
}

/** Matches the end of a history against all of its earlier places. */
class Matcher {
  private readonly symbols: number[] = [];
  /** By distance back, how many of the latest symbols match there. */
  private readonly lengths: number[] = [0];

  add(symbol: number): void {
    const { symbols, lengths } = this;
    const end = symbols.push(symbol) - 1;
    for (let back = 1; back <= end; back++) {
      lengths[back] = symbols[end - back] === symbol ? lengths[back] + 1 : 0;
    }
    lengths.push(0);
  }

  /** For each span, the index of the throw that followed the longest match within it. */
  sequels(): number[] {
    const { symbols, lengths } = this;
    let [best, back] = [1, 1];
    return SPANS.map((span) => {
      const end = Math.min(span, symbols.length - 1);
      for (; back <= end; back++) if (lengths[back] > lengths[best]) best = back;
      return symbols.length - best;
    });
  }
}

/** The commonest throw within each span. */
function favourites(throws: readonly number[], allCounts: readonly number[]): number[] {
  const recent = [0, 0, 0];
  let back = 1;
  return SPANS.map((span) => {
    const counts = span === Infinity ? allCounts : recent;
    const end = span === Infinity ? 0 : Math.min(span, throws.length);
    for (; back <= end; back++) recent[throws[throws.length - back]]++;
    return counts.indexOf(Math.max(...counts));
  });
}

function predictions(bout: Bout, matchers: readonly Matcher[]): number[] {
  const guesses = [bout.anyThrow()];
  for (const matcher of matchers) {
    for (const at of matcher.sequels()) guesses.push(bout.other[at] ?? 0, bout.own[at] ?? 0);
  }
  guesses.push(
    ...favourites(bout.other, bout.otherCounts),
    ...favourites(bout.own, bout.ownCounts),
  );
  return guesses;
}

export const iocaine: Partner = (bout) => {
  const matchers = [new Matcher(), new Matcher(), new Matcher()];
  const predictors = new Panel(1 + SPANS.length * 8);
  const windows = new Panel(WINDOWS.length);
  return () => {
    const { ownLast, otherLast } = bout;
    if (bout.played > 0) {
      [ownLast * 3 + otherLast, otherLast, ownLast].forEach((symbol, i) => matchers[i].add(symbol));
      predictors.score(otherLast);
      windows.score(otherLast);
    }
    predictors.hear(predictions(bout, matchers));
    windows.hear(WINDOWS.map((window) => predictors.best(window) ?? bout.anyThrow()));
    return windows.best(Infinity) ?? bout.anyThrow();
  };
};
