import { LinkedPiles, NO_CARD, bestFirst } from '../../../authoring';
import type { Puzzle, SearchResult } from '../../../authoring';
import { COSTS, estimate } from './estimate';
import { DEAL, FACE_DOWN } from './position';
import type { Position } from './position';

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
