import type { Move, Moves, PastMove, World } from '../../engine/define/strategy';
import { positionKey } from '../../engine/table/table';
import type { Table } from '../../engine/table/table';

/** A move that was made, and the legal move that takes it back. */
export interface Step {
  readonly move: Move;
  readonly undo: Move;
}

/**
 * Takes the last moves back on a world, for as long as a legal move will do it. Returns them in the
 * order in which they were made.
 */
export function rewind(
  world: World<Table>,
  scratch: World<Table>,
  history: readonly PastMove[],
): Step[] {
  const steps: Step[] = [];
  for (let index = history.length - 1; history[index]?.command === 'move'; index--) {
    const step = stepFor(history[index].arguments ?? [], world, scratch);
    if (step === undefined) break;
    steps.push(step);
    world.play(step.undo);
  }
  return steps.reverse();
}

/** A move takes another back if making that one again leads to the same position. */
function stepFor(
  made: readonly number[],
  world: World<Table>,
  scratch: World<Table>,
): Step | undefined {
  for (const undo of opposites(made, world.legal())) {
    scratch.copyFrom(world);
    scratch.play(undo);
    if (scratch.table.roundOver) continue;
    const legal = scratch.legal();
    if (!legal.can('move', ...made)) continue;
    const move = legal.of('move', ...made);
    scratch.play(move);
    if (positionKey(scratch.table) === positionKey(world.table)) return { move, undo };
  }
  return undefined;
}

/** One end is enough to go by, since home has other numbers as a source than as a destination. */
function opposites([from, to, count]: readonly number[], legal: Moves): Move[] {
  const isOpposite = (move: Move): boolean =>
    legal.commandOf(move) === 'move' &&
    (legal.argumentOf(move, 0) === to || legal.argumentOf(move, 1) === from) &&
    legal.argumentOf(move, 2) === count;
  return legal.list().filter(isOpposite);
}
