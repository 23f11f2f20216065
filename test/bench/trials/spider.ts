import { alone } from '../trial';

export default [
  alone('hard', 'suits=1', 400, 95),
  alone('hard', 'suits=2', 400, 50),
  alone('hard', 'suits=4', 100),
  alone('normal', 'suits=1', 100),
  alone('normal', 'suits=2', 100),
];
