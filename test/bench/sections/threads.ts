import { median } from '../rows';
import type { Row } from '../rows';
import { randomPlay } from '../simulate';

/** A ratio of two short runs varies by a tenth from one pair to the next. */
const PAIRS = 9;
const GAMES_PER_THREAD = 80_000;

function dealsASecond(threads: number): number {
  const { rounds, seconds } = randomPlay('hearts', GAMES_PER_THREAD * threads, { threads });
  return rounds / seconds;
}

export default function* threads(): Iterable<Row> {
  const gain = median(Array.from({ length: PAIRS }, () => dealsASecond(2) / dealsASecond(1)));
  const measured = `${gain.toFixed(2)}x`;
  yield { name: 'Hearts, two threads against one', measured, target: '1.7x', ok: gain >= 1.7 };
}
