import { alone } from '../trial';

export default [
  alone('hard', 'draw=3', 1000, 40),
  alone('hard', 'draw=1', 1000, 60),
  alone('normal', 'draw=3', 400),
  alone('normal', 'draw=1', 400),
];
