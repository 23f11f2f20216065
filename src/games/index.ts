import type { Game } from '../authoring';
import blackjack from './blackjack';
import canasta from './canasta';
import crazyEights from './crazy-eights';
import cribbage from './cribbage';
import durak from './durak';
import euchre from './euchre';
import fortyThieves from './forty-thieves';
import freecell from './freecell';
import ginRummy from './gin-rummy';
import goFish from './go-fish';
import hearts from './hearts';
import holdem from './holdem';
import klondike from './klondike';
import ohHell from './oh-hell';
import pinochle from './pinochle';
import president from './president';
import pyramid from './pyramid';
import rockScissorsPaper from './rock-scissors-paper';
import rummy from './rummy';
import scopa from './scopa';
import skat from './skat';
import spades from './spades';
import spider from './spider';
import thirtyOne from './thirty-one';
import tripeaks from './tripeaks';

/** In the menu's order. Each game's folder is named by its id. After a change: npm run tables */
const bundled: readonly Game[] = [
  thirtyOne,
  rockScissorsPaper,
  goFish,
  blackjack,
  holdem,
  cribbage,
  scopa,
  hearts,
  spades,
  euchre,
  ohHell,
  pinochle,
  skat,
  klondike,
  freecell,
  spider,
  pyramid,
  tripeaks,
  fortyThieves,
  crazyEights,
  president,
  durak,
  ginRummy,
  rummy,
  canasta,
];

/** The bundled games, by id. */
export const games: Readonly<Record<string, Game>> = Object.freeze(
  Object.fromEntries(bundled.map((game) => [game.id, { ...game, bundled: true }])),
);
