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
import { COLUMNS, DEAL, FACE_DOWN, Position } from './position';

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
