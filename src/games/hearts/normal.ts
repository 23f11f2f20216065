import type { Card, Move, Moves, Policy } from '../../authoring';
import { cautiousMerit } from './merits';
import { boldMerit, canShoot, shouldShoot } from './moon';
import { Outlook } from './outlook';
import type { Table } from './rules';

// Shared by every call, so that playouts allocate nothing.
const outlook = new Outlook();
const cautiously = (card: Card): number => cautiousMerit(outlook, card);
const boldly = (card: Card): number => boldMerit(outlook, card);

function bestMove(moves: Moves, merit: (card: Card) => number): Move {
  const command = outlook.isPassing ? 'give' : 'play';
  return moves.of(command, moves.cards(command).best(merit));
}

/** A club player: counts cards, guards against the moon, and shoots it when it is nearly sure. */
export const normal: Policy<Table> = (t, moves) =>
  bestMove(moves, shouldShoot(outlook.read(t)) ? boldly : cautiously);

/** Plays for the moon until somebody else takes a point. */
export const shooter: Policy<Table> = (t, moves) =>
  bestMove(moves, canShoot(outlook.read(t)) ? boldly : cautiously);
