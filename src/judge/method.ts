import type { Move } from '../engine/define/strategy';

/** The moves that make up one whole command, or one staged turn. */
export type Line = readonly Move[];

/** How much less a move is worth than the best, and the standard error of that. */
export interface Cost {
  readonly cost: number;
  readonly error: number;
}

/** Standard errors by which a cost must exceed nothing, to be believed. */
const CONFIDENCE = 2;
/** Exact prices differ by rounding, and a hair's breadth is not worth a word. */
const LEAST_COST = 0.005;

/** Whether a move is clearly worse than the best. */
export function isToldApart({ cost, error }: Cost): boolean {
  return cost > Math.max(CONFIDENCE * error, LEAST_COST);
}

/** The best move beside one rival. The cost is negative if the rival came out ahead. */
export interface Comparison extends Cost {
  /** What the round is expected to bring with the best move, if that was found on the way. */
  readonly expected?: number;
  /** What differs, as a reason for the best. `rival` names the other, where that is not plain. */
  forBest(rival?: string): string | undefined;
  /** What matters most, of the things on which the best is not behind. It is for when nothing clearly differs. */
  stake?(rival: string): string | undefined;
  /** What differs, told of the rival. */
  ofRival(): string | undefined;
  /** What the comparison rests on, as a sentence. */
  readonly evidence?: string;
}

/** The whole command that begins with a move, unless that is the best or has been given before. */
export type Complete = (first: Move) => Line | undefined;

/** One way to value the moves of one decision. */
export interface Method {
  readonly kind: 'playouts' | 'solver' | 'appraisal';
  /** The strongest of the other moves. */
  rivalsOf(complete: Complete): Line[];
  /** One for each rival, which does not depend on what other rivals there are. */
  compare(best: Line, rivals: readonly Line[]): Comparison[];
  /** What the round is expected to bring, more roughly than a comparison finds it. */
  expect(best: Line): number;
  /** A reason for the best that needs no rival, where rivals are dear. */
  prospectOf?(best: Line): string;
}

/** `odds` sets at least so many beside the best, if there are as many. */
export const FEWEST_RIVALS = 2;
export const USUAL_RIVALS = 3;

/** The first so many that can be made whole, with no work on the rest. */
export function firstLines(moves: readonly Move[], complete: Complete, count: number): Line[] {
  const lines: Line[] = [];
  for (const move of moves) {
    const line = lines.length < count ? complete(move) : undefined;
    if (line) lines.push(line);
  }
  return lines;
}
