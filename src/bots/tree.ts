import type { Seat } from '../cards/card';
import type { CommandSpec } from '../engine/define/command-spec';
import type { Move } from '../engine/define/strategy';
import { settledBy } from './candidates';
import type { Candidates } from './candidates';

/** A command and at most three arguments. */
const STAGES = 4;

/** One stage of one seat's move, and how the passes through it turned out for that seat. */
export class TreeNode {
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
export class Descent {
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
