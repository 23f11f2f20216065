import {
  DOWN_IN_ALTERNATE_COLOURS,
  KING,
  LinkedPiles,
  NO_CARD,
  Replay,
  SUITS,
  bestFirst,
  firstToDecide,
  followPlans,
  rankOf,
  solutionOf,
  suitOf,
} from '../../../authoring';
import type {
  Card,
  Move,
  Puzzle,
  Rank,
  Solution,
  Suit,
  Thinker,
  Transfer,
  Verdict,
  World,
} from '../../../authoring';
import type { Seen, Table } from '../rules';

/** Piles are numbered: the columns, then a home for each suit, then the cells. */
const COLUMNS = 8;
const HOMES = COLUMNS;
const CELLS = HOMES + SUITS.length;
const NOWHERE = -1;

type Piles = readonly (readonly Card[])[];

const { fits } = DOWN_IN_ALTERNATE_COLOURS;

/** FreeCell for the solver. The order of the columns, and of the cells, makes no difference. */
export class Position implements Puzzle {
  readonly piles: LinkedPiles;
  readonly state: Int32Array;
  /** The number after the last cell's. */
  readonly end: number;

  constructor(columns: Piles, homes: Piles, cells: Piles) {
    const kinds = [columns, homes, cells].flatMap((piles, kind) => piles.map(() => kind));
    this.piles = new LinkedPiles([...columns, ...homes, ...cells], kinds);
    this.state = this.piles.state;
    this.end = kinds.length;
  }

  isWon(): boolean {
    for (let suit = 0; suit < SUITS.length; suit++) if (this.home(suit) < KING) return false;
    return true;
  }

  /** Every legal move, but only to the first empty column or cell. */
  moves(): number[] {
    const moves: number[] = [];
    const gap = this.firstEmpty(0, COLUMNS);
    const cell = this.firstEmpty(CELLS, this.end);
    const longest = (this.countEmpty(CELLS, this.end) + 1) << this.countEmpty(0, COLUMNS);
    for (let from = 0; from < this.end; from = sourceAfter(from)) {
      const top = this.piles.top(from);
      if (top === NO_CARD) continue;
      if (from < COLUMNS && cell !== NOWHERE) moves.push(LinkedPiles.move(top, from, cell));
      this.addRunMoves(from, gap, longest, moves);
      if (this.canGoHome(top)) moves.push(LinkedPiles.move(top, from, HOMES + suitOf(top)));
    }
    return moves;
  }

  play(move: number): void {
    this.piles.play(move);
    this.sendSafeCardsHome();
  }

  sendSafeCardsHome(): void {
    for (let from = 0; from < this.end; from = sourceAfter(from)) {
      const top = this.piles.top(from);
      if (!this.canGoHome(top) || !this.isSafe(top)) continue;
      this.piles.transfer(top, from, HOMES + suitOf(top));
      return this.sendSafeCardsHome();
    }
  }

  /** The highest rank that is home. */
  home(suit: Suit): Rank {
    return rankOf(this.piles.top(HOMES + suit));
  }

  canGoHome(card: Card): boolean {
    return rankOf(card) === this.home(suitOf(card)) + 1;
  }

  private countEmpty(first: number, end: number): number {
    let count = 0;
    for (let pile = first; pile < end; pile++) if (this.piles.top(pile) === NO_CARD) count++;
    return count;
  }

  private firstEmpty(first: number, end: number): number {
    for (let pile = first; pile < end; pile++) if (this.piles.top(pile) === NO_CARD) return pile;
    return NOWHERE;
  }

  /** Whether every card that might want to lie on it is home, or could go there instead. */
  private isSafe(card: Card): boolean {
    const suit = suitOf(card);
    const rank = rankOf(card);
    const otherColour = Math.min(this.home(suit ^ 1), this.home(suit ^ 2));
    return rank <= otherColour + 1 || (rank <= otherColour + 2 && rank <= this.home(suit ^ 3) + 3);
  }

  private addRunMoves(from: number, gap: number, longest: number, moves: number[]): void {
    const { piles } = this;
    for (let card = piles.top(from), count = 1; count <= longest; count++) {
      const under = piles.under(card);
      const isWholeColumn = under === NO_CARD && from < COLUMNS;
      if (gap !== NOWHERE && 2 * count <= longest && !isWholeColumn) {
        moves.push(LinkedPiles.move(card, from, gap));
      }
      for (let to = 0; to < COLUMNS; to++) {
        if (fits(card, piles.top(to))) moves.push(LinkedPiles.move(card, from, to));
      }
      if (!fits(card, under)) return;
      card = under;
    }
  }
}

