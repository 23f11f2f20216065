// Go Fish also measures the free opponent, so the other game that does is here too.

import { join, relative } from 'node:path';
import { winning } from '../trial';
import type { Trial } from '../trial';

const honest = relative('.', join(__dirname, '../cheat/honest.ts'));

const cheat: Trial = {
  ...winning('normal', 400, 100 / 3),
  name: 'Cheat: normal against two honest players, 408 games',
  file: () => join(__dirname, '../../../docs/examples/cheat.ts'),
  flags: `--bots normal,${honest},${honest} --games 102`,
  target: 'a third or more',
};

export default [
  ...['normal', 'untrained'].map((bot) => winning(`${bot},easy`, 400, 65, '--players 2')),
  cheat,
];
