import { NO_CARD, defineTable, flag, int, oneOf, perSeat } from '../../authoring';

/** By the number of places to the left that the cards travel. */
const DIRECTIONS = ['hold', 'left', 'across', 'right'] as const;
const ROTATION = ['left', 'right', 'across', 'hold'] as const;

export const table = defineTable({
  seats: 4,
  phases: ['passing', 'playing'],
  piles: { passed: 'hidden each', trick: 'faceUp', won: 'faceUp each' },
  vars: {
    tricks: 0,
    leader: 0,
    lastLeader: 0,
    // The card that is winning the trick, and who played it.
    best: NO_CARD,
    taker: 0,
    broken: false,
    // A bit for each suit that the seat has been seen to run out of.
    voids: perSeat(0),
  },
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
