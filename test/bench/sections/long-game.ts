// A bot's move must not get dearer as a game goes on.

import { median } from '../rows';
import type { Row } from '../rows';
import { simulate } from '../simulate';

const PAIRS = 3;
const ROUNDS = 5000;
const MOST_GROWTH = 12;

/** CPU time, less that of starting, which would flatter the ratio. */
function secondsFor(rounds: number): number {
  const flags = '--bots hard,normal --seed bench --games 2 --threads 1 --rounds';
  const [playing, starting] = [rounds, 1].map((each) => simulate('rps', `${flags} ${each}`));
  return playing.cpuSeconds - starting.cpuSeconds;
}

export default function* longGame(): Iterable<Row> {
  const growthOf = () => secondsFor(10 * ROUNDS) / secondsFor(ROUNDS);
  const growth = median(Array.from({ length: PAIRS }, growthOf));
  yield {
    name: 'rps, hard and normal: 50,000 rounds against 5,000',
    measured: `${growth.toFixed(1)}x as long`,
    target: `${MOST_GROWTH}x`,
    ok: growth <= MOST_GROWTH,
  };
}
