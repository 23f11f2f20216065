import type { Game } from '../authoring';
import blackjack from './blackjack';
import crazyEights from './crazy-eights';
import euchre from './euchre';
import freecell from './freecell';
import ginRummy from './gin-rummy';
import hearts from './hearts';
import klondike from './klondike';
import rockScissorsPaper from './rock-scissors-paper';
import spades from './spades';
import spider from './spider';
import thirtyOne from './thirty-one';

/** In the menu's order. The first is the default game. */
const bundled: readonly Game[] = [
  thirtyOne,
  rockScissorsPaper,
  crazyEights,
  blackjack,
  ginRummy,
  hearts,
  spades,
  euchre,
  klondike,
  freecell,
  spider,
];

/** Only these ids were never free for users' games. Add none. */
const FIRST_RELEASE = [
  ...['thirty-one', 'rock-scissors-paper', 'crazy-eights'],
  ...['blackjack', 'gin-rummy', 'hearts'],
];

function marked(game: Game): Game {
  return FIRST_RELEASE.includes(game.id) ? game : { ...game, addedLater: true };
}

/** The bundled games, by id. */
export const games: Readonly<Record<string, Game>> = Object.freeze(
  Object.fromEntries(bundled.map((game) => [game.id, marked(game)])),
);
