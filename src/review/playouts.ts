import type { Decision } from '../bots/decision';
import { DEFAULT_DEPTH } from '../bots/playout';
import { SeededRandom } from '../cards/random';
import type { Move } from '../engine/run/moves';
import type { Runner } from '../engine/run/runner';
import type { Table } from '../engine/run/table';
import { candidatesOf } from './candidates';
import type { Pricing } from './pricing';

/** Moves that are made one after another by the same seat. */
export type Line = readonly Move[];

/** What dealing a guess and copying it cost, counted as moves. */
const MOVES_PER_PLAYOUT = 12;

/** Plays lines out on guessed deals. Each guess gives every line the same cards and the same luck. */
export class Playouts {
  private readonly redeal: ((t: Table) => void) | undefined;
  private readonly trial: Runner;
  private readonly random = new SeededRandom('playouts');
  private guesses = 0;

  constructor(
    private readonly decision: Decision,
    private readonly pricing: Pricing,
  ) {
    this.redeal = pricing.redeal?.(decision);
    this.trial = decision.imagine(1);
  }

  /** By line, its result on each guess. The budget counts moves. */
  results(lines: readonly Line[], budget: number): number[][] {
    const results = lines.map((): number[] => []);
    for (let spent = 0; spent < budget;) {
      const row = this.tryAll(lines);
      spent += MOVES_PER_PLAYOUT * lines.length + (row?.moves ?? 0);
      row?.results.forEach((result, i) => results[i].push(result));
    }
    return results;
  }

  /** The same seat's moves that may follow a line. */
  movesAfter(line: Line): Move[] {
    try {
      const world = this.decision.imagine();
      this.playLine(world, line);
      const { roundOver, turn } = world.table;
      return roundOver || turn !== this.decision.t.seat ? [] : candidatesOf(world.legal());
    } catch {
      return [];
    }
  }

  private tryAll(lines: readonly Line[]): { results: number[]; moves: number } | undefined {
    const { trial, random, pricing, decision } = this;
    const stream = this.guesses++;
    let moves = 0;
    try {
      const guess = decision.imagine();
      this.redeal?.(guess.table);
      const results = lines.map((line) => {
        trial.copyFrom(guess);
        trial.table.dealer.random.useStream(stream);
        random.useStream(stream);
        this.playLine(trial, line);
        moves += trial.playOut(pricing.policy, random, DEFAULT_DEPTH);
        return pricing.evaluate(trial.table, decision.t.seat);
      });
      return { results, moves };
    } catch {
      // The rules reject this guess.
      return undefined;
    }
  }

  /** As far as this deal allows. */
  private playLine(world: Runner, [first, ...rest]: Line): void {
    const { table } = world;
    const { turn } = table;
    world.play(first);
    for (const move of rest) {
      if (table.roundOver || table.turn !== turn || !world.legal().isLegal(move)) return;
      world.play(move);
    }
  }
}
