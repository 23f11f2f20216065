import { EVERYONE } from '../../cards/pile';
import type { Move, Situation, Thinker, World } from '../../engine/define/strategy';
import type { Table } from '../../engine/table/table';
import { rewind } from './rewind';
import type { Step } from './rewind';

/** What a player of patience means to do. With no moves, it concedes. */
export interface Course {
  readonly moves: readonly Move[];
  /** How many positions were searched to find it, counting any that the notes spared. */
  readonly positions: number;
}

/**
 * Finds a course, and may play on the world to do so. The course must depend only on the cards that
 * have been seen. It must end with a move that cannot be taken back, or in a position that is better
 * by one fixed measure.
 */
export type Planner<T> = (world: World<T>) => Course;

/** The positions that one move may spend on planning afresh for each earlier departure. */
const ALLOWANCE = 200_000;

/**
 * A player of a `tableau` game that never goes round in circles. Planning afresh for each move
 * could undo the move before, and a plan kept in the notes could be lost. So it goes back to the
 * last move that cannot be taken back, plans from there, and plans again only where the moves since
 * have left the plan. `makePlanner` is called for each new set of notes, and may keep a cache.
 */
export function followPlans<T>(makePlanner: () => Planner<T>): Thinker<T> {
  const think = (situation: Situation<Table>): Move => {
    const planner = situation.notes(() => cached(makePlanner() as Planner<unknown>));
    const [world, scratch] = [situation.imagine(0), situation.imagine(1)];
    const steps = rewind(world, scratch, situation.history);
    const [move] = courseAfter(steps, world, () => planner(world, scratch));
    return move ?? situation.moves.of('concede');
  };
  return { think } as Thinker<unknown>;
}

/** Plays the steps on the world, and returns what is then left to do. */
function courseAfter(
  steps: readonly Step[],
  world: World<Table>,
  plan: () => Course,
): readonly Move[] {
  let { moves, positions: spent } = plan();
  for (const { move, undo } of steps) {
    world.play(move);
    const wasPlanned = move === moves[0];
    if (wasPlanned && moves.length > 1) {
      moves = moves.slice(1);
    } else if (wasPlanned || spent < ALLOWANCE) {
      const course = plan();
      [moves, spent] = [course.moves, spent + course.positions];
    } else if (moves.length > 0) {
      moves = [undo, ...moves];
    }
  }
  return moves;
}

function cached(planner: Planner<Table>): (world: World<Table>, scratch: World<Table>) => Course {
  const courses = new Map<string, Course>();
  return (world, scratch) => {
    const key = appearanceOf(world.table);
    scratch.copyFrom(world);
    const course = courses.get(key) ?? planner(scratch);
    courses.set(key, course);
    return course;
  };
}

function appearanceOf({ piles, vars }: Table): string {
  const faces = piles.map((pile) => (pile.seenBy === EVERYONE ? [...pile] : pile.size));
  return JSON.stringify([faces, vars]);
}
