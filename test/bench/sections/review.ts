// How long a review takes, by the clock, on every core.

import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { games } from '../../../src';
import { playedBy } from '../../support/reviews';
import { CLI, scratch } from '../../support/run';
import type { Row } from '../rows';

const MOST_SECONDS = 10;
const MOST_GROWTH = 12;

function secondsToReview(game, options): number {
  const { header, records } = playedBy(game, 'easy', { seed: 'bench', ...options });
  const file = join(scratch(), 'game.jsonl');
  writeFileSync(file, [header, ...records].map((each) => `${JSON.stringify(each)}\n`).join(''));
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, [CLI, 'review', file, '--json']);
  if (status !== 0) throw new Error(String(stderr));
  return (performance.now() - start) / 1000;
}

export default function* review(): Iterable<Row> {
  const seconds = secondsToReview(games.hearts, {});
  const measured = `${seconds.toFixed(1)} s`;
  yield {
    name: 'A whole game of Hearts',
    measured,
    target: `${MOST_SECONDS} s`,
    ok: seconds <= MOST_SECONDS,
  };
  const [short, long] = [3, 30].map((rounds) =>
    secondsToReview(games.hearts, { rounds, rules: { target: 1000 } }),
  );
  const growth = long / short;
  yield {
    name: 'Hearts, 30 deals against 3',
    measured: `${growth.toFixed(1)}x as long`,
    target: `${MOST_GROWTH}x`,
    ok: growth <= MOST_GROWTH,
  };
}
