import {
  ACE,
  KING,
  LinkedPiles,
  NO_CARD,
  Replay,
  bestFirst,
  firstToDecide,
  followPlans,
  rankOf,
  solutionOf,
} from '../../../authoring';
import type {
  Card,
  Move,
  Puzzle,
  SearchResult,
  Solution,
  Thinker,
  World,
} from '../../../authoring';
import type { Table } from '../rules';

/** Piles are numbered: the columns, then the face-down cards of each, the deck and home. */
const COLUMNS = 10;
const FACE_DOWN = COLUMNS;
const DECK = 2 * COLUMNS;
const HOME = DECK + 1;
/** An empty column takes any card, as if it ended in a rank above a king's. */
const GAP = KING + 1;

/** The move that deals a card to each column. */
export const DEAL = 0;

/** Piles are listed from the bottom. An unknown card is `NO_CARD`: nothing moves it or goes on it. */
interface Layout {
  readonly faceUp: readonly (readonly Card[])[];
  readonly faceDown: readonly (readonly Card[])[];
  readonly deck: readonly Card[];
}

/** Spider for the solver. The pack has equal cards, so each is given a number: a `piece`. */
export class Position implements Puzzle {
  readonly piles: LinkedPiles;
  readonly state: Int32Array;
  /** By piece. */
  readonly faces: Card[] = [NO_CARD];
  /** By rank, a bit for each column that ends in it. Worked out afresh by `runMoves`. */
  private readonly endingIn = new Uint16Array(GAP + 1);

  constructor({ faceUp, faceDown, deck }: Layout) {
    const piles = [...faceUp, ...faceDown, deck, []];
    const pieces = piles.map((cards) => cards.map((card) => this.faces.push(card) - 1));
    // Which column is which matters only for what will turn up in it, or be dealt to it.
    const isPlain = (pile: number): boolean =>
      pile < COLUMNS && deck.length + faceDown[pile].length === 0;
    const kinds = piles.map((_, pile) => (isPlain(pile) ? 0 : pile + 1));
    this.piles = new LinkedPiles(pieces, kinds);
    this.state = this.piles.state;
  }

  isWon(): boolean {
    for (let pile = 0; pile <= DECK; pile++) if (this.piles.top(pile) !== NO_CARD) return false;
    return true;
  }

  get hasDeck(): boolean {
    return this.piles.top(DECK) !== NO_CARD;
  }

  get faceDown(): number {
    let count = 0;
    for (let column = 0; column < COLUMNS; column++) count += this.piles.size(FACE_DOWN + column);
    return count;
  }

  /** A row waits for the empty columns to be filled, if there are cards enough to fill them. */
  get mayDeal(): boolean {
    return this.hasDeck && (this.gaps().length === 0 || !this.canFillGaps());
  }

  gaps(): number[] {
    const gaps: number[] = [];
    for (let column = 0; column < COLUMNS; column++) {
      if (this.piles.top(column) === NO_CARD) gaps.push(column);
    }
    return gaps;
  }

  /** Every legal move, but with nothing left to deal one empty column is as good as another. */
  moves(): number[] {
    const moves = this.runMoves(this.hasDeck ? COLUMNS : 1);
    return this.mayDeal ? [...moves, DEAL] : moves;
  }

  /** The moves between columns, using only so many of the empty ones. */
  runMoves(mostGaps: number): number[] {
    const moves: number[] = [];
    const { endingIn } = this;
    endingIn.fill(0);
    for (let column = 0, gaps = 0; column < COLUMNS; column++) {
      const top = this.piles.top(column);
      if (top !== NO_CARD) endingIn[rankOf(this.faces[top])] |= 1 << column;
      else if (gaps++ < mostGaps) endingIn[GAP] |= 1 << column;
    }
    for (let from = 0; from < COLUMNS; from++) this.addRunMoves(from, moves);
    return moves;
  }

  play(move: number): void {
    if (move === DEAL) return this.deal();
    this.piles.play(move);
    this.turnUp(LinkedPiles.from(move));
    this.sendSuitHome(LinkedPiles.to(move));
  }

  private canFillGaps(): boolean {
    let cards = 0;
    for (let pile = 0; pile < DECK && cards < COLUMNS; pile++) cards += this.piles.size(pile);
    return cards >= COLUMNS;
  }

  private addRunMoves(from: number, moves: number[]): void {
    const { piles, faces, endingIn } = this;
    for (let piece = piles.top(from); faces[piece] !== NO_CARD; piece = piles.under(piece)) {
      const places = endingIn[rankOf(faces[piece]) + 1] | endingIn[GAP];
      for (let rest = places; rest !== 0; rest &= rest - 1) {
        moves.push(LinkedPiles.move(piece, from, 31 - Math.clz32(rest & -rest)));
      }
      if (faces[piles.under(piece)] !== faces[piece] + 1) return;
    }
  }

