import type { Move } from '../engine/define/strategy';
import { IllegalMoveError } from '../engine/errors';
import type { LiveMatch } from '../engine/match/live-match';
import { dealOn } from '../engine/match/match';
import { quoted } from '../text/english';
import type { Step } from './records';

/** A saved move that the rules refuse. The message names the move and the reason. */
export class ReplayError extends Error {
  override readonly name = 'ReplayError';

  constructor(
    message: string,
    readonly step: Step,
  ) {
    super(message);
  }
}

/** Plays steps on a match, and returns it. If the last one ends a round, the next is not dealt. */
export function replaySteps(match: LiveMatch, steps: readonly Step[]): LiveMatch {
  // A long game repeats a few texts, and reading one costs more than making the move.
  const meanings = new Map<string, Move>();
  for (const step of steps) {
    for (const text of step.moves) {
      dealOn(match);
      const known = match.turn === step.seat ? meanings.get(text) : undefined;
      if (known !== undefined && match.runner.allowed().isLegal(known)) match.make(known);
      else for (const played of play(match, step, text)) meanings.set(played.text, played.move);
    }
  }
  return match;
}

function play(match: LiveMatch, step: Step, text: string): LiveMatch['moves'] {
  try {
    if (match.over || match.turn === step.seat) return match.play(text);
    throw new IllegalMoveError(`It is the turn of seat ${match.turn}.`);
  } catch (error) {
    if (!(error instanceof IllegalMoveError)) throw error;
    const move = `Move ${match.moves.length + 1}, ${quoted(text)} by seat ${step.seat},`;
    throw new ReplayError(`${move} cannot be played. ${error.message}`, step);
  }
}
