import type { Card, Move, Moves, Policy, Strategy } from '../../authoring';
import { describeWorth } from './display';
import { NOBODY, tripsWorth, worth } from './rules';
import type { Seen, Table } from './rules';
import { valueOf, worthOf, worthWithout } from './worth';

/** The most that the hand could be worth with this card in place of one of its own. */
function worthWith(t: Seen, card: Card): number {
  const [a, b, c, trips] = [t.hand.at(0), t.hand.at(1), t.hand.at(2), tripsWorth(t)];
  return Math.max(
    worthOf(card, b, c, trips),
    worthOf(a, card, c, trips),
    worthOf(a, b, card, trips),
  );
}

/** Leaves the best total, throwing the lowest card among equals. */
function bestDiscard(t: Seen, moves: Moves): Move {
  const merit = (card: Card): number =>
    worthWithout(t.hand, [...t.hand].indexOf(card), tripsWorth(t)) * 100 - valueOf(card);
  return moves.of('discard', moves.cards('discard').best(merit));
}

function drawOrStand(moves: Moves): Move {
  return moves.of(moves.can('pick') ? 'pick' : 'knock');
}

const easy: Policy<Table> = (t, moves) => {
  if (t.phase === 'discarding') return bestDiscard(t, moves);
  const total = worth(t, t.hand);
  if (total >= 25 && t.vars.knocker === NOBODY) return moves.of('knock');
  return worthWith(t, t.discard.top) > total ? moves.of('hit') : drawOrStand(moves);
};

const normal: Policy<Table> = (t, moves) => {
  if (t.phase === 'discarding') return bestDiscard(t, moves);
  const total = worth(t, t.hand);
  const gain = worthWith(t, t.discard.top) - total;
  const enough = Math.min(27, 19 + (1.5 * t.vars.turns) / t.seats);
  if (total + gain === 31) return moves.of('hit');
  if (total >= enough && t.vars.knocker === NOBODY) return moves.of('knock');
  return gain > 2 ? moves.of('hit') : drawOrStand(moves);
};

function explain(t: Seen, command: string, card: Card): string | undefined {
  if (command === 'hit') return `raises your hand to ${worthWith(t, t.discard.top)}`;
  if (command !== 'discard') return undefined;
  const kept = [...t.hand].filter((each) => each !== card);
  return `keeps ${describeWorth(t, kept)}`;
}

export const strategy: Strategy<Table> = { easy, normal, policy: normal, explain };
