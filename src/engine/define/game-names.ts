// A game that was bundled after the first release may share its id or an alias with a user's own.
// The user's keeps the name, and the bundled one always answers to "bundled:ID".
import type { Game } from './contract';

export const BUNDLED_PREFIX = 'bundled:';

/** How a save or a result says which game it is of. */
interface GameMark {
  readonly game: string;
  readonly bundled?: boolean;
}

export function markOf({ id, addedLater }: Game): GameMark {
  return addedLater ? { game: id, bundled: true } : { game: id };
}

/** A name that means one game whatever is installed: "hearts", or "bundled:ID". */
export function fullName(of: Game | GameMark): string {
  const { game, bundled } = 'game' in of ? of : markOf(of);
  return bundled ? BUNDLED_PREFIX + game : game;
}

/** Its id and aliases, whoever holds them. */
export function declaredNames({ id, aliases }: Game): string[] {
  return [id, ...aliases].map((name) => name.toLowerCase());
}

/** The names that choose this game, the usual one first. */
export function namesOf(game: Game): string[] {
  const { id, takenNames = [] } = game;
  const free = declaredNames(game).filter((name) => !takenNames.includes(name));
  return takenNames.includes(id) ? [fullName(game), ...free] : free;
}

/** Its title in a list of games, where the user's own may have the same. */
export function listedTitle({ id, title, takenNames = [] }: Game): string {
  return takenNames.includes(id) ? `${title} (bundled)` : title;
}
