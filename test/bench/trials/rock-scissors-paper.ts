import { benchSparring } from '../sparring';
import { outplaying } from '../trial';

// Nothing can beat random throws, so the ladder stops at easy.
export default [
  outplaying('hard', 'normal', 500),
  outplaying('normal', 'easy', 400),
  benchSparring,
];
