import { defineTable, flag, int, oneOf, TRICK_PILES, TRICK_VARS } from '../../authoring';

/** By the number of places to the left that the cards travel. */
const DIRECTIONS = ['hold', 'left', 'across', 'right'] as const;
const ROTATION = ['left', 'right', 'across', 'hold'] as const;

export const table = defineTable({
  seats: 4,
  phases: ['passing', 'playing'],
  piles: { passed: 'hidden each', ...TRICK_PILES },
  vars: TRICK_VARS,
  lowScoreWins: true,
  options: {
    target: int(100, [1, 1000], 'The game ends when someone has this many points.'),
    pass: oneOf(['rotate', ...ROTATION], 'Where the three cards go before each deal is played.'),
    'queen-breaks': flag(true, 'The queen of spades breaks hearts, as a heart does.'),
    jack: flag(false, 'The jack of diamonds takes 10 points off.'),
    moon: oneOf(['add', 'subtract'], 'Shooting the moon adds 26 to the others, or takes 26 off.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

/** How many places to the left this deal's cards are passed. */
export function passDistance({ options: { pass }, round }: Seen): number {
  return DIRECTIONS.indexOf(pass === 'rotate' ? ROTATION[(round - 1) % 4] : pass);
}
