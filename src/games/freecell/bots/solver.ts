import {
  Replay,
  bestFirst,
  firstToDecide,
  followPlans,
  solutionOf,
  suitOf,
} from '../../../authoring';
import type {
  Move,
  SearchResult,
  Solution,
  Thinker,
  Transfer,
  Verdict,
  World,
} from '../../../authoring';
import type { Seen, Table } from '../rules';
import { Scales } from './estimate';
import type { Weights } from './estimate';
import { CELLS, COLUMNS, HOMES, Position } from './position';

interface Search {
  readonly weights: Weights;
  readonly budget: number;
  /** Instead of the weights' own. */
  readonly moveCost?: number;
}

interface Answer {
  readonly verdict: Verdict;
  /** To a win, or else to the best position met. Each card that goes home is written out. */
  readonly transfers: readonly Transfer[];
  readonly positions: number;
}

// Each of these was fitted to the deals that those before it leave, of numbers from 40,000 up.

/** Builds runs, on high cards, and keeps a cell free. With 200 positions it solves four deals in five. */
export const TIDY: Weights = {
  card: 11,
  cell: 39,
  column: 8,
  lowStart: 6,
  misfit: 33,
  blocker: 7,
  blockingMisfit: 1,
  overNext: 6,
  overSecond: 0,
  noCell: 45,
  oneCell: 8,
  move: 9,
};

/** Digs for the cards that are next to go home. */
const DIGGING: Weights = {
  card: 11,
  cell: 62,
  column: 6,
  lowStart: 4,
  misfit: 21,
  blocker: 10,
  blockingMisfit: 4,
  overNext: 12,
  overSecond: 4,
  noCell: 6,
  oneCell: 5,
  move: 6,
};

/** Keeps cells and columns empty. */
const ROOMY: Weights = {
  card: 20,
  cell: 79,
  column: 51,
  lowStart: 3,
  misfit: 34,
  blocker: 8,
  blockingMisfit: 28,
  overNext: 2,
  overSecond: 2,
  noCell: 11,
  oneCell: 9,
  move: 26,
};

/** Takes high cards off low ones. */
const SORTING: Weights = {
  card: 8,
  cell: 28,
  column: 37,
  lowStart: 2,
  misfit: 11,
  blocker: 17,
  blockingMisfit: 3,
  overNext: 3,
  overSecond: 1,
  noCell: 13,
  oneCell: 5,
  move: 11,
};

/** Hurries cards home. */
const EAGER: Weights = {
  card: 27,
  cell: 10,
  column: 1,
  lowStart: 4,
  misfit: 18,
  blocker: 4,
  blockingMisfit: 5,
  overNext: 7,
  overSecond: 0,
  noCell: 5,
  oneCell: 3,
  move: 14,
};

const IN_TURN = [TIDY, DIGGING, ROOMY, SORTING, EAGER];

/** Only the order of a search differs with its weights, so any of these can prove a loss. */
export const FULL_SEARCH: readonly Search[] = [
  ...IN_TURN.map((weights, i) => ({ weights, budget: 200 + 100 * i })),
  // Dearer moves make a search broad, for when the way to win starts with what looks worst.
  ...IN_TURN.map((weights) => ({ weights, budget: 2500, moveCost: 2 * weights.move })),
  ...IN_TURN.map((weights) => ({ weights, budget: 12_000 })),
  { weights: ROOMY, budget: 300_000 },
];

function searchOnce(position: Position, search: Search): SearchResult {
  const { weights, budget, moveCost = weights.move } = search;
  const scales = new Scales(position, weights);
  return bestFirst(position, {
    budget,
    moveCost,
    estimate: () => scales.weigh(),
    estimateAfter: (move) => scales.weighAfter(move),
  });
}

export function search(t: Seen, searches: readonly Search[]): Answer {
  const cells = t.cells.slice(0, t.options.cells);
  const [columns, homes, held] = [t.columns, t.home, cells].map((row) =>
    row.map((pile) => [...pile]),
  );
  const position = new Position(columns, homes, held);
  const opening = position.piles.record(() => position.sendSafeCardsHome());
  const { verdict, line, positions } = firstToDecide(
    searches.map((each) => () => searchOnce(position, each)),
  );
  const rest = position.piles.record(() => line.forEach((move) => position.play(move)));
  return { verdict, transfers: [...opening, ...rest], positions };
}

/** As `move` numbers its places: the columns, four cells, and home. */
export const FIRST_CELL = COLUMNS;
const HOME = FIRST_CELL + 4;

function placeOf(pile: number): number {
  if (pile >= CELLS) return FIRST_CELL + pile - CELLS;
  return pile >= HOMES ? HOME : pile;
}

function movesOf(transfers: readonly Transfer[], replay: Replay<Table>): Move[] {
  for (const { card, from, to, count } of transfers) {
    const wentByItself = replay.table.home[suitOf(card)].has(card);
    if (!wentByItself) replay.play('move', placeOf(from), placeOf(to), count);
  }
  return replay.moves;
}

/** Heads for a win, or else for the best position that it saw. It concedes a game that is lost. */
export function playerWith(searches: readonly Search[]): Thinker<Table> {
  return followPlans<Table>(() => (world) => {
    const { verdict, transfers, positions } = search(world.table, searches);
    const replay = new Replay(world, { asPlan: true });
    return { moves: verdict === 'lost' ? [] : movesOf(transfers, replay), positions };
  });
}

export function solve(world: World<Table>): Solution {
  const { verdict, transfers } = search(world.table, FULL_SEARCH);
  return solutionOf(verdict, () => movesOf(transfers, new Replay(world)));
}
