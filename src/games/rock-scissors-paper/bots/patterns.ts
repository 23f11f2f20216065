import type { Throw } from '../rules';

/** Counts are scaled back when a new throw has come to weigh this much. */
const HEAVIEST = 1e100;

const SHAPES = 8;

/** The part of a count that is left after each visit to its context, and after each throw. */
interface Fading {
  readonly perVisit: number;
  readonly perThrow: number;
}

/** Counts which throw has followed each context, and says how the present context's counts stand. */
class SuccessorCounts {
  /** The throw that has followed most. */
  favourite: Throw = 0;
  /** How the other two stand to it, below `SHAPES`. It is 0 if all three are level. */
  shape = 0;
  private readonly counts: Float64Array;
  private row = 0;
  /** Making each throw weigh more than the last fades all the earlier ones at once. */
  private weight = 1;

  constructor(
    contexts: number,
    private readonly fading: Fading,
  ) {
    this.counts = new Float64Array(contexts * 3);
  }

  /** Counts a throw, and moves on to the context that it has made. */
  add(thrown: Throw, context: number): void {
    const { counts, row, fading } = this;
    for (let cell = row; cell < row + 3; cell++) counts[cell] *= fading.perVisit;
    counts[row + thrown] += this.weight;
    this.weight /= fading.perThrow;
    if (this.weight > HEAVIEST) {
      for (let cell = 0; cell < counts.length; cell++) counts[cell] /= this.weight;
      this.weight = 1;
    }
    this.row = context * 3;
    this.rank();
  }

  private rank(): void {
    const { counts, row } = this;
    let best = counts[row + 1] > counts[row] ? 1 : 0;
    if (counts[row + 2] > counts[row + best]) best = 2;
    const most = counts[row + best];
    this.favourite = best;
    this.shape = shapeOf(
      most - counts[row + ((best + 1) % 3)],
      most - counts[row + ((best + 2) % 3)],
    );
  }
}

/** From how far the next throw and the one after trail: which is second, and how close it comes. */
function shapeOf(next: number, after: number): number {
  if (next === after) return Number(next > 0);
  const [second, third] = [Math.min(next, after), Math.max(next, after)];
  const closeness = second === 0 ? 0 : second * 2 < third ? 1 : 2;
  return 2 + closeness * 2 + Number(next < after);
}

/** What a throw gains when it is from two steps behind the other to four ahead. */
const GAINS = Int8Array.of(-1, 1, 0, -1, 1, 0, -1);

/**
 * Imitates an opponent who keeps some guesses at my throw, and plays by whichever has been working.
 * Each guess is tried in all three rotations, since I may be second-guessing them.
 */
class GuessRanking {
  /** By guess, then by steps on from it: the lead that throwing so would have earned them. */
  private readonly leads: Float64Array;

  /** `keeps` is how much of a lead is left after each throw. */
  constructor(
    private readonly guesses: Int32Array,
    private readonly keeps: number,
  ) {
    this.leads = new Float64Array(guesses.length * 3);
  }

  /** Call it before the guesses move on to the next throw. */
  score(mine: Throw): void {
    const { guesses, leads, keeps } = this;
    for (let guess = 0; guess < guesses.length; guess++) {
      for (let steps = 0; steps < 3; steps++) {
        const at = guess * 3 + steps;
        leads[at] = leads[at] * keeps + GAINS[guesses[guess] + steps + 2 - mine];
      }
    }
  }

  /** What such an opponent throws next. */
  advice(): Throw {
    const { guesses, leads } = this;
    let best = 0;
    for (let at = 1; at < leads.length; at++) if (leads[at] > leads[best]) best = at;
    return (guesses[(best / 3) | 0] + best) % 3;
  }
}

const LONGEST_STRETCH = 6;

