import { didYouMean, listOf, quoted } from '../text/english';

/** A move that the rules refuse. The message is the reason, written for the player. */
export class IllegalMoveError extends Error {
  override readonly name = 'IllegalMoveError';
}

/** A command of the game, but not of this phase. */
export class WrongPhaseError extends IllegalMoveError {}

/** A match asked for with a wrong game, option, number of players or deck. */
export class SetupError extends Error {
  override readonly name = 'SetupError';
}

/** Text that a game's `format` cannot read. The message is the cause, and `line` counts from 1. */
export class FormatError extends SetupError {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

/** A game module that breaks the contract. The message is written for its author. */
export class GameError extends Error {
  override readonly name = 'GameError';
}

/** @internal A look at a pile that the viewer cannot see. */
export class HiddenPileError extends GameError {}

/** A wrong value as a message names it, so that "2" is not taken for 2. */
export function described(value: unknown): string {
  if (typeof value === 'string') return `the text ${quoted(value)}`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : 'an object';
}

export function demandGame(call: string, game: { readonly definition?: unknown }): void {
  if (game?.definition !== undefined) return;
  const wanted = 'one of `games`, or from defineGame()';
  throw new SetupError(`${call}() needs a game: ${wanted}. It was given ${described(game)}.`);
}

export function checkOptions(call: string, options: unknown, known: readonly string[]): void {
  if (options === undefined) return;
  if (!isObject(options)) {
    const wanted = `The options of ${call}() must be an object, like { seed: 7 }`;
    throw new SetupError(`${wanted}, not ${described(options)}.`);
  }
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const advice = didYouMean(unknown, known) || ` Its options are ${listOf(known)}.`;
  throw new SetupError(`${call}() has no option ${quoted(unknown)}.${advice}`);
}

/** Game files are loaded without type-checking, so their shape is checked with these. */
export function demand(ok: unknown, complaint: string): asserts ok {
  if (!ok) throw new GameError(complaint);
}

export function demandFields(owner: string, object: object, known: string): void {
  const fields = known.split(' ');
  const stray = Object.keys(object).find((field) => !fields.includes(field));
  if (stray === undefined) return;
  const advice = didYouMean(stray, fields) || ` The fields are ${listOf(fields)}.`;
  throw new GameError(`${owner} has an unknown field, "${stray}".${advice}`);
}

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** What reading gives, or its refusal. */
export function attempt<Read>(read: () => Read): Read | IllegalMoveError {
  try {
    return read();
  } catch (error) {
    if (error instanceof IllegalMoveError) return error;
    throw error;
  }
}