/** Cards come from the columns and the cells, and never from home. */
function sourceAfter(pile: number): number {
  return pile === COLUMNS - 1 ? CELLS : pile + 1;
}

/** What counts against a position. */
interface Weights {
  /** Each card that is not home. */
  readonly card: number;
  /** Each cell in use, and each column. */
  readonly cell: number;
  readonly column: number;
  /** Each rank by which the first card of a column is below a king. */
  readonly lowStart: number;
  /** Each card that does not fit on the one under it. */
  readonly misfit: number;
  /** Each card with a lower one anywhere under it, and the extra if it is a misfit too. */
  readonly blocker: number;
  readonly blockingMisfit: number;
  /** Each card that lies over one that could go home. */
  readonly overNext: number;
  /** Each move made so far. */
  readonly move: number;
}

/** The column being weighed, from the top. It is reused, since this runs for every position. */
const cards = new Uint8Array(52);

function estimate(position: Position, weights: Weights): number {
  let cost = 0;
  for (let column = 0; column < COLUMNS; column++) cost += costOfColumn(position, column, weights);
  for (let cell = CELLS; cell < position.end; cell++) {
    if (position.piles.top(cell) !== NO_CARD) cost += weights.card + weights.cell;
  }
  return cost;
}

function costOfColumn(position: Position, column: number, weights: Weights): number {
  const { piles } = position;
  let size = 0;
  for (let card = piles.top(column); card !== NO_CARD; card = piles.under(card)) {
    cards[size++] = card;
  }
  if (size === 0) return 0;
  let lowest = rankOf(cards[size - 1]);
  let cost = weights.column + size * weights.card + (KING - lowest) * weights.lowStart;
  for (let depth = size - 1; depth >= 0; depth--) {
    const card = cards[depth];
    const isMisfit = depth < size - 1 && !fits(card, cards[depth + 1]);
    if (isMisfit) cost += weights.misfit;
    if (rankOf(card) > lowest) cost += weights.blocker + (isMisfit ? weights.blockingMisfit : 0);
    else lowest = rankOf(card);
    if (position.canGoHome(card)) cost += depth * weights.overNext;
  }
  return cost;
}

interface Search {
  readonly weights: Weights;
  readonly budget: number;
}

interface Answer {
  readonly verdict: Verdict;
  /** To a win, or else to the best position met. Each card that goes home is written out. */
  readonly transfers: readonly Transfer[];
  readonly positions: number;
}

/** Builds runs, on high cards. Fitted to need few positions: 2,000 solve seven deals in eight. */
export const TIDY: Weights = {
  card: 11,
  cell: 21,
  column: 6,
  lowStart: 3,
  misfit: 26,
  blocker: 10,
  blockingMisfit: 1,
  overNext: 6,
  move: 8,
};

/** Keeps cells and columns empty. */
const ROOMY: Weights = {
  card: 8,
  cell: 30,
  column: 30,
  lowStart: 0,
  misfit: 10,
  blocker: 10,
  blockingMisfit: 4,
  overNext: 2,
  move: 10,
};

/** Hurries cards home. */
const EAGER: Weights = {
  card: 27,
  cell: 10,
  column: 1,
  lowStart: 1,
  misfit: 9,
  blocker: 3,
  blockingMisfit: 9,
  overNext: 4,
  move: 10,
};

/** Some of each. */
const BALANCED: Weights = {
  card: 20,
  cell: 40,
  column: 40,
  lowStart: 2,
  misfit: 18,
  blocker: 6,
  blockingMisfit: 18,
  overNext: 4,
  move: 8,
};

/** Only the order of a search differs with its weights, so any of these can prove a loss. */
export const FULL_SEARCH: readonly Search[] = [
  { weights: TIDY, budget: 2000 },
  { weights: ROOMY, budget: 4000 },
  { weights: BALANCED, budget: 8000 },
  { weights: EAGER, budget: 15_000 },
  { weights: ROOMY, budget: 40_000 },
  // Dearer moves make a search broad, for when the way to win starts with what looks worst.
  { weights: { ...EAGER, move: 30 }, budget: 100_000 },
  { weights: BALANCED, budget: 600_000 },
];

export function search(t: Seen, searches: readonly Search[]): Answer {
  const cells = t.cells.slice(0, t.options.cells);
  const [columns, homes, held] = [t.columns, t.home, cells].map((row) =>
    row.map((pile) => [...pile]),
  );
  const position = new Position(columns, homes, held);
  const opening = position.piles.record(() => position.sendSafeCardsHome());
  const { verdict, line, positions } = firstToDecide(
    searches.map(
      ({ weights, budget }) =>
        () =>
          bestFirst(position, {
            budget,
            moveCost: weights.move,
            estimate: () => estimate(position, weights),
          }),
    ),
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
