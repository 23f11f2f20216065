import type { Seat } from '../../cards/card';
import type { Game } from '../define/contract';
import { GameError } from '../errors';
import { sameTeam } from '../run/teams';
import type { Seated } from '../run/teams';

/** The viewer who has no seat. No table is this large, so only what everyone sees is seen from it. */
export const WATCHER: Seat = 31;

/** Whether a seat plays for the viewer's team. A watcher has none. */
export function isOnSideOf(t: Seated, seat: Seat, viewer: Seat): boolean {
  return viewer !== WATCHER && sameTeam(t, seat, viewer);
}

/**
 * A game as a viewer is shown it. A display may count on seeing its viewer's own cards, so for a
 * watcher any part of it that looks for them gives way to the default.
 */
export function gameFor({ seat }: { seat: Seat }, { game }: { game: Game }): Game {
  if (seat !== WATCHER) return game;
  const parts = Object.entries(game.definition.display ?? {}).map(([name, part]) => [
    name,
    typeof part === 'function' ? unlessHidden(part) : part,
  ]);
  return { ...game, definition: { ...game.definition, display: Object.fromEntries(parts) } };
}

function unlessHidden(part: (...given: unknown[]) => unknown): (...given: unknown[]) => unknown {
  return (...given) => {
    try {
      return part(...given);
    } catch (error) {
      if (error instanceof GameError) return undefined;
      throw error;
    }
  };
}
