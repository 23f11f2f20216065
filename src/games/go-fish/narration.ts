/** By the number of cards that a player has of the rank asked for. */
export const ANSWERS = [
  '{You} {have|has} none. Go fish!',
  '{You} hand{s} over a {rank}.',
  '{You} hand{s} over two {ranks}.',
  '{You} hand{s} over three {ranks}.',
];
