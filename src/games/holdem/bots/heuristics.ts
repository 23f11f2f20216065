import { canRaise, costOfCall, raiseTotal, seatsInHand } from '../../../authoring';
import type { Move, Moves, Seat } from '../../../authoring';
import type { Seen } from '../table';
import type { Holding } from './holdings';

export function holdingOf({ hand }: Seen): Holding {
  return [hand.at(0), hand.at(1)];
}

export function opponentsOf(t: Seen): Seat[] {
  return seatsInHand(t).filter((seat) => seat !== t.seat);
}

/** A seat's total for this street if it went all in. */
export function mostFrom({ vars }: Seen, seat: Seat): number {
  return vars.bets[seat] + vars.stacks[seat];
}

/** The most that any opponent could put in on this street. */
export function mostAgainst(t: Seen): number {
  return Math.max(...opponentsOf(t).map((seat) => mostFrom(t, seat)));
}

/** The chips that the seat to act would be playing for once it had added these, its own included. */
export function potAfter(t: Seen, added: number): number {
  const reach = t.vars.staked[t.seat] + added;
  return t.vars.staked.reduce((pot, staked) => pot + Math.min(staked, reach), added);
}

/** The chance of winning at which a call breaks even. */
export function potOdds(t: Seen): number {
  return costOfCall(t) / potAfter(t, costOfCall(t));
}

/** The mover's total for this street, after a move. */
export function totalOf(t: Seen, moves: Moves, move: Move): number {
  const command = moves.commandOf(move);
  if (command === 'raise') return moves.argumentOf(move);
  if (command === 'allin') return mostFrom(t, t.seat);
  return t.vars.bets[t.seat] + (command === 'call' ? costOfCall(t) : 0);
}

export function checkOrFold(moves: Moves): Move {
  return moves.of(moves.can('check') ? 'check' : 'fold');
}

export function checkOrCall(moves: Moves): Move {
  return moves.of(moves.can('check') ? 'check' : 'call');
}

export function raiseTo(t: Seen, moves: Moves, total: number): Move {
  return total === mostFrom(t, t.seat) ? moves.of('allin') : moves.of('raise', total);
}

export function raiseOrCall(t: Seen, moves: Moves, shareOfPot: number): Move {
  return canRaise(t) ? raiseTo(t, moves, raiseTotal(t, shareOfPot)) : checkOrCall(moves);
}
