// When to shoot the moon, and how good each card is for it.

import { HEARTS, suitOf } from '../../../authoring';
import type { Card, Move, Moves, Policy } from '../../../authoring';
import { beats, isPoint } from '../rules';
import type { Table } from '../rules';
import { Position } from './position';
import { cautiousCards, cautiousRating } from './ratings';

/** Until about the fourth trick, everyone is likely to follow suit. */
const EARLY = 0.2;

/** Whether nobody else has taken a point. */
export function canShoot(p: Position): boolean {
  return p.taken === 0 || p.soleTaker === p.seat;
}

/** Whether the moon is so near that even a cautious player goes for it. */
export function shouldShoot(p: Position): boolean {
  if (p.soleTaker !== p.seat || p.losers(HEARTS) > 0) return false;
  let losers = 0;
  for (let suit = 0; suit < 4; suit++) losers += p.losers(suit);
  return losers <= (p.taken >= 13 ? 2 : 1);
}

export function moonRating(p: Position, card: Card): number {
  if (p.isPassing) return giving(p, card);
  if (p.isLeading) return leading(p, card);
  return beats(card, p.best) ? winning(p, card) : losing(p, card);
}

/** Hearts that would lose a trick go first, then the low cards of weak suits. */
function giving(p: Position, card: Card): number {
  const suit = suitOf(card);
  return (p.losers(suit) / p.length(suit)) * (suit === HEARTS ? 3 : 1) - p.height(card);
}

/** Loses what must be lost while no points are likely to fall, and then leads from the top. */
function leading(p: Position, card: Card): number {
  const suit = suitOf(card);
  const isSolid = p.losers(suit) === 0;
  if (p.isHighest(card))
    return (isSolid ? 3 : 2) + p.length(suit) / 20 - (suit === HEARTS ? 0.5 : 0);
  if (isPoint(card)) return p.height(card) - 2;
  return !isSolid && p.chanceOfDiscard(suit) < 0.25 ? 4 - p.height(card) : p.height(card);
}

/** Saves its high cards while no points are in danger, and when last wins as cheaply as it can. */
function winning(p: Position, card: Card): number {
  const mustWin = p.atStake > 0 || p.lateness > EARLY;
  if (!mustWin) return -p.height(card);
  return p.behind === 0 ? 3 - p.height(card) : 3 + p.height(card);
}

function losing(p: Position, card: Card): number {
  const worth = (isPoint(card) ? 10 : 0) + (p.isHighest(card) ? 1 : p.height(card));
  return p.losers(suitOf(card)) / 2 - worth;
}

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
