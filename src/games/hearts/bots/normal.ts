import type { Card, Move, Moves, Policy } from '../../../authoring';
import type { Table } from '../table';
import { canShoot, moonRating, shouldShoot } from './moon';
import { Position } from './position';
import { cautiousRating } from './ratings';

// Shared by every call, so that playouts allocate nothing.
const position = new Position();
const cautiously = (card: Card): number => cautiousRating(position, card);
const forTheMoon = (card: Card): number => moonRating(position, card);

function bestMove(moves: Moves, rating: (card: Card) => number): Move {
  const command = position.isPassing ? 'give' : 'play';
  return moves.of(command, moves.cards(command).best(rating));
}

/** A club player: counts cards, guards against the moon, and shoots it when it is nearly sure. */
export const normal: Policy<Table> = (t, moves) =>
  bestMove(moves, shouldShoot(position.read(t)) ? forTheMoon : cautiously);

/** Plays for the moon until somebody else takes a point. */
export const shooter: Policy<Table> = (t, moves) =>
  bestMove(moves, canShoot(position.read(t)) ? forTheMoon : cautiously);
