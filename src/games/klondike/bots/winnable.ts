// A save is a seed, so a seed must find the same deal in every release. Nothing here may change,
// and it uses none of the solver's pruning or ordering, which may.

import { depthFirst } from '../../../authoring';
import type { Card } from '../../../authoring';
import { Position, Source, cardIn, goesHome, indexIn, sortByMerit, sourceOf } from './position';
import type { Drawing, Layout, Move } from './position';

const BUDGET = 5000;
const COLUMNS = 7;

/** Whether the game that a deck deals, from its top card down, is soon seen to be won. */
export function isWinnable(cards: readonly Card[], drawing: Drawing): boolean {
  return isWonPlainly(new Position(dealOf([...cards], drawing)));
}

function dealOf(deck: Card[], drawing: Drawing): Layout {
  const columns = Array.from({ length: COLUMNS }, (): Card[] => []);
  for (let row = 0; row < COLUMNS; row++) {
    for (const column of columns.slice(row)) column.push(...deck.splice(0, 1));
  }
  const faceDown = columns.map((cards) => cards.slice(0, -1));
  const faceUp = columns.map((cards) => cards.slice(-1));
  return { ...drawing, faceDown, faceUp, homes: [0, 0, 0, 0], waste: [], deck };
}

/** Without taking a card back from home. */
function isWonPlainly(position: Position): boolean {
  const isForward = (move: Move): boolean => sourceOf(move) !== Source.Home;
  const puzzle = {
    state: position.state,
    moves: () => sortByMerit(position.legalMoves().filter(isForward), precedenceOf),
    play: (move: Move) => position.play(move),
    isWon: () => position.isWon(),
  };
  return depthFirst(puzzle, BUDGET).verdict === 'won';
}

/**
 * Base cards, then cards from runs, then the talon in its order; of a card's two moves, the one
 * home. No two are equal, so the order in which they were listed makes no difference.
 */
function precedenceOf(move: Move): number {
  const source = sourceOf(move);
  const place = source === Source.Talon ? -indexIn(move) : cardIn(move);
  return 2 * (place + (source === Source.Base ? 64 : 0)) + Number(goesHome(move));
}
