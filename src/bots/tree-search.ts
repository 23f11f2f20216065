import type { Seat } from '../cards/card';
import type { CommandSpec } from '../engine/define/command-spec';
import type { Move, Situation, Thinker } from '../engine/define/strategy';
import { deciderOf } from '../engine/table/table';
import type { Table } from '../engine/table/table';
import { settledBy } from './candidates';
import type { Candidates } from './candidates';
import type { Decision } from './decision';
import { unlessRejected } from './guess';
import type { Guess } from './guess';
import { Effort, Guide } from './guide';
import type { SearchOptions } from './guide';

/** In standard deviations of the results so far, so that it suits any scale of points. */
const EXPLORATION = 2.5;
/** Enough to break ties between options that have not been tried. */
const JITTER = 0.01;

/** Information-set Monte Carlo tree search: one tree, and a new guess at the cards for each pass. */
export class TreeSearch {
  private readonly root = new TreeNode();
  /** The moves with which passes have begun. */
  private readonly firstMoves = new Set<Move>();
  private results = 0;
  private sum = 0;
  private sumOfSquares = 0;
  private exploration = 1;

  constructor(
    private readonly situation: Situation<Table>,
    private readonly guide: Guide,
  ) {}

  bestMove(): Move {
    const { situation, guide } = this;
    const world = situation.imagine() as Guess;
    const { size, moves } = guide.firstCandidates(world);
    if (size === 1 && situation.moves.isLegal(moves[0])) return moves[0];
    for (const effort = Effort.of(situation, guide.options); effort.left > 0;) {
      effort.spend(unlessRejected(() => this.pass(effort.left)) ?? 0);
    }
    const mostTried = (option: TreeNode, share: number): number => option.visits + share / 2;
    const candidates = guide.firstCandidates(situation.imagine() as Guess);
    const best = this.descent(world).choose(candidates, guide.decision.seat, mostTried);
    // An `allow` that reads hidden cards offers other moves on each guess.
    return situation.moves.isLegal(best) ? best : situation.moves.pick(situation.random);
  }

  /** Returns the number of moves made. */
  private pass(left: number): number {
    const world = this.guide.guess();
    const descent = this.descent(world);
    let made = 0;
    for (; made < this.guide.depth && !world.table.roundOver && !descent.isAtLeaf; made++) {
      world.play(made === 0 ? this.chooseFirst(world, descent, left) : this.choose(world, descent));
    }
    made += this.guide.playOut(world, made);
    this.learn(descent.path, (seat) => this.guide.result(world, seat, made));
    return made;
  }

  private descent({ game }: Guess): Descent {
    return new Descent(this.root, game.commands);
  }

  private chooseFirst(world: Guess, descent: Descent, left: number): Move {
    const { firstMoves } = this;
    const candidates = this.guide.firstCandidates(world);
    const turn = deciderOf(world.table);
    // Up to half of the budget goes on trying every move once.
    const isSurvey = firstMoves.size < Math.min(candidates.size, left);
    const move = isSurvey
      ? descent.survey(candidates, turn, firstMoves)
      : descent.choose(candidates, turn, this.promise);
    firstMoves.add(move);
    return move;
  }

  private choose(world: Guess, descent: Descent): Move {
    const { guide } = this;
    const turn = deciderOf(world.table);
    const candidates = guide.candidates(world);
    // Another seat's secret move gets no node, or the tree would answer moves that it cannot see.
    const isUnseen = turn !== this.guide.decision.seat && isSecret(world, candidates);
    if (isUnseen) return guide.decide(world, this.situation.random);
    return descent.choose(candidates, turn, this.promise);
  }

  /** The PUCT rule: how well an option has done, and more for a likely one that is little tried. */
  private readonly promise = (option: TreeNode, share: number, usual: number): number => {
    const jitter = option.visits === 0 ? 1 + JITTER * this.situation.random.fraction() : 1;
    const bonus = this.exploration * share * jitter * Math.sqrt(++option.chances);
    return (option.total + usual + bonus) / (option.visits + 1);
  };

  private learn(path: readonly TreeNode[], resultFor: (seat: Seat) => number): void {
    const results: number[] = [];
    const result = (results[this.guide.decision.seat] = resultFor(this.guide.decision.seat));
    for (const node of path) {
      node.total += results[node.seat] ??= resultFor(node.seat);
      node.visits++;
    }
    this.results++;
    this.sum += result;
    this.sumOfSquares += result * result;
    const variance = this.sumOfSquares / this.results - (this.sum / this.results) ** 2;
    this.exploration = EXPLORATION * Math.sqrt(Math.max(variance, 1e-9));
  }
}

