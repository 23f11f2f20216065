// Checks of what a program passes to the library.
import { SetupError } from '../errors';
import { didYouMean, listOf, quoted } from '../language/english';
import type { Game } from './contract';

/** A wrong value as a message names it, so that "2" is not taken for 2. */
export function described(value: unknown): string {
  if (typeof value === 'string') return `the text ${quoted(value)}`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : 'an object';
}

export function demandGame(call: string, game: Game): void {
  if (game?.definition !== undefined) return;
  const wanted = 'one of `games`, or from defineGame()';
  throw new SetupError(`${call}() needs a game: ${wanted}. It was given ${described(game)}.`);
}

export function checkOptions(call: string, options: unknown, known: readonly string[]): void {
  if (options === undefined) return;
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    const wanted = `The options of ${call}() must be an object, like { seed: 7 }`;
    throw new SetupError(`${wanted}, not ${described(options)}.`);
  }
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const advice = didYouMean(unknown, known) || ` Its options are ${listOf(known)}.`;
  throw new SetupError(`${call}() has no option ${quoted(unknown)}.${advice}`);
}
