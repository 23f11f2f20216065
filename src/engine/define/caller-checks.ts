// Checks of what a program passes to the library. What a release accepted can only be warned of.
import { SetupError } from '../errors';
import { didYouMean, listOf, quoted } from '../language/english';
import type { Game } from './contract';

const warned = new Set<string>();

/** A wrong value as a message names it, so that "2" is not taken for 2. */
export function described(value: unknown): string {
  if (typeof value === 'string') return `the text ${quoted(value)}`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : 'an object';
}

/** Once for each message, since such a call is often made in a loop. */
export function warnCaller(message: string): void {
  if (!warned.has(message)) process.emitWarning(message, 'CardtableWarning');
  warned.add(message);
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
    if (options === null) throw new SetupError(`${wanted}, not null.`);
    return warnCaller(`${wanted}. It ignores ${described(options)}.`);
  }
  for (const name of Object.keys(options).filter((each) => !known.includes(each))) {
    const advice = didYouMean(name, known) || ` Its options are ${listOf(known)}.`;
    warnCaller(`${call}() ignores the option ${quoted(name)}.${advice}`);
  }
}