/** Finds the longest stretch of earlier play that the latest play repeats. */
class RepeatFinder {
  /** The length of that stretch, up to `longest`; 0 if there is none. */
  length = 0;
  /** The pair of throws that came after it, the last time. */
  successor = 0;
  /** By a stretch's length and then its symbols as digits: its latest successor, plus one. */
  private readonly successors: Uint8Array[] = [];
  /** By length: the stretch that has just ended. */
  private readonly endings: Int32Array;

  constructor(
    private readonly symbols: number,
    private readonly longest: number,
  ) {
    for (let length = 0; length <= longest; length++) {
      this.successors.push(new Uint8Array(symbols ** length));
    }
    this.endings = new Int32Array(longest + 1);
  }

  add(symbol: number, pair: number): void {
    const { successors, endings } = this;
    this.length = 0;
    for (let length = this.longest; length > 0; length--) {
      successors[length][endings[length]] = pair + 1;
      endings[length] = endings[length - 1] * this.symbols + symbol;
      const successor = successors[length][endings[length]];
      if (successor === 0 || this.length > 0) continue;
      this.length = length;
      this.successor = successor - 1;
    }
  }
}

/** What one side has thrown. Before the first throw, it is taken to have thrown rock. */
class Side {
  last: Throw = 0;
  beforeLast: Throw = 0;
  /** The latest `LONGEST_STRETCH` throws, as digits in base 3. */
  latest = 0;
  readonly counts = [0, 0, 0];
  readonly repeat = new RepeatFinder(3, 9);

  add(thrown: Throw, pair: number): void {
    this.beforeLast = this.last;
    this.last = thrown;
    this.latest = (this.latest * 3 + thrown) % 3 ** LONGEST_STRETCH;
    this.counts[thrown]++;
    this.repeat.add(thrown, pair);
  }
}

/** Says what a pattern needs counted. */
interface Tally {
  start(): SuccessorCounts;
  add(counts: SuccessorCounts, summary: HistorySummary): void;
}

/** A run of throws, summed up so that adding one takes the same time however long the run. */
export class HistorySummary {
  length = 0;
  readonly mine = new Side();
  readonly theirs = new Side();
  readonly repeat = new RepeatFinder(9, 5);
  /** The obvious guesses at either side's next throw. */
  private readonly guesses = new Int32Array(12);
  readonly rankings = [0.9, 0.98, 1].map((keeps) => new GuessRanking(this.guesses, keeps));
  private readonly tallies = new Map<Tally, SuccessorCounts>();

  /** A tally is kept from the first time that it is asked for. */
  countsOf(tally: Tally): SuccessorCounts {
    let counts = this.tallies.get(tally);
    if (counts === undefined) this.tallies.set(tally, (counts = tally.start()));
    return counts;
  }

  add(mine: Throw, theirs: Throw): void {
    const pair = mine * 3 + theirs;
    this.length++;
    this.mine.add(mine, pair);
    this.theirs.add(theirs, pair);
    this.repeat.add(pair, pair);
    for (const ranking of this.rankings) ranking.score(mine);
    this.guessAt(this.mine, myThrowIn, 0);
    this.guessAt(this.theirs, theirThrowIn, 6);
    this.tallies.forEach((counts, tally) => tally.add(counts, this));
  }

  private guessAt(
    { last, beforeLast, counts }: Side,
    throwIn: (pair: number) => Throw,
    at: number,
  ): void {
    const { guesses } = this;
    guesses[at++] = throwIn(this.repeat.successor);
    guesses[at++] = throwIn(this.mine.repeat.successor);
    guesses[at++] = throwIn(this.theirs.repeat.successor);
    guesses[at++] = last;
    guesses[at++] = beforeLast;
    guesses[at] = counts.indexOf(Math.max(counts[0], counts[1], counts[2]));
  }
}

function myThrowIn(pair: number): Throw {
  return (pair / 3) | 0;
}

function theirThrowIn(pair: number): Throw {
  return pair % 3;
}

// The kinds of pattern that a forecaster looks for. None says what an opponent will do: it says
// only what the throw might depend on, and the rest is learnt by counting.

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
