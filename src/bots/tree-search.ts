import type { Seat } from '../cards/card';
import type { Move, Moves } from '../engine/run/moves';
import { NO_MOVE } from '../engine/run/runner';
import type { Runner } from '../engine/run/runner';
import type { Situation, Thinker } from '../engine/define/strategy';
import type { Table } from '../engine/run/table';
import { DEFAULT_DEPTH, Effort, leadInPoints } from './playout';
import type { SearchOptions } from './playout';

/** In standard deviations of the results so far, so that it suits any scale of points. */
const EXPLORATION = 1.4;
/** Of a larger choice, such as a bet, a random sample is considered on each visit. */
const WIDEST_CHOICE = 64;

class Node {
  readonly children: Node[] = [];
  visits = 0;
  /** How often the move was legal, which hidden cards can change. */
  chances = 1;
  total = 0;

  constructor(
    readonly move: Move,
    readonly seat: Seat,
  ) {}

  child(move: Move, seat: Seat): Node | undefined {
    const { children } = this;
    for (let i = 0; i < children.length; i++) {
      if (children[i].move === move && children[i].seat === seat) return children[i];
    }
    return undefined;
  }
}

/** Information-set Monte Carlo tree search: one tree, and a new guess at the cards for each pass. */
class TreeSearch {
  private readonly root = new Node(NO_MOVE, 0);
  private readonly path: Node[] = [];
  private readonly evaluate: (t: Table, seat: Seat) => number;
  private results = 0;
  private sum = 0;
  private sumOfSquares = 0;
  private exploration = 1;

  constructor(
    private readonly situation: Situation<Table>,
    private readonly options: SearchOptions<Table>,
  ) {
    this.evaluate = options.evaluate ?? leadInPoints;
  }

  bestMove(): Move {
    const { situation, options } = this;
    for (const effort = new Effort(situation, options); effort.left > 0;) {
      const world = situation.imagine() as Runner;
      const depth = options.depth ?? DEFAULT_DEPTH;
      const inTree = this.descend(world, depth);
      effort.spend(inTree + world.playOut(options.policy, situation.random, depth - inTree));
      this.learn(world.table);
    }
    const tried = this.root.children.filter(({ move }) => situation.moves.isLegal(move));
    const [best] = tried.sort((a, b) => b.visits - a.visits || b.total - a.total);
    return best?.move ?? situation.moves.pick(situation.random);
  }

  /** Plays down the tree until a new node has been added. Returns the number of moves made. */
  private descend(world: Runner, depth: number): number {
    this.path.length = 0;
    let made = 0;
    for (let node = this.root; made < depth && !world.table.roundOver;) {
      const moves = world.legal();
      made++;
      if (this.isUnseen(world, moves)) {
        world.play(world.decide(this.options.policy, this.situation.random));
        continue;
      }
      node = this.select(node, moves, world.table.turn);
      this.path.push(node);
      world.play(node.move);
      if (node.visits === 0) break;
    }
    return made;
  }

  /** Another seat's secret move gets no node, or the tree would answer moves that it cannot see. */
  private isUnseen({ game, table }: Runner, moves: Moves): boolean {
    if (table.turn === this.situation.t.seat) return false;
    if (game.definition.simultaneous?.[table.phase] !== undefined) return true;
    return game.commands[moves.at(0) >> 24].declared.secret === true;
  }

  /** An untried move if there is one, else the best by the UCB1 rule. */
  private select(node: Node, moves: Moves, seat: Seat): Node {
    const { size } = moves;
    const first = this.situation.random.below(size);
    let best = node;
    let bestPromise = -Infinity;
    for (let step = 0; step < Math.max(1, Math.min(size, WIDEST_CHOICE)); step++) {
      const move = moves.at(first + step < size ? first + step : first + step - size);
      const child = node.child(move, seat);
      if (child === undefined) return node.children[node.children.push(new Node(move, seat)) - 1];
      const doubt = Math.sqrt(Math.log(++child.chances) / child.visits);
      const promise = child.total / child.visits + this.exploration * doubt;
      if (promise <= bestPromise) continue;
      best = child;
      bestPromise = promise;
    }
    return best;
  }

  private learn(t: Table): void {
    for (const node of this.path) {
      node.visits++;
      node.total += this.evaluate(t, node.seat);
    }
    const result = this.evaluate(t, this.situation.t.seat);
    this.results++;
    this.sum += result;
    this.sumOfSquares += result * result;
    const variance = this.sumOfSquares / this.results - (this.sum / this.results) ** 2;
    this.exploration = EXPLORATION * Math.sqrt(Math.max(variance, 1e-9));
  }
}

/** The engine's general search, which looks ahead for every seat. It needs no policy. */
export function treeSearch<T>(options: SearchOptions<T>): Thinker<T> {
  const think = (situation: Situation<Table>): Move =>
    new TreeSearch(situation, options as SearchOptions<unknown> as SearchOptions<Table>).bestMove();
  return { think } as Thinker<unknown> as Thinker<T>;
}
