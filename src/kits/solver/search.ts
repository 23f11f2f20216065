import { BucketQueue, KeySet, NumberList, SavedStates } from './storage';

/**
 * A game for one, as a search sees it: one position that changes, with moves that are numbers of
 * its own choosing.
 */
export interface Puzzle {
  /**
   * All that changes. A search goes back to a position by copying its numbers here. The first
   * three are the key: positions with the same key count as one.
   */
  readonly state: Int32Array;
  /** The moves worth trying, best first. If any move wins, one of these must. */
  moves(): readonly number[];
  play(move: number): void;
  isWon(): boolean;
}

/** `lost` is the verdict of a complete search. One that runs out of budget says `unknown`. */
export type Verdict = 'won' | 'lost' | 'unknown';

export interface SearchResult {
  readonly verdict: Verdict;
  /** The moves that win, if the verdict is `won`. */
  readonly line: readonly number[];
  /** How much of the budget was used. */
  readonly positions: number;
}

// Shared by all searches, since a bot may make thousands of tiny ones for a move.
const met = new KeySet();
const ancestors = new SavedStates();

/**
 * Follows the puzzle's first move each time, and goes back only from a dead end. It meets at most
 * `budget` positions, and leaves the puzzle as it was.
 */
export function depthFirst(puzzle: Puzzle, budget: number): SearchResult {
  const line: number[] = [];
  ancestors.save(0, puzzle.state);
  const verdict = explore(puzzle, budget, line);
  const positions = met.size;
  ancestors.restore(0, puzzle.state);
  met.clear();
  return { verdict, line: verdict === 'won' ? line : [], positions };
}

function explore(puzzle: Puzzle, budget: number, line: number[]): Verdict {
  if (puzzle.isWon()) return 'won';
  if (met.size >= budget) return 'unknown';
  if (!met.add(puzzle.state)) return 'lost';
  const moves = puzzle.moves();
  if (moves.length > 1) ancestors.save(line.length, puzzle.state);
  for (let i = 0; i < moves.length; i++) {
    if (i > 0) ancestors.restore(line.length, puzzle.state);
    line.push(moves[i]);
    puzzle.play(moves[i]);
    const verdict = explore(puzzle, budget, line);
    if (verdict !== 'lost') return verdict;
    line.pop();
  }
  return 'lost';
}

export interface BestFirstOptions {
  /** How many positions may be met. */
  readonly budget: number;
  /** How far the puzzle now seems from a win: a whole number, from 0 to some thousands. */
  estimate(): number;
  /**
   * A quick guess at what `estimate` would be after a move, asked straight after it. With this, a
   * position is met only when its turn comes, which for most is never.
   */
  estimateAfter?(move: number): number;
  /** Added to the estimate for each move made. More gives shorter lines, and finds them later. */
  readonly moveCost: number;
}

/** What grows with a search. */
interface Storage {
  readonly met: KeySet;
  readonly queue: BucketQueue;
  /** By position: the expansion that led to it, and by which move. */
  readonly origins: NumberList;
  readonly moves: NumberList;
  /** By expansion. */
  readonly states: SavedStates;
}

function newStorage(): Storage {
  // A puzzle's moves may be any numbers.
  const [origins, moves] = [new NumberList(Int32Array), new NumberList(Float64Array)];
  return { met: new KeySet(), queue: new BucketQueue(), origins, moves, states: new SavedStates() };
}

/** Left by searches that are over, since making it costs as much as a small one. */
const spareStorage: Storage[] = [];

/**
 * Always goes on from the most promising position met so far. Without a win, the result's line
 * leads to the best of them. It leaves the puzzle as it was.
 */
export function bestFirst(puzzle: Puzzle, options: BestFirstOptions): SearchResult {
  const storage = spareStorage.pop() ?? newStorage();
  const result = new BestFirstSearch(puzzle, options, storage).run();
  for (const part of Object.values(storage)) part.clear();
  spareStorage.push(storage);
  return result;
}

const START = 0;
/** Below every cost. */
const [WON, MET_BEFORE] = [-1, -2];

/** Positions are numbered as they are queued. Most are never expanded, so only their move is kept. */
class BestFirstSearch {
  /** By expansion: the position, and how many moves it is from the start. */
  private readonly expanded: number[] = [];
  private readonly depths: number[] = [];
  private best = START;
  private lowestCost = Infinity;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly options: BestFirstOptions,
    private readonly storage: Storage,
  ) {}

  run(): SearchResult {
    this.storage.states.save(START, this.puzzle.state);
    this.enqueue(START, 0, 0);
    const verdict = this.search();
    this.storage.states.restore(START, this.puzzle.state);
    return { verdict, line: this.lineTo(this.best), positions: this.storage.met.size };
  }

  private search(): Verdict {
    const isLazy = this.options.estimateAfter !== undefined;
    if (!isLazy && this.meet(START, 0) === WON) return 'won';
    while (this.storage.queue.size > 0) {
      if (this.storage.met.size >= this.options.budget) return 'unknown';
      const position = this.storage.queue.take();
      if (isLazy ? this.visit(position) : this.expand(position)) return 'won';
    }
    return 'lost';
  }

  /** Meets every position that is one move on. Returns whether one of them is won. */
  private expand(position: number): boolean {
    const { puzzle, storage } = this;
    const depth = this.goTo(position);
    const expansion = this.keep(position, depth);
    for (const move of puzzle.moves()) {
      puzzle.play(move);
      const cost = this.meet(storage.moves.length, depth + 1);
      if (cost !== MET_BEFORE) this.enqueue(expansion, move, Math.max(0, cost));
      if (cost === WON) return true;
      storage.states.restore(expansion, puzzle.state);
    }
    return false;
  }

  /** Meets this position alone, and queues its moves unmade. Returns whether it is won. */
  private visit(position: number): boolean {
    const { options } = this;
    const depth = this.goTo(position);
    const cost = this.meet(position, depth);
    if (cost === WON || cost === MET_BEFORE) return cost === WON;
    const expansion = this.keep(position, depth);
    const spent = (depth + 1) * options.moveCost;
    for (const move of this.puzzle.moves()) {
      this.enqueue(expansion, move, options.estimateAfter!(move) + spent);
    }
    return false;
  }

  /** Returns the position's depth. */
  private goTo(position: number): number {
    if (position === START) return 0;
    const origin = this.storage.origins.at(position);
    this.storage.states.restore(origin, this.puzzle.state);
    this.puzzle.play(this.storage.moves.at(position));
    return this.depths[origin] + 1;
  }

  /** Returns the number of the expansion. */
  private keep(position: number, depth: number): number {
    const expansion = this.expanded.push(position) - 1;
    this.depths.push(depth);
    this.storage.states.save(expansion, this.puzzle.state);
    return expansion;
  }

  /** The cost of the puzzle as it stands, or else `MET_BEFORE` or `WON`. */
  private meet(position: number, depth: number): number {
    if (!this.storage.met.add(this.puzzle.state)) return MET_BEFORE;
    const cost = this.puzzle.isWon()
      ? WON
      : this.options.estimate() + depth * this.options.moveCost;
    if (cost < this.lowestCost) {
      this.best = position;
      this.lowestCost = cost;
    }
    return cost;
  }

  private enqueue(origin: number, move: number, cost: number): void {
    this.storage.origins.push(origin);
    this.storage.moves.push(move);
    this.storage.queue.add(cost);
  }

  private lineTo(position: number): number[] {
    const line: number[] = [];
    for (let at = position; at !== START; at = this.expanded[this.storage.origins.at(at)]) {
      line.push(this.storage.moves.at(at));
    }
    return line.reverse();
  }
}
