import { THIS_BUILD } from './builds';
import type { Build } from './builds';
import { median, whole } from './rows';
import type { Row } from './rows';

const RUNS = 5;
const LEAST_SHARE_OF_EARLIER = 0.9;

/**
 * The median rate of this build and, given an earlier one, the median ratio to that. The builds run
 * in pairs and take turns to go first, so that both meet the same machine.
 */
export function rateRow(name: string, rateOf: (build: Build) => number, earlier?: Build): Row {
  const builds = earlier ? [THIS_BUILD, earlier] : [THIS_BUILD];
  const runs = Array.from({ length: RUNS }, (_, run) =>
    run % 2 === 0 ? builds.map(rateOf) : builds.toReversed().map(rateOf).reverse(),
  );
  const rate = whole(median(runs.map(([ours]) => ours)));
  if (!earlier) return { name, measured: rate };
  const ratio = median(runs.map(([ours, theirs]) => ours / theirs));
  return {
    name,
    measured: `${rate}, ${ratio.toFixed(2)}x ${earlier.name}`,
    target: `${LEAST_SHARE_OF_EARLIER}x`,
    ok: ratio >= LEAST_SHARE_OF_EARLIER,
  };
}

export function cpuSecondsFor(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}
