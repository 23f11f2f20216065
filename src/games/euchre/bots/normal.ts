import { CardCounter, meritOf, sameTeam } from '../../../authoring';
import type { Card, Policy } from '../../../authoring';
import { rankingAt } from '../scoring';
import type { Seen, Table } from '../table';
import { soundCall } from './calling';
import { bestDiscard } from './hand-value';

/** What it is worth to lead a trump: to the maker, to the maker's partner and to a defender. */
const MAKERS_LEAD = 0.19;
const PARTNERS_LEAD = 0.26;
const DEFENDERS_LEAD = -0.41;
/** Added for each trump in the hand, and for holding the best one. */
const PER_TRUMP = 0.15;
const BEST_TRUMP = 0.3;

export function countCards(t: Seen, counter = new CardCounter()): CardCounter {
  return counter.read(t, rankingAt(t), t.upcard.size > 0 ? t.upcard : t.buried[t.seat]);
}

function trumpLead(t: Seen, counter: CardCounter, card: Card): number {
  const { maker, trumps, tricks } = t.vars;
  const holding = PER_TRUMP * counter.length(trumps) + (counter.above(card) === 0 ? BEST_TRUMP : 0);
  if (t.seat === maker) return MAKERS_LEAD + holding;
  return holding + (!sameTeam(t, t.seat, maker) ? DEFENDERS_LEAD : tricks < 2 ? PARTNERS_LEAD : 0);
}

function rating(t: Seen, counter: CardCounter, card: Card): number {
  const isTrumpLead = counter.isLeading && counter.ranking.isTrump(card);
  return meritOf(counter, card) + (isTrumpLead ? trumpLead(t, counter, card) : 0);
}

// Shared by every call, to spare playouts the allocation.
const counter = new CardCounter();

/** A club player: weighs its hand and its seat, counts cards, and draws trumps for the makers. */
export const normal: Policy<Table> = (t, moves) => {
  if (t.phase === 'discarding')
    return moves.of('discard', bestDiscard(t.hand.toSet(), t.vars.trumps));
  if (t.phase !== 'playing') return soundCall(t, moves);
  countCards(t, counter);
  return moves.of(
    'play',
    moves.cards('play').best((card) => rating(t, counter, card)),
  );
};
