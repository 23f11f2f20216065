import { variantOf } from '../simulate';
import { ladder, winning } from '../trial';
import type { Trial } from '../trial';

const freeOpponent: Trial = {
  ...winning('normal,random', 200, 80),
  name: 'the free opponent against random, 200 games',
  file: () => variantOf('crazy-eights', 'undefined'),
};

export default [winning('hard,easy', 600, 58), ...ladder(1000), freeOpponent];
