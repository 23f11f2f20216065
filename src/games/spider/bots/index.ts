import {
  DOWN,
  DOWN_IN_SUIT,
  KING,
  LinkedPiles,
  NO_CARD,
  cardAt,
  cardsIn,
  runLength,
  suitName,
  suitOf,
  whyUncover,
} from '../../../authoring';
import type {
  Appraisal,
  Card,
  Move,
  Moves,
  Reviewing,
  Situation,
  Strategy,
} from '../../../authoring';
import { beginner } from '../rules';
import type { Seen, Table } from '../rules';
import { playerWith, positionOf, search, solve, usualMoves } from './solver';
import type { Position } from './solver';

/** Looks two or three moves ahead. */
const normal = playerWith(30);

const hard = playerWith(2000);

/** The first card of the run that ends each other column. */
function waitingCards(t: Seen, except: readonly number[]): Card[] {
  const columns = t.columns.filter(({ size }, column) => size > 0 && !except.includes(column));
  return columns.map((pile) => cardAt(pile, runLength(pile, DOWN_IN_SUIT)));
}

function whyMove(t: Seen, from: number, to: number, count: number): string {
  const [source, target] = [t.columns[from], t.columns[to]];
  const card = cardAt(source, count);
  const suit = suitName(suitOf(card));
  const joined = DOWN_IN_SUIT.fits(card, target.top) ? runLength(target, DOWN_IN_SUIT) + count : 0;
  if (joined === KING) return `completes king to ace of ${suit}`;
  if (joined > runLength(source, DOWN_IN_SUIT) && count < source.size) {
    return `makes a run of ${joined} ${suit}`;
  }
  if (target.size === 0 && count < runLength(source, DOWN_IN_SUIT) && t.deck.size > 0) {
    return `fills column ${to + 1}, as dealing a row requires`;
  }
  return whyUncover({ t, column: from, count, builds: DOWN, waiting: waitingCards(t, [from, to]) });
}

const explain: Strategy<Table>['explain'] = (t, command, from, situation, move) => {
  if (command === 'pick') return `brings ten new cards, of the ${t.deck.size} left`;
  if (command !== 'move') return undefined;
  const [to, count] = [1, 2].map((index) => situation.moves.argumentOf(move, index));
  return whyMove(t, from, to, count);
};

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
const review: Reviewing<Table> = {
  unit: 'card',
  appraise,
  evaluate: (t) => DEALT_FACE_DOWN - cardsIn(t.under),
};

export const strategy: Strategy<Table> = { easy: beginner, normal, hard, solve, explain, review };
