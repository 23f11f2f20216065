// The kinds of pattern that a forecaster looks for. None says what an opponent will do: it says
// only what the throw might depend on, and the rest is learnt by counting.

import {
  LONGEST_STRETCH,
  SHAPES,
  SuccessorCounts,
  myThrowIn,
  theirThrowIn,
} from './history-summary';
import type { Fading, HistorySummary, RepeatFinder, Side, Tally } from './history-summary';

/** A fact about the throws so far, as a whole number below `size`. */
export interface Feature {
  readonly size: number;
  read(summary: HistorySummary): number;
}

/** How much of a count is left after each newer one, and the count that it fades towards. */
export interface Decay {
  readonly keeps: number;
  readonly floor: number;
}

/** "In this `context`, they throw so many steps on from `anchor`." */
export interface Pattern {
  readonly anchor: Feature;
  readonly context: Feature;
  readonly decay: Decay;
}

const LONG: Decay = { keeps: 0.998, floor: 0.5 };
const MEDIUM: Decay = { keeps: 0.93, floor: 0.7 };
const SHORT: Decay = { keeps: 0.55, floor: 0.2 };

function feature(size: number, read: Feature['read']): Feature {
  return { size, read };
}

/** Which throws have been made exactly so often, as bits. */
function thrownTimes({ counts }: Side, times: number): number {
  return (
    Number(counts[0] === times) + Number(counts[1] === times) * 2 + Number(counts[2] === times) * 4
  );
}

const rarest = (side: Side): number =>
  thrownTimes(side, Math.min(side.counts[0], side.counts[1], side.counts[2]));
const commonest = (side: Side): number =>
  thrownTimes(side, Math.max(side.counts[0], side.counts[1], side.counts[2]));

const NOTHING = feature(1, () => 0);
const THEIR_LAST = feature(3, ({ theirs }) => theirs.last);
const MY_LAST = feature(3, ({ mine }) => mine.last);
const LAST_PAIR = feature(9, ({ mine, theirs }) => mine.last * 3 + theirs.last);
const LAST_RESULT = feature(3, ({ mine, theirs }) => (mine.last + 2 * theirs.last) % 3);
const THEIR_STEP = feature(3, ({ theirs }) => (theirs.last + 2 * theirs.beforeLast) % 3);
const MY_STEP = feature(3, ({ mine }) => (mine.last + 2 * mine.beforeLast) % 3);
const THEIR_LAST_TWO = feature(9, ({ theirs }) => theirs.last * 3 + theirs.beforeLast);
const MY_LAST_TWO = feature(9, ({ mine }) => mine.last * 3 + mine.beforeLast);
const BOTH_LAST_TWO = feature(
  81,
  (summary) => THEIR_LAST_TWO.read(summary) * 9 + MY_LAST_TWO.read(summary),
);

/** The other ways of adding and subtracting the last two throws. */
const BLENDS = [
  LAST_RESULT,
  feature(3, ({ mine, theirs }) => (mine.last + theirs.last) % 3),
  feature(3, ({ mine, theirs }) => (2 * mine.last + theirs.last) % 3),
  feature(3, ({ mine, theirs }) => (2 * mine.last + 2 * theirs.last) % 3),
];
const EARLIER = [
  feature(3, ({ mine }) => mine.beforeLast),
  feature(3, ({ theirs }) => theirs.beforeLast),
];
const CYCLES = [2, 3, 4, 5, 6].map((period) =>
  feature(period, (summary) => summary.length % period),
);
const EXTREMES = [
  feature(8, ({ mine }) => rarest(mine)),
  feature(8, ({ mine }) => commonest(mine)),
  feature(8, ({ theirs }) => rarest(theirs)),
  feature(8, ({ theirs }) => commonest(theirs)),
];
const BEST_GUESSES = [0, 1, 2].map((n) => feature(3, (summary) => summary.rankings[n].advice()));