function isSecret({ game, table }: Guess, { moves }: Candidates): boolean {
  if (game.definition.simultaneous?.[table.phase] !== undefined) return true;
  return game.commands[moves[0] >> 24].declared.secret === true;
}

/** The engine's general search, which looks ahead for every seat. It needs no policy. */
export function treeSearch<T>(given: SearchOptions<T>): Thinker<T> {
  const options = given as SearchOptions<unknown> as SearchOptions<Table>;
  const think = (situation: Situation<Table>): Move =>
    new TreeSearch(situation, new Guide(situation as Decision, options)).bestMove();
  return { think } as Thinker<unknown> as Thinker<T>;
}

/** A command and at most three arguments. */
const STAGES = 4;

/** One stage of one seat's move, and how the passes through it turned out for that seat. */
class TreeNode {
  readonly children: TreeNode[] = [];
  visits = 0;
  total = 0;
  /** How often it could have been chosen, which hidden cards can change. */
  chances = 0;

  constructor(
    readonly key: number = 0,
    readonly seat: Seat = 0,
  ) {}

  child(key: number, seat: Seat): TreeNode {
    const { children } = this;
    for (let i = 0; i < children.length; i++) {
      if (children[i].key === key && children[i].seat === seat) return children[i];
    }
    return children[children.push(new TreeNode(key, seat)) - 1];
  }

  /** What is expected of a child before it has been tried. */
  meanOfChildren(): number {
    let [total, visits] = [0, 0];
    for (const child of this.children) {
      total += child.total;
      visits += child.visits;
    }
    return total / Math.max(1, visits);
  }
}

/** Rates one option of a stage. `share` is its part of the stage's weight. */
type Rating = (option: TreeNode, share: number, usual: number) => number;

/** One walk down the tree, which chooses each move a stage at a time. */
class Descent {
  readonly path: TreeNode[] = [];
  private node: TreeNode;
  /** The candidates that agree with the stages chosen so far. */
  private start = 0;
  private end = 0;

  constructor(
    root: TreeNode,
    private readonly commands: readonly CommandSpec[],
  ) {
    this.node = root;
  }

  /** Whether the walk has come to a node that no earlier one reached. */
  get isAtLeaf(): boolean {
    return this.path.length > 0 && this.node.visits === 0;
  }

  /** Takes the best rated option at each stage. */
  choose(candidates: Candidates, seat: Seat, rate: Rating): Move {
    this.start = 0;
    this.end = candidates.size;
    for (let depth = 0; this.end - this.start > 1; depth++) {
      this.chooseStage(candidates, depth, seat, rate);
    }
    return candidates.moves[this.start];
  }

  /**
   * Takes a move that has not been tried. Only its last stage hears how that went, or a command
   * would be judged by all of its poor arguments.
   */
  survey(candidates: Candidates, seat: Seat, tried: ReadonlySet<Move>): Move {
    const { moves, weights, size } = candidates;
    for (let i = 0; i < size; i++) if (tried.has(moves[i])) weights[i] = 0;
    const move = this.choose(candidates, seat, (_, share) => share);
    this.path.splice(0, this.path.length - 1);
    return move;
  }

  private chooseStage(candidates: Candidates, depth: number, seat: Seat, rate: Rating): void {
    const { start, end, node } = this;
    if (this.endOfOption(candidates, depth, start, end) === end) return;
    const [whole, usual] = [candidates.weightOf(start, end), node.meanOfChildren()];
    let [best, bestRating] = [node, -Infinity];
    for (let first = start, next; first < end; first = next) {
      next = this.endOfOption(candidates, depth, first, end);
      const option = node.child(this.keyOf(candidates.moves[first], depth), seat);
      const rating = rate(option, candidates.weightOf(first, next) / whole, usual);
      if (rating <= bestRating && best !== node) continue;
      [best, bestRating, this.start, this.end] = [option, rating, first, next];
    }
    this.enter(best);
  }

  private endOfOption({ moves }: Candidates, depth: number, first: number, end: number): number {
    const key = this.keyOf(moves[first], depth);
    let next = first + 1;
    while (next < end && this.keyOf(moves[next], depth) === key) next++;
    return next;
  }

  private keyOf(move: Move, depth: number): number {
    return settledBy(depth, this.commands[move >> 24], move) * STAGES + depth;
  }

  private enter(node: TreeNode): void {
    this.path.push(node);
    this.node = node;
  }
}