  private deal(): void {
    for (let column = 0; column < COLUMNS; column++) {
      this.piles.transfer(this.piles.top(DECK), DECK, column);
      this.sendSuitHome(column);
    }
  }

  private turnUp(column: number): void {
    const { piles } = this;
    const next = piles.top(FACE_DOWN + column);
    if (next === NO_CARD || piles.top(column) !== NO_CARD) return;
    piles.transfer(next, FACE_DOWN + column, column);
  }

  private sendSuitHome(column: number): void {
    const { piles, faces } = this;
    let piece = piles.top(column);
    if (rankOf(faces[piece]) !== ACE) return;
    while (faces[piles.under(piece)] === faces[piece] + 1) piece = piles.under(piece);
    if (rankOf(faces[piece]) !== KING) return;
    piles.transfer(piece, column, HOME);
    this.turnUp(column);
  }
}

/** What counts against a position. Fitted to the results of `hard`'s own games. */
const COSTS = {
  move: 6,
  /** A column that is not empty. */
  column: 10,
  faceDown: 55,
  /** A card on the next rank up in another suit, or on any other rank. */
  wrongSuit: 25,
  wrongRank: 21,
  /** A first card that is no king, and a king that lies on face-down cards. */
  lowStart: 4,
  kingOverFaceDown: 25,
  /** Times `length * (25 - length)` for each run, so that long runs are better joined than short. */
  run: 0.17,
  /** Having no empty column. */
  noGap: 6,
  /** Each rank from two up that is at the end of no column. */
  missingRank: 2,
  /** Each column whose last card is already known: turning one up now beats doing so later. */
  nothingNew: 20,
};

function estimate(position: Position): number {
  const { piles, faces } = position;
  let cost = COSTS.missingRank * (KING - ACE);
  let ranksSeen = (1 << ACE) | 1;
  let hasGap = false;
  for (let column = 0; column < COLUMNS; column++) {
    const top = piles.top(column);
    const rank = rankOf(faces[top]);
    if (top === NO_CARD) hasGap = true;
    else cost += costOfColumn(position, column);
    if (top === NO_CARD || faces[top] !== NO_CARD) cost += COSTS.nothingNew;
    if (((ranksSeen >> rank) & 1) === 0) cost -= COSTS.missingRank;
    ranksSeen |= 1 << rank;
  }
  return Math.round(hasGap ? cost : cost + COSTS.noGap);
}

function costOfColumn({ piles, faces }: Position, column: number): number {
  const faceDown = piles.size(FACE_DOWN + column);
  let cost = COSTS.column + faceDown * COSTS.faceDown;
  let piece = piles.top(column);
  let length = 1;
  for (let under = piles.under(piece); under !== NO_CARD; under = piles.under(piece)) {
    if (faces[under] !== faces[piece] + 1) {
      cost += costOfRun(length) + costOfBreak(faces[piece], faces[under]);
      length = 0;
    }
    length++;
    piece = under;
  }
  if (rankOf(faces[piece]) !== KING) cost += COSTS.lowStart;
  else if (faceDown > 0) cost += COSTS.kingOverFaceDown;
  return cost + costOfRun(length);
}

function costOfRun(length: number): number {
  return length * (2 * KING - 1 - length) * COSTS.run;
}

function costOfBreak(card: Card, under: Card): number {
  return rankOf(under) === rankOf(card) + 1 ? COSTS.wrongSuit : COSTS.wrongRank;
}

type Stage = Pick<SearchResult, 'line' | 'positions'>;

/** More than any one move can change the estimate by. */
const UNFILLED_GAP = 400;
/** How much longer to look before giving up. */
const LAST_EFFORT = 20;

/**
 * What to do next: improve the position; failing that, deal; with no deck, do whatever wins or
 * turns up a card. An empty line gives up. The position is left as it was.
 */
export function nextStage(position: Position, budget: number): Stage {
  const first = search(position, budget, { moves: () => usualMoves(position) });
  if (first.line.length > 0) return first;
  const { line, positions } = (position.hasDeck ? fillAndDeal : lastEffort)(position, budget);
  return { line, positions: first.positions + positions };
}

export function usualMoves(position: Position): number[] {
  return position.runMoves(1).filter((move) => !isIdle(move, position));
}

