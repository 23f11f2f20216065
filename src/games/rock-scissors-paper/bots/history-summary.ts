import type { Throw } from '../table';
import { GuessRanking } from './guess-ranking';
import type { SuccessorCounts } from './successor-counts';

export const LONGEST_STRETCH = 6;

/** Finds the longest stretch of earlier play that the latest play repeats. */
export class RepeatFinder {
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
export class Side {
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
export interface Tally {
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

export function myThrowIn(pair: number): Throw {
  return (pair / 3) | 0;
}

export function theirThrowIn(pair: number): Throw {
  return pair % 3;
}