function every(anchors: Feature[], contexts: Feature[], decays: Decay[]): Pattern[] {
  return anchors.flatMap((anchor) =>
    contexts.flatMap((context) => decays.map((decay) => ({ anchor, context, decay }))),
  );
}

/** History repeats itself, or they expect that mine will. A longer repeat may be a surer one. */
function repeats(repeatIn: (summary: HistorySummary) => RepeatFinder): Pattern[] {
  const anchors = [theirThrowIn, myThrowIn].map((side) =>
    feature(3, (summary) => side(repeatIn(summary).successor)),
  );
  const length = feature(5, (summary) => repeatIn(summary).length >> 1);
  return [...every(anchors, [length], [LONG]), ...every(anchors, [NOTHING], [MEDIUM])];
}

/** A favourite throw, repeating or cycling, and staying after a win or shifting after a loss. */
export const SIMPLE_PATTERNS = [
  ...every([NOTHING, THEIR_LAST], [NOTHING], [MEDIUM]),
  ...every([THEIR_LAST], [LAST_RESULT], [MEDIUM]),
];

/** Their throw depends on which of one side's throws have followed this context before. */
function bySuccessors(side: 'mine' | 'theirs', context: Feature, fading: Fading): Pattern {
  const tally: Tally = {
    start: () => new SuccessorCounts(context.size, fading),
    add: (counts, summary) => counts.add(summary[side].last, context.read(summary)),
  };
  return {
    anchor: feature(3, (summary) => summary.countsOf(tally).favourite),
    context: feature(SHAPES, (summary) => summary.countsOf(tally).shape),
    decay: LONG,
  };
}

const UNFADING: Fading = { perVisit: 1, perThrow: 1 };
const FADINGS: Fading[] = [
  UNFADING,
  ...[0.6, 0.8, 0.9].map((perVisit) => ({ perVisit, perThrow: 1 })),
  ...[0.95, 0.99].map((perThrow) => ({ perVisit: 1, perThrow })),
];

/** They count what I have thrown after the last throw or two, and answer what they expect. */
const COUNTING_MINE = [
  NOTHING,
  MY_LAST,
  THEIR_LAST,
  LAST_PAIR,
  MY_LAST_TWO,
  THEIR_LAST_TWO,
  BOTH_LAST_TWO,
].flatMap((context) => FADINGS.map((fading) => bySuccessors('mine', context, fading)));

/** They avoid repeating a stretch of their own, and so favour what has not followed it yet. */
const COUNTING_THEIRS = Array.from({ length: LONGEST_STRETCH }, (_, shorter) => {
  const size = 3 ** (shorter + 1);
  const stretch = feature(size, ({ theirs }) => theirs.latest % size);
  return bySuccessors('theirs', stretch, UNFADING);
});

export const ALL_PATTERNS = [
  ...COUNTING_MINE,
  ...COUNTING_THEIRS,
  ...every([NOTHING, THEIR_LAST, MY_LAST, ...BLENDS], [NOTHING], [LONG, MEDIUM, SHORT]),
  ...every(EARLIER, [NOTHING], [MEDIUM]),
  ...every([THEIR_LAST, MY_LAST], [LAST_RESULT, THEIR_STEP, MY_STEP], [LONG]),
  ...every([THEIR_LAST], [LAST_RESULT, THEIR_STEP], [MEDIUM]),
  ...every([NOTHING, THEIR_LAST], CYCLES, [LONG]),
  ...every([NOTHING], [THEIR_LAST, MY_LAST, LAST_PAIR, ...EXTREMES], [LONG]),
  ...every([NOTHING], [THEIR_LAST_TWO, MY_LAST_TWO, BOTH_LAST_TWO], [LONG]),
  ...every(BEST_GUESSES, [NOTHING], [LONG, MEDIUM]),
  ...repeats((summary) => summary.theirs.repeat),
  ...repeats((summary) => summary.mine.repeat),
  ...repeats((summary) => summary.repeat),
];
