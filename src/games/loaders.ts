// Written by `npm run tables`, as is listing.json.
import type { Game } from '../authoring';

export const loaders: Record<string, () => Promise<{ default: Game }>> = {
  'thirty-one': () => import('./thirty-one'),
  'rock-scissors-paper': () => import('./rock-scissors-paper'),
  'crazy-eights': () => import('./crazy-eights'),
  blackjack: () => import('./blackjack'),
  'gin-rummy': () => import('./gin-rummy'),
  cribbage: () => import('./cribbage'),
  hearts: () => import('./hearts'),
  'go-fish': () => import('./go-fish'),
  spades: () => import('./spades'),
  euchre: () => import('./euchre'),
  skat: () => import('./skat'),
  holdem: () => import('./holdem'),
  president: () => import('./president'),
  scopa: () => import('./scopa'),
  rummy: () => import('./rummy'),
  klondike: () => import('./klondike'),
  freecell: () => import('./freecell'),
  spider: () => import('./spider'),
  pyramid: () => import('./pyramid'),
};
