import { NOTHING } from '../drawing/block';
import type { Block } from '../drawing/block';
import { SIZES, SUIT_SYMBOLS, drawTile } from '../table/card-art';

const WORDS = 'YOU WIN!';
const { width: WIDTH, height: HEIGHT } = SIZES.large;
/** In milliseconds: one card's bounce, how far each is behind the last, and the whole. */
const [BOUNCE, LAG, SETTLING] = [600, 110, 2400];
export const CELEBRATION = SETTLING + LAG * WORDS.length;
const HIGHEST = 7;

/** Cards that spell out the win drop in one after another, and bounce to rest. */
export function celebration(rows: number, milliseconds: number): Block {
  const drop = Math.min(HIGHEST, rows - HEIGHT);
  if (drop < 0) return NOTHING;
  const draw: Block['draw'] = (grid, x, y) =>
    [...WORDS].forEach((letter, i) => {
      const age = milliseconds - i * LAG;
      if (letter === ' ' || age < 0) return;
      const suit = SUIT_SYMBOLS[i % 4];
      const face = [suit.padEnd(WIDTH - 2), `  ${letter}  `, suit.padStart(WIDTH - 2)];
      const top = y + drop - Math.round(drop * liftAt(age));
      const print = grid.theme.suits[i % 4];
      drawTile(grid, x + i * (WIDTH + 1), top, { rows: face, print, tint: 'usual' });
    });
  const below = Math.min(drop, rows - HEIGHT - drop);
  return { width: WORDS.length * (WIDTH + 1) - 1, height: drop + HEIGHT + below, draw };
}

/** From 1, where a card is let go, to 0. */
function liftAt(age: number): number {
  return Math.max(0, 1 - age / SETTLING) * Math.abs(Math.cos((Math.PI * age) / BOUNCE));
}
