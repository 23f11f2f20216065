// A user's game has its id and aliases, whichever bundled game has them too. "bundled:ID" always
// means the bundled one.
import type { Game } from './contract';

export const BUNDLED_PREFIX = 'bundled:';

/** What tells a game from the others, and can be known without loading it. */
export type NamedGame = Pick<Game, 'id' | 'title' | 'aliases' | 'bundled' | 'isShadowed'>;

/** What a list of games shows. `group` is its heading in the menu. */
export type ListedGame = NamedGame & Pick<Game, 'summary' | 'seats'> & { readonly group?: string };

export function listingOf({ id, title, aliases, summary, seats, definition }: Game): ListedGame {
  return { id, title, aliases, summary, seats, group: definition.menu?.group };
}

/** How a new save or result says which game it is of. */
export function markOf({ id, bundled = false }: NamedGame): { game: string; bundled: boolean } {
  return { game: id, bundled };
}

/** A name that means one game whatever is installed: "bundled:ID", or the id of a user's game. */
export function fullName({ id, bundled }: Pick<Game, 'id' | 'bundled'>): string {
  return bundled ? BUNDLED_PREFIX + id : id;
}

/** Its id and aliases, whoever else has them. */
export function declaredNames({ id, aliases }: NamedGame): string[] {
  return [id, ...aliases].map((name) => name.toLowerCase());
}

/** What to type for it at the shell. */
export function usualName(game: NamedGame): string {
  return game.isShadowed ? fullName(game) : game.id;
}

/** Its title in a list of games, where the user's own may have the same. */
export function listedTitle({ title, isShadowed }: NamedGame): string {
  return isShadowed ? `${title} (bundled)` : title;
}
