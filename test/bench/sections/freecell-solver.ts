// Our search beside Freecell Solver's, where that is installed (Debian's freecell-solver-bin).
// Each run is a new process, so the compiler's warming up is counted against ours.

import { execFileSync, spawnSync } from 'node:child_process';
import { bundled } from '../builds';
import { median } from '../rows';
import type { Row } from '../rows';

const DEALS = 1000;
const RUNS = 5;
const THEIRS = `freecell-solver-range-parallel-solve 1 ${DEALS} ${DEALS} -l lg`;
const [MOST_TIMES_THEIRS, MOST_MOVES] = [4, 100];

/** `undefined` if it is not installed. */
function theirSeconds(): number | undefined {
  const { status, stderr } = spawnSync('bash', ['-c', `TIMEFORMAT='%U %S'; time ${THEIRS}`], {
    encoding: 'utf8',
  });
  const [user, system] = stderr?.split(' ').map(Number) ?? [];
  return status === 0 ? user + system : undefined;
}

export default function* freecellSolver(): Iterable<Row> {
  const script = bundled('numbered-deals');
  const ours = () =>
    JSON.parse(execFileSync(process.execPath, [script, `${DEALS}`], { encoding: 'utf8' }));
  const runs = Array.from({ length: RUNS }, () => ({ ...ours(), theirs: theirSeconds() }));
  const [{ solved, moves, theirs }] = runs;
  yield {
    name: 'FreeCell 1 to 1,000: solved',
    measured: `${solved}, in ${moves.toFixed(1)} moves and ${median(runs.map((run) => run.seconds)).toFixed(2)} s`,
    target: `all, in ${MOST_MOVES} moves`,
    ok: solved === DEALS && moves <= MOST_MOVES,
  };
  const name = 'CPU time, against Freecell Solver with -l lg';
  if (theirs === undefined) return yield { name, measured: 'it is not installed' };
  const ratio = median(runs.map((run) => run.seconds / run.theirs));
  yield {
    name,
    measured: `${ratio.toFixed(1)}x`,
    target: `${MOST_TIMES_THEIRS}x`,
    ok: ratio <= MOST_TIMES_THEIRS,
  };
}
