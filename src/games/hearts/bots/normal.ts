import type { Card, Move, Moves, Policy } from '../../../authoring';
import type { Table } from '../table';
import { cautiousCards } from './leads';
import { canShoot, moonRating, shouldShoot } from './moon';
import { Position } from './position';
import { cautiousRating } from './ratings';

// Shared by every call, to spare playouts the allocation.
const position = new Position();
const cautiously = (card: Card): number => cautiousRating(position, card);
const forTheMoon = (card: Card): number => moonRating(position, card);

function bestMove(moves: Moves, isShooting: boolean): Move {
  const command = position.isPassing ? 'give' : 'play';
  const legal = moves.cards(command);
  const card = isShooting
    ? legal.best(forTheMoon)
    : cautiousCards(position, legal).best(cautiously);
  return moves.of(command, card);
}

/** A club player: counts cards, guards against the moon, and shoots it when it is nearly sure. */
export const normal: Policy<Table> = (t, moves) => bestMove(moves, shouldShoot(position.read(t)));

/** Plays for the moon until somebody else takes a point. */
export const shooter: Policy<Table> = (t, moves) => bestMove(moves, canShoot(position.read(t)));
