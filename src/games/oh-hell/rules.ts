import {
  TRICK_PILES,
  TRICK_VARS,
  defineTable,
  flag,
  int,
  oneOf,
  perSeat,
  suitOf,
  suitVar,
  tricks,
} from '../../authoring';
import type { Choice, Rules, Seat } from '../../authoring';

export const NO_BID = -1;
const MOST_CARDS = 17;

export const table = defineTable({
  seats: [3, 7, 4],
  phases: ['bidding', 'playing'],
  piles: { ...TRICK_PILES, turned: 'faceUp' },
  vars: { ...TRICK_VARS, trumps: suitVar(), bids: perSeat(NO_BID) },
  options: {
    cards: int(10, [1, MOST_CARDS], 'The cards in the first hand, if the pack has enough.'),
    hook: flag(true, 'The dealer may not make the bids add up to the tricks.'),
    scoring: oneOf(['tricks', 'exact'], 'With exact, a missed bid scores nothing for its tricks.'),
    hands: oneOf(['down-up', 'down'], 'Hands shrink to one card and grow again, or only shrink.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;
type Setup = Pick<Seen, 'options' | 'seats'>;

/** One card must be left to turn. */
export const largestHand = (t: Setup): number =>
  Math.min(t.options.cards, Math.floor(51 / t.seats));
export const roundsIn = (t: Setup): number =>
  t.options.hands === 'down' ? largestHand(t) : 2 * largestHand(t) - 1;
export const handSize = (t: Seen): number => 1 + Math.abs(largestHand(t) - t.round);

/** The tricks less the bids so far. */
export const unbid = (t: Seen): number =>
  t.vars.bids.reduce((left, bid) => left - Math.max(0, bid), handSize(t));
export const isHooked = (t: Seen): boolean => t.options.hook && t.turn === t.dealer.seat;
export const needs = (t: Seen, seat: Seat): number => t.vars.bids[seat] - t.vars.tricksWon[seat];

function deal(t: Table): void {
  t.dealEach(handSize(t));
  t.vars.trumps = suitOf(t.deck.deal(t.turned));
  t.say('{You} turn{s} up {card}, for trumps.', t.dealer.seat, t.turned.top);
}

function allowBid(t: Table, bids: Choice<Table>): void {
  bids.between(0, handSize(t), () => `Bid from 0 to ${handSize(t)}, the cards in your hand.`);
  if (isHooked(t))
    bids.except(unbid(t), 'The dealer may not bid {n}: the bids would add up to the tricks.');
}

function bid(t: Table, promised: number): void {
  t.vars.bids[t.turn] = promised;
  if (t.turn === t.dealer.seat) t.phase = 'playing';
  t.nextTurn();
}

function score(t: Table): void {
  for (const seat of t.seatsIn(t.seatAfter(t.dealer.seat))) {
    const [taken, isExact] = [t.vars.tricksWon[seat], needs(t, seat) === 0];
    const points = isExact ? 10 + taken : t.options.scoring === 'tricks' ? taken : 0;
    t.award(seat, points);
    const result = `bid ${t.vars.bids[seat]} ${isExact ? 'and' : 'but'} took ${taken}`;
    t.say(`{You} ${result}: {n:point}.`, seat, points);
  }
  t.endRound();
}

export const rules: Rules<Table> = {
  deal,
  winners: (t) => (t.round >= roundsIn(t) ? t.leaders() : undefined),
  commands: {
    bid: {
      key: 'b',
      phase: 'bidding',
      takes: { min: 0, max: MOST_CARDS },
      ignores: ['trick', 'tricks'],
      help: 'promise to take exactly N tricks',
      says: '{You} bid{s} {n}.',
      allow: allowBid,
      run: bid,
    },
    play: {
      ...tricks({ phase: 'playing', trumps: (t) => t.vars.trumps, claims: true, afterLast: score }),
      key: ['d', 'p'],
    },
  },
};
