import type { Throw } from '../table';

/** Counts are scaled back when a new throw has come to weigh this much. */
const HEAVIEST = 1e100;

export const SHAPES = 8;

/** The part of a count that is left after each visit to its context, and after each throw. */
export interface Fading {
  readonly perVisit: number;
  readonly perThrow: number;
}

/** Counts which throw has followed each context, and says how the present context's counts stand. */
export class SuccessorCounts {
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
