import { solutionOf } from '../../../authoring';
import type { Planner, Solution, World } from '../../../authoring';
import type { Table } from '../rules';
import { isDeckKnown, knownLayoutOf, layoutOf } from './layout';
import { linesThatTurnUp, realMoves, talonMoves } from './lines';
import type { Line } from './lines';
import { DRAW, Position, Source, cardIn, sourceOf } from './position';
import type { Layout } from './position';
import { decide } from './solver';

export interface Choice {
  readonly line: Line;
  readonly positions: number;
}

/** Picks one of two or more lines, which are listed from the most obvious. */
type Chooser = (lines: readonly Line[], layout: Layout) => Choice;

/** What finding the lines is reckoned to cost. */
const FOR_LINES = 5000;

/** Plans as far as the next unseen card, by one of up to `breadth` ways. */
export function plannerWith(breadth: number, choose: Chooser): Planner<Table> {
  return (world) => {
    const { line, positions } = choiceIn(knownLayoutOf(world.table), breadth, choose);
    return { moves: realMoves(firstStage(line, world.table), world), positions };
  };
}

function choiceIn(layout: Layout, breadth: number, choose: Chooser): Choice {
  if (isDeckKnown(layout) && layout.faceDown.flat().length === 0) {
    const { verdict, line, positions } = decide(new Position(layout));
    return { line: verdict === 'won' ? line : [], positions };
  }
  const lines = candidatesIn(layout, breadth);
  return lines.length > 1 ? choose(lines, layout) : { line: lines[0] ?? [], positions: FOR_LINES };
}

function candidatesIn(layout: Layout, breadth: number): Line[] {
  if (isDeckKnown(layout)) return linesThatTurnUp(layout, breadth);
  if (layout.redeals === Infinity) {
    // A look through the deck is free, but drawing one it is too long to put off an obvious move.
    const obvious = layout.draw === 1 ? linesThatTurnUp(layout, 1) : [];
    return obvious.length > 0 ? obvious : [[DRAW]];
  }
  const fromWaste = talonMoves(layout).map((move) => [move]);
  return [...linesThatTurnUp(layout, breadth), ...fromWaste, [DRAW]];
}

/**
 * A line up to its first move that cannot be taken back. If that needs a draw, the draw comes first:
 * the plan is made afresh after one, and might undo the moves before it.
 */
function firstStage(line: Line, t: Table): Line {
  const last = line.find(
    (move) => sourceOf(move) === Source.Base || sourceOf(move) === Source.Talon,
  );
  if (last === undefined) return line;
  if (sourceOf(last) === Source.Talon && cardIn(last) !== t.waste.top) return [DRAW];
  return line.slice(0, line.indexOf(last) + 1);
}

export function solve(world: World<Table>): Solution {
  const { verdict, line } = decide(new Position(layoutOf(world.table)));
  return solutionOf(verdict, () => realMoves(line, world));
}
