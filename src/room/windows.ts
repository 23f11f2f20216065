import { WrongPhaseError } from '../engine/errors';
import type { LiveMatch } from '../engine/match/live-match';

/** If the seat to act has a chance to answer out of turn, the command that lets it go. */
export function passOf({ game, runner }: LiveMatch): string | undefined {
  return game.definition.windows?.[runner.table.phase];
}

/** Whether a command that is known to be legal only lets a chance go. */
export function isPass(match: LiveMatch, text: string): boolean {
  const pass = passOf(match);
  return pass !== undefined && match.game.commands[match.read(text)[0] >> 24].name === pass;
}

/** Whether a command, typed in a window, is meant for the person's own turn. */
export function isForLater(match: LiveMatch, text: string): boolean {
  try {
    if (passOf(match) !== undefined) match.read(text);
    return false;
  } catch (error) {
    return error instanceof WrongPhaseError;
  }
}
