// Written by `npm run tables`, as is listing.json.
import type { Game } from '../authoring';

export const loaders: Record<string, () => Promise<{ default: Game }>> = {
  'thirty-one': () => import('./thirty-one'),
  'rock-scissors-paper': () => import('./rock-scissors-paper'),
  'go-fish': () => import('./go-fish'),
  blackjack: () => import('./blackjack'),
  holdem: () => import('./holdem'),
  cribbage: () => import('./cribbage'),
  scopa: () => import('./scopa'),
  hearts: () => import('./hearts'),
  spades: () => import('./spades'),
  euchre: () => import('./euchre'),
  'oh-hell': () => import('./oh-hell'),
  pinochle: () => import('./pinochle'),
  skat: () => import('./skat'),
  klondike: () => import('./klondike'),
  freecell: () => import('./freecell'),
  spider: () => import('./spider'),
  pyramid: () => import('./pyramid'),
  tripeaks: () => import('./tripeaks'),
  'forty-thieves': () => import('./forty-thieves'),
  'crazy-eights': () => import('./crazy-eights'),
  president: () => import('./president'),
  'gin-rummy': () => import('./gin-rummy'),
  rummy: () => import('./rummy'),
};
