import { Bandwagon } from './bandwagon';
import type { Throw } from './rules';

/** Finds the longest stretch of earlier play that the latest play repeats. */
export class Echo {
  /** The length of that stretch, up to `longest`; 0 if there is none. */
  length = 0;
  /** The pair of throws that came after it, the last time. */
  sequel = 0;
  /** By a stretch's length and then its symbols as digits: its latest sequel, plus one. */
  private readonly sequels: Uint8Array[] = [];
  /** By length: the stretch that has just ended. */
  private readonly endings: Int32Array;

  constructor(
    private readonly symbols: number,
    private readonly longest: number,
  ) {
    for (let length = 0; length <= longest; length++) {
      this.sequels.push(new Uint8Array(symbols ** length));
    }
    this.endings = new Int32Array(longest + 1);
  }

  add(symbol: number, pair: number): void {
    const { sequels, endings } = this;
    this.length = 0;
    for (let length = this.longest; length > 0; length--) {
      sequels[length][endings[length]] = pair + 1;
      endings[length] = endings[length - 1] * this.symbols + symbol;
      const sequel = sequels[length][endings[length]];
      if (sequel === 0 || this.length > 0) continue;
      this.length = length;
      this.sequel = sequel - 1;
    }
  }
}

/** What one side has thrown. Before the first throw, it is taken to have thrown rock. */
export class Side {
  last: Throw = 0;
  beforeLast: Throw = 0;
  readonly counts = [0, 0, 0];
  readonly echo = new Echo(3, 9);

  add(thrown: Throw, pair: number): void {
    this.beforeLast = this.last;
    this.last = thrown;
    this.counts[thrown]++;
    this.echo.add(thrown, pair);
  }
}

/** A run of throws, summed up so that adding one takes the same time however long the run. */
export class Past {
  length = 0;
  readonly mine = new Side();
  readonly theirs = new Side();
  readonly echo = new Echo(9, 5);
  /** The obvious guesses at either side's next throw. */
  private readonly guesses = new Int32Array(12);
  readonly bandwagons = [0.9, 0.98, 1].map((keeps) => new Bandwagon(this.guesses, keeps));

  add(mine: Throw, theirs: Throw): void {
    const pair = mine * 3 + theirs;
    this.length++;
    this.mine.add(mine, pair);
    this.theirs.add(theirs, pair);
    this.echo.add(pair, pair);
    for (const bandwagon of this.bandwagons) bandwagon.score(mine);
    this.guessAt(this.mine, myThrowIn, 0);
    this.guessAt(this.theirs, theirThrowIn, 6);
  }

  private guessAt(
    { last, beforeLast, counts }: Side,
    throwIn: (pair: number) => Throw,
    at: number,
  ): void {
    const { guesses } = this;
    guesses[at++] = throwIn(this.echo.sequel);
    guesses[at++] = throwIn(this.mine.echo.sequel);
    guesses[at++] = throwIn(this.theirs.echo.sequel);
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
