import { LinkedPiles, NO_CARD, cardsIn } from '../../../authoring';
import type { Appraisal, Move, Moves, Reviewing, Situation } from '../../../authoring';
import type { Table } from '../table';
import { positionOf } from './plans';
import type { Position } from './position';
import { search, usualMoves } from './stages';

const DEALT_FACE_DOWN = 44;
const BUDGET = 200;
/** Added to the estimate for each face-down card, so that nothing else outweighs one. */
const EACH_FACE_DOWN = 150;

/** Makes the move, and then turns up as many cards as those in view allow. A deal ends that. */
function turnUpAfter(move: Move, moves: Moves, position: Position): void {
  if (moves.commandOf(move) !== 'move') return;
  const [from, to, count] = [0, 1, 2].map((index) => moves.argumentOf(move, index));
  let piece = position.piles.top(from);
  for (let depth = 1; depth < count; depth++) piece = position.piles.under(piece);
  position.play(LinkedPiles.move(piece, from, to));
  const faceDown = (): number => position.faceDown * EACH_FACE_DOWN;
  const { line } = search(position, BUDGET, { moves: () => usualMoves(position) }, faceDown);
  for (const each of line) position.play(each);
}

function appraise({ moves, imagine }: Situation<Table>, choices: readonly Move[]): Appraisal[] {
  const { table } = imagine();
  return choices.map((move) => {
    const position = positionOf(table, () => NO_CARD);
    turnUpAfter(move, moves, position);
    return { mean: DEALT_FACE_DOWN - position.faceDown };
  });
}

/** The solver can prove little before the ending, so a move is priced by the cards it lets turn up. */
export const review: Reviewing<Table> = {
  unit: 'card',
  appraise,
  evaluate: (t) => DEALT_FACE_DOWN - cardsIn(t.under),
};
