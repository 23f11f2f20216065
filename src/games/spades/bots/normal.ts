import type { Card, Policy } from '../../../authoring';
import type { Table } from '../table';
import { soundBid } from './bidding';
import { Position } from './position';
import { rating } from './ratings';

// Shared by every call, to spare playouts the allocation.
const position = new Position();
const rate = (card: Card): number => rating(position, card);

/** A club player: counts cards, reads the bids, covers and attacks nils, and dodges bags. */
export const normal: Policy<Table> = (t, moves) => {
  if (t.phase === 'bidding') return moves.of('bid', soundBid(t));
  position.read(t);
  return moves.of('play', moves.cards('play').best(rate));
};
