import { cardText } from '../../cards/card';
import type { Card } from '../../cards/card';
import { EVERYONE } from '../../cards/pile';
import type { ReadonlyPile } from '../../cards/pile';
import { SeededRandom } from '../../cards/random';
import type {
  Move,
  Moves,
  PastMove,
  Situation,
  Solution,
  Thinker,
  World,
} from '../../engine/define/strategy';
import { positionKey } from '../../engine/table/table';
import type { Table } from '../../engine/table/table';
import { HOME, canLieOn } from '../tableau/piles';
import type { Building } from '../tableau/piles';
import type { SearchResult, Verdict } from './search';

/**
 * Runs searches in turn until one decides. A search that has gone astray seldom recovers, so
 * several short ones that differ do better than one long one.
 */
export function firstToDecide(searches: readonly (() => SearchResult)[]): SearchResult {
  let result: SearchResult = { verdict: 'unknown', line: [], positions: 0 };
  for (const search of searches) {
    const { verdict, line, positions } = search();
    result = { verdict, line, positions: result.positions + positions };
    if (verdict !== 'unknown') break;
  }
  return result;
}

/** What a strategy's `solve` answers, given the verdict of a search that left out no way to win. */
export function solutionOf(verdict: Verdict, winningMoves: () => readonly Move[]): Solution {
  if (verdict === 'won') return winningMoves();
  return verdict === 'lost' ? 'cannot be won' : 'no win found';
}

/**
 * Turns a solver's line into the game's own moves, by playing it through the rules. It stops at the
 * end of the round, or at a move that the rules refuse, so what it holds is always legal.
 */
export class Replay<T extends { readonly roundOver: boolean }> {
  readonly moves: Move[] = [];
  readonly table: T;
  private isCutShort = false;
  private reverse: number[] | undefined = undefined;

  /**
   * A plan is made afresh after a move that cannot be taken back. With `asPlan`, the replay also
   * stops after a `move` whose reverse is not legal.
   */
  constructor(
    private readonly world: World<T>,
    private readonly options: { readonly asPlan?: boolean } = {},
  ) {
    this.table = world.table;
  }

  get hasStopped(): boolean {
    return this.isCutShort || this.table.roundOver;
  }

  play(command: string, ...values: number[]): void {
    if (this.hasStopped) return;
    const legal = this.world.legal();
    const wasFinal = this.reverse !== undefined && !legal.can('move', ...this.reverse);
    this.isCutShort = wasFinal || !legal.can(command, ...values);
    if (this.isCutShort) return;
    if (this.options.asPlan && command === 'move') this.reverse = [values[1], values[0], values[2]];
    const move = legal.of(command, ...values);
    this.moves.push(move);
    this.world.play(move);
  }
}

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

/** A move that was made, and the legal move that takes it back. */
interface Step {
  readonly move: Move;
  readonly undo: Move;
}

/**
 * Takes the last moves back on a world, for as long as a legal move will do it. Returns them in the
 * order in which they were made.
 */
function rewind(world: World<Table>, scratch: World<Table>, history: readonly PastMove[]): Step[] {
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

/**
 * Orders in which some unseen cards might lie. The same cards give the same orders, so a plan that
 * rests on them can be made again. Each shuffle is used in all its rotations, which puts every card
 * in every place equally often.
 */
export function guessOrders(unseen: readonly Card[], count: number): Card[][] {
  const cards = unseen.toSorted((a, b) => a - b);
  const random = new SeededRandom(cards.join());
  return Array.from({ length: count }, (_, guess) => {
    const turn = guess % cards.length;
    for (let i = cards.length - 1; turn === 0 && i > 0; i--) {
      const other = random.below(i + 1);
      [cards[i], cards[other]] = [cards[other], cards[i]];
    }
    return [...cards.slice(turn), ...cards.slice(0, turn)];
  });
}

/** Some cards leaving a column. */
export interface Uncovering {
  readonly t: {
    readonly columns: readonly ReadonlyPile[];
    readonly under?: readonly ReadonlyPile[];
  };
  readonly column: number;
  readonly count: number;
  readonly builds: Building;
  /** Cards elsewhere that would be glad of a place. */
  readonly waiting: readonly Card[];
  /** The foundations, if single cards go home. */
  readonly home?: readonly ReadonlyPile[];
}

/** For a hint: the best that can be said of what a move leaves behind, as in "turns up a card". */
export function whyUncover({ t, column, count, builds, waiting, home }: Uncovering): string {
  const left = [...t.columns[column]].slice(0, -count);
  const top = left.at(-1);
  const hasFaceDown = (t.under?.[column].size ?? 0) > 0;
  if (top === undefined) return hasFaceDown ? 'turns up a card' : `empties column ${column + 1}`;
  const due = home && left.findLast((card) => home.some(({ top }) => canLieOn(HOME, card, top)));
  if (due === top) return `uncovers ${cardText(top)}, which can go home`;
  const next = waiting.find((card) => builds.fits(card, top));
  if (next) return `uncovers ${cardText(top)}, a place for ${cardText(next)}`;
  if (due) return `digs towards ${cardText(due)}, which can go home`;
  return `uncovers ${cardText(top)}`;
}
