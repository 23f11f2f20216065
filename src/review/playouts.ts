import type { Decision } from '../bots/decision';
import { unlessRejected } from '../bots/guess';
import type { Guess } from '../bots/guess';
import type { Move } from '../engine/run/moves';
import { continuationOf } from './continuation';
import type { Continuation } from './continuation';
import type { Pricing } from './pricing';

/** Moves that are made one after another by the same seat. */
export type Line = readonly Move[];

/** What dealing a guess and copying it cost, counted as moves. */
const MOVES_PER_PLAYOUT = 12;
/** The free opponent keeps its own guesses in the scratch worlds before this one. */
const TRIAL_WORLD = 4;

/** The legal moves that are worth pricing: all, except that a wide range is thinned. */
export function candidatesIn(world: Guess): Move[] {
  const { moves, size } = world.candidates();
  return Array.from({ length: size }, (_, i) => moves[i]);
}

/** Plays lines out on guessed deals. Each guess gives every line the same cards and the same luck. */
export class Playouts {
  private readonly continuation: Continuation;
  private readonly trial: Guess;
  private guesses = 0;

  constructor(
    private readonly decision: Decision,
    pricing: Pricing,
  ) {
    this.continuation = continuationOf(decision, pricing);
    this.trial = decision.imagine(TRIAL_WORLD);
  }

  /** By line, its result on each guess. The budget counts moves. */
  results(lines: readonly Line[], budget: number): number[][] {
    const results = lines.map((): number[] => []);
    for (let spent = 0; spent < budget;) {
      const row = unlessRejected(() => this.tryAll(lines));
      spent += MOVES_PER_PLAYOUT * lines.length + (row?.moves ?? 0);
      row?.results.forEach((result, i) => results[i].push(result));
    }
    return results;
  }

  /** The same seat's moves that may follow a line. */
  movesAfter(line: Line): Move[] {
    const world = this.decision.imagine();
    const following = (): Move[] => {
      playLine(world, line);
      const { roundOver, turn } = world.table;
      return roundOver || turn !== this.decision.t.seat ? [] : candidatesIn(world);
    };
    return unlessRejected(following) ?? [];
  }

  private tryAll(lines: readonly Line[]): { results: number[]; moves: number } {
    const { trial, continuation, decision } = this;
    const stream = ++this.guesses;
    const guess = continuation.guess();
    let moves = 0;
    const results = lines.map((line) => {
      trial.copyFrom(guess);
      trial.table.dealer.random.useStream(stream);
      decision.random.useStream(stream);
      playLine(trial, line);
      moves += continuation.playOut(trial);
      return continuation.result(trial);
    });
    return { results, moves };
  }
}

/** As far as this deal allows. */
function playLine(world: Guess, line: Line): void {
  const { table } = world;
  const { turn } = table;
  for (const move of line) {
    if (table.roundOver || table.turn !== turn || !world.legal().isLegal(move)) return;
    world.play(move);
  }
}
