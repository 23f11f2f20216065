import { whole } from '../rows';
import type { Row } from '../rows';
import { randomPlay } from '../simulate';

const MOST_MEGABYTES = 200;

export default function* memory(): Iterable<Row> {
  const peakOver = (games: number) => randomPlay('hearts', games, { threads: 2 }).megabytes;
  const [few, many] = [30_000, 300_000].map(peakOver);
  yield {
    name: 'Peak memory, 30,000 and 300,000 games of Hearts',
    measured: `${whole(few)} MB, ${whole(many)} MB`,
    target: `< ${MOST_MEGABYTES} MB, and at most 10% more`,
    ok: Math.max(few, many) < MOST_MEGABYTES && many <= few * 1.1,
  };
}