/** Splitting a run is of use only to lengthen another, and moving a whole column aside of none. */
function isIdle(move: number, { piles, faces }: Position): boolean {
  const piece = LinkedPiles.card(move);
  const [under, onto] = [piles.under(piece), piles.top(LinkedPiles.to(move))];
  if (under !== NO_CARD) return faces[under] === faces[piece] + 1 && faces[onto] !== faces[under];
  return onto === NO_CARD && piles.top(FACE_DOWN + LinkedPiles.from(move)) === NO_CARD;
}

function fillAndDeal(position: Position, budget: number): Stage {
  const start = position.state.slice();
  const gaps = (): number => position.gaps().length * UNFILLED_GAP;
  const line: number[] = [];
  let positions = 0;
  while (!position.mayDeal) {
    const found = search(position, budget, { moves: () => position.runMoves(1) }, gaps);
    positions += found.positions;
    if (found.line.length === 0) break;
    for (const move of found.line) position.play(move);
    line.push(...found.line);
  }
  if (position.mayDeal) line.push(DEAL);
  position.state.set(start);
  return { line, positions };
}

function lastEffort(position: Position, budget: number): Stage {
  const faceDown = position.faceDown;
  const { verdict, line, positions } = search(position, budget * LAST_EFFORT, {
    isWon: () => position.isWon() || position.faceDown < faceDown,
  });
  return { line: verdict === 'won' ? line : [], positions };
}

/** `changes` narrows the moves or sets a nearer goal. With none, the search is complete. */
export function search(
  position: Position,
  budget: number,
  changes: Partial<Puzzle> = {},
  extraCost: () => number = () => 0,
): SearchResult {
  const puzzle: Puzzle = {
    state: position.state,
    moves: () => position.moves(),
    play: (move) => position.play(move),
    isWon: () => position.isWon(),
    ...changes,
  };
  const cost = (): number => estimate(position) + extraCost();
  return bestFirst(puzzle, { budget, moveCost: COSTS.move, estimate: cost });
}

/** Enough to decide most endings. No earlier position is small enough to search completely. */
const COMPLETE_SEARCH = 30_000;
/** For each stage of a game. Each budget leads to a different game. */
const STAGE_BUDGETS = [300, 500, 1000, 1500, 2000, 3000, 5000];
/** No further game is begun once this many positions have been met. */
const ALLOWANCE = 400_000;

/** With every card known. */
function decide(position: Position): SearchResult {
  let spent = 0;
  const attempt = (budget: number) => (): SearchResult => {
    if (spent > ALLOWANCE) return { verdict: 'unknown', line: [], positions: 0 };
    const result = playOut(position, budget);
    spent += result.positions;
    return result;
  };
  return firstToDecide([() => search(position, COMPLETE_SEARCH), ...STAGE_BUDGETS.map(attempt)]);
}

/** Plays one game, stage by stage. Losing it proves nothing. */
function playOut(position: Position, budget: number): SearchResult {
  const start = position.state.slice();
  const line: number[] = [];
  let positions = 0;
  while (!position.isWon()) {
    const stage = nextStage(position, budget);
    positions += stage.positions;
    if (stage.line.length === 0) break;
    for (const move of stage.line) position.play(move);
    line.push(...stage.line);
  }
  const verdict = position.isWon() ? 'won' : 'unknown';
  position.state.set(start);
  return { verdict, line, positions };
}

/** `faceOf` is asked about each card that is face down or in the deck. */
export function positionOf(t: Table, faceOf: (card: Card) => Card): Position {
  return new Position({
    faceUp: t.columns.map((pile) => [...pile]),
    faceDown: t.under.map((pile) => [...pile].map(faceOf)),
    deck: [...t.deck].map(faceOf),
  });
}

function movesOf(line: readonly number[], position: Position, replay: Replay<Table>): Move[] {
  for (const move of line) {
    const [{ from, to, count }] = position.piles.record(() => position.play(move));
    if (move === DEAL) replay.play('pick');
    else replay.play('move', from, to, count);
  }
  return replay.moves;
}

/** Plans with the cards that are face up, meeting about `budget` positions each time. */
export function playerWith(budget: number): Thinker<Table> {
  return followPlans<Table>(() => (world) => {
    const position = positionOf(world.table, () => NO_CARD);
    const { line, positions } = nextStage(position, budget);
    return { moves: movesOf(line, position, new Replay(world, { asPlan: true })), positions };
  });
}

export function solve(world: World<Table>): Solution {
  const position = positionOf(world.table, (card) => card);
  const { verdict, line } = decide(position);
  return solutionOf(verdict, () => movesOf(line, position, new Replay(world)));
}
