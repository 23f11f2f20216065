import type { Game } from '../authoring';

/** Only these ids were never free for users' games. Add none. */
const FIRST_RELEASE = [
  ...['thirty-one', 'rock-scissors-paper', 'crazy-eights'],
  ...['blackjack', 'gin-rummy', 'hearts'],
];

export function marked(game: Game): Game {
  return FIRST_RELEASE.includes(game.id) ? game : { ...game, addedLater: true };
}

/** The game that is played when none is named. */
export const DEFAULT_GAME = FIRST_RELEASE[0];
