// The kinds of habit that a learner looks for. None says what an opponent will do: it says only what
// the throw might depend on, and the rest is learnt by counting.

import { myThrowIn, theirThrowIn } from './past';
import type { Echo, Past, Side } from './past';

/** A fact about the past, as a whole number below `size`. */
export interface Cue {
  readonly size: number;
  read(past: Past): number;
}

/** How much of a count is left after each newer one, and the count that it fades towards. */
export interface Memory {
  readonly keeps: number;
  readonly floor: number;
}

/** "In this `setting`, they throw so many steps on from `anchor`." */
export interface Habit {
  readonly anchor: Cue;
  readonly setting: Cue;
  readonly memory: Memory;
}

const LONG: Memory = { keeps: 0.998, floor: 0.5 };
const MEDIUM: Memory = { keeps: 0.93, floor: 0.7 };
const SHORT: Memory = { keeps: 0.55, floor: 0.2 };

function cue(size: number, read: Cue['read']): Cue {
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

const NOTHING = cue(1, () => 0);
const THEIR_LAST = cue(3, ({ theirs }) => theirs.last);
const MY_LAST = cue(3, ({ mine }) => mine.last);
const LAST_PAIR = cue(9, ({ mine, theirs }) => mine.last * 3 + theirs.last);
const LAST_RESULT = cue(3, ({ mine, theirs }) => (mine.last + 2 * theirs.last) % 3);
const THEIR_STEP = cue(3, ({ theirs }) => (theirs.last + 2 * theirs.beforeLast) % 3);
const MY_STEP = cue(3, ({ mine }) => (mine.last + 2 * mine.beforeLast) % 3);
const THEIR_LAST_TWO = cue(9, ({ theirs }) => theirs.last * 3 + theirs.beforeLast);
const MY_LAST_TWO = cue(9, ({ mine }) => mine.last * 3 + mine.beforeLast);
const BOTH_LAST_TWO = cue(81, (past) => THEIR_LAST_TWO.read(past) * 9 + MY_LAST_TWO.read(past));

/** The other ways of adding and subtracting the last two throws. */
const BLENDS = [
  LAST_RESULT,
  cue(3, ({ mine, theirs }) => (mine.last + theirs.last) % 3),
  cue(3, ({ mine, theirs }) => (2 * mine.last + theirs.last) % 3),
  cue(3, ({ mine, theirs }) => (2 * mine.last + 2 * theirs.last) % 3),
];
const EARLIER = [cue(3, ({ mine }) => mine.beforeLast), cue(3, ({ theirs }) => theirs.beforeLast)];
const RHYTHMS = [2, 3, 4, 5, 6].map((period) => cue(period, (past) => past.length % period));
const TALLIES = [
  cue(8, ({ mine }) => rarest(mine)),
  cue(8, ({ mine }) => commonest(mine)),
  cue(8, ({ theirs }) => rarest(theirs)),
  cue(8, ({ theirs }) => commonest(theirs)),
];
const BANDWAGONS = [0, 1, 2].map((n) => cue(3, (past) => past.bandwagons[n].advice()));

function every(anchors: Cue[], settings: Cue[], memories: Memory[]): Habit[] {
  return anchors.flatMap((anchor) =>
    settings.flatMap((setting) => memories.map((memory) => ({ anchor, setting, memory }))),
  );
}

/** History repeats itself, or they expect that mine will. A longer echo may be a surer one. */
function echoes(echoIn: (past: Past) => Echo): Habit[] {
  const anchors = [theirThrowIn, myThrowIn].map((side) =>
    cue(3, (past) => side(echoIn(past).sequel)),
  );
  const length = cue(5, (past) => echoIn(past).length >> 1);
  return [...every(anchors, [length], [LONG]), ...every(anchors, [NOTHING], [MEDIUM])];
}

/** A favourite throw, repeating or cycling, and staying after a win or shifting after a loss. */
export const SIMPLE_HABITS = [
  ...every([NOTHING, THEIR_LAST], [NOTHING], [MEDIUM]),
  ...every([THEIR_LAST], [LAST_RESULT], [MEDIUM]),
];

export const ALL_HABITS = [
  ...every([NOTHING, THEIR_LAST, MY_LAST, ...BLENDS], [NOTHING], [LONG, MEDIUM, SHORT]),
  ...every(EARLIER, [NOTHING], [MEDIUM]),
  ...every([THEIR_LAST, MY_LAST], [LAST_RESULT, THEIR_STEP, MY_STEP], [LONG]),
  ...every([THEIR_LAST], [LAST_RESULT, THEIR_STEP], [MEDIUM]),
  ...every([NOTHING, THEIR_LAST], RHYTHMS, [LONG]),
  ...every([NOTHING], [THEIR_LAST, MY_LAST, LAST_PAIR, ...TALLIES], [LONG]),
  ...every([NOTHING], [THEIR_LAST_TWO, MY_LAST_TWO, BOTH_LAST_TWO], [LONG]),
  ...every(BANDWAGONS, [NOTHING], [LONG, MEDIUM]),
  ...echoes((past) => past.theirs.echo),
  ...echoes((past) => past.mine.echo),
  ...echoes((past) => past.echo),
];
