import { games } from '../../src';
import { dealt, played } from './positions';

const HANDS = ['2C 7D', '3C 8D', '4C 9D', '2D 7H', '3D 8H', '4D 9H', '2H 7S', '3H 8S', '4H 9S'];

/**
 * One hand, after some moves. The last seat has the button; seats 0 and 1 post the blinds, or with two
 * players the other way about.
 */
export function holdem(
  stacks,
  moves = '',
  { hands = HANDS, board = 'AS KS QD JC 10H', blind = 10, ...rules } = {},
) {
  const match = dealt(games.holdem, hands.slice(0, stacks.length), board, {
    stacks,
    blind,
    ...rules,
  });
  return played(match, moves);
}
