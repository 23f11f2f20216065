import type { Seat } from '../cards/card';
import type { Random } from '../cards/random';
import type { Move, Policy } from '../engine/define/strategy';
import { stuck } from '../engine/run/moves';
import type { LegalMoves } from '../engine/run/moves';
import { Runner } from '../engine/run/runner';
import type { Table } from '../engine/table/table';
import { Candidates } from './candidates';

/**
 * The rules threw on a guessed deal, or left no legal move. Correct rules may, since a guess can
 * be a table that never arises, such as four of a rank in a hand that would have laid them down.
 */
export class RejectedGuess extends Error {
  override readonly name = 'RejectedGuess';

  constructor(cause: unknown) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
  }
}

/** What the work gives, or nothing if the rules reject its guess. A strategy's own faults pass. */
export function unlessRejected<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof RejectedGuess) return undefined;
    throw error;
  }
}

/** A scratch table whose hidden cards are guessed. What its rules throw is a `RejectedGuess`. */
export class Guess extends Runner {
  private readonly buffer = new Candidates();

  override legal(): LegalMoves {
    try {
      return super.legal();
    } catch (error) {
      throw new RejectedGuess(error);
    }
  }

  override play(move: Move): void {
    try {
      super.play(move);
    } catch (error) {
      throw new RejectedGuess(error);
    }
  }

  override startRound(): void {
    try {
      super.startRound();
    } catch (error) {
      throw new RejectedGuess(error);
    }
  }

  override winners(roundLimit?: number): Seat[] | undefined {
    try {
      return super.winners(roundLimit);
    } catch (error) {
      throw new RejectedGuess(error);
    }
  }

  /** With no policy, a random command and then random arguments. */
  override decide(policy: Policy<Table> | undefined, random: Random): Move {
    const moves = this.someLegal();
    if (policy !== undefined) return this.follow(policy, moves, random);
    return this.buffer.pickByStages(moves, this.table, random);
  }

  /** The object is reused by the next call. */
  candidates(): Candidates {
    return this.buffer.fill(this.someLegal(), this.table);
  }

  /** The legal moves, of which there is at least one. */
  someLegal(): LegalMoves {
    const moves = this.legal();
    if (moves.size === 0) throw new RejectedGuess(stuck(this.table));
    return moves;
  }
}
