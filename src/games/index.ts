import type { Game } from '../authoring';
import rockScissorsPaper from './rock-scissors-paper';
import thirtyOne from './thirty-one';

/** In the menu's order. The first is the default game. */
const bundled: readonly Game[] = [thirtyOne, rockScissorsPaper];

/** The bundled games, by id. */
export const games: Readonly<Record<string, Game>> = Object.freeze(
  Object.fromEntries(bundled.map((game) => [game.id, game])),
);
