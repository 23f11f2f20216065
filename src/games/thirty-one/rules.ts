import {
  NO_CARD,
  NO_SEAT,
  SUITS,
  cardVar,
  defineTable,
  flag,
  int,
  listOf,
  oneOf,
  rankOf,
  seatVar,
  suitName,
  suitOf,
} from '../../authoring';
import type { Card, Rules, Seat, Suit } from '../../authoring';

export const table = defineTable({
  seats: [2, 9],
  phases: ['drawing', 'discarding'],
  piles: { discard: 'faceUp' },
  vars: { knocker: seatVar(), taken: cardVar(), turns: 0 },
  options: {
    lives: int(3, [1, 20], 'The lives that each player starts with.'),
    trips: oneOf(['off', '30', '30.5'], 'What three of a kind is worth.'),
    'free-ride': flag(false, 'At zero lives you play on, until you lose once more.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

const TURN_LIMIT = 200;

function deal(t: Table): void {
  t.dealEach(3);
  t.deck.deal(t.discard);
  for (let seat = 0; seat < t.seats && !t.roundOver; seat++) {
    if (!t.out[seat] && worthAt(t, seat) === 31) showThirtyOne(t, seat);
  }
}

function hit(t: Table): void {
  t.vars.taken = t.discard.deal(t.hand);
  t.phase = 'discarding';
}

function pick(t: Table): void {
  t.say('{You} pick{s} {card} from the deck.', t.turn, t.deck.deal(t.hand));
  t.vars.taken = NO_CARD;
  t.phase = 'discarding';
}

function discard(t: Table, card: Card): void {
  t.hand.move(card, t.discard);
  if (worthAt(t, t.turn) === 31) showThirtyOne(t, t.turn);
  else endTurn(t);
}

function knock(t: Table): void {
  if (t.vars.knocker === NO_SEAT) {
    t.vars.knocker = t.turn;
    t.say('{You} knock{s}. Everyone else gets one more turn.');
  } else t.say('{You} stand{s} pat.');
  endTurn(t);
}

function endTurn(t: Table): void {
  t.phase = 'drawing';
  t.nextTurn();
  t.vars.turns++;
  if (t.turn === t.vars.knocker) showdown(t);
  else if (t.vars.knocker !== NO_SEAT) return;
  else if (t.deck.size === 0) abandon(t, 'The deck has run out with no knock: the round is void.');
  else if (t.vars.turns >= TURN_LIMIT) abandon(t, 'The round has gone on too long, and is void.');
}

function abandon(t: Table, why: string): void {
  t.say(why);
  showHands(t);
}

function showHands(t: Table): void {
  for (let seat = 0; seat < t.seats; seat++) t.hands[seat].turnUp();
  t.say(handsShown);
  t.endRound();
}

function showThirtyOne(t: Table, holder: Seat): void {
  t.say(whoHasThirtyOne, holder);
  showHands(t);
  for (let seat = 0; seat < t.seats; seat++) {
    if (!t.out[seat] && worthAt(t, seat) < 31) loseLives(t, seat, 1);
  }
  announceWhoIsOut(t);
}

/** Somebody is always safe, since a knocker who ties is: no round can put everyone out. */
function showdown(t: Table): void {
  const { knocker } = t.vars;
  const knocked = worthAt(t, knocker);
  const lowest = lowestAgainst(t, knocker);
  showHands(t);
  if (knocked < lowest) {
    t.say('{You} knocked but {are|is} lowest, with {n}, and lose{s} two lives.', knocker, knocked);
    loseLives(t, knocker, 2);
  } else {
    for (let seat = 0; seat < t.seats; seat++) {
      if (seat === knocker || t.out[seat] || worthAt(t, seat) > lowest) continue;
      t.say('{You} {are|is} lowest, with {n}, and lose{s} a life.', seat, lowest);
      loseLives(t, seat, 1);
    }
  }
  if (knocked === lowest) t.say('{You} tie{s}, but a knocker who ties is safe.', knocker);
  announceWhoIsOut(t);
}

function lowestAgainst(t: Table, knocker: Seat): number {
  let lowest = 31;
  for (let seat = 0; seat < t.seats; seat++) {
    if (seat !== knocker && !t.out[seat]) lowest = Math.min(lowest, worthAt(t, seat));
  }
  return lowest;
}

function loseLives(t: Table, seat: Seat, lives: number): void {
  const spare = t.options['free-ride'] ? 1 : 0;
  t.out[seat] = lives >= t.scores[seat] + spare;
  t.award(seat, -Math.min(lives, t.scores[seat]));
}

export const rules: Rules<Table> = {
  deal,
  startingScore: (options) => options.lives,
  winners: (t) => (t.seatsIn().length === 1 ? t.seatsIn() : undefined),
  commands: {
    hit: {
      key: 'h',
      ignores: ['me'],
      phase: 'drawing',
      help: 'hit me with another card (the face-up one)',
      says: '{You} take{s} a hit.',
      run: hit,
    },
    pick: {
      key: ['p', 'draw'],
      phase: 'drawing',
      help: 'pick a card from the top of the deck',
      allow: (t, choice) => choice.require(t.deck.size > 0, 'The deck is empty.'),
      run: pick,
    },
    discard: {
      key: ['d', 'throw'],
      phase: 'discarding',
      takes: 'card',
      help: 'discard card C from my hand',
      says: '{You} discard{s} {card}',
      allow: (t, choice) => choice.except(t.vars.taken, "You just took {card}: it can't go back."),
      run: discard,
    },
    knock: {
      key: 'k',
      phase: 'drawing',
      help: 'knock instead of drawing (after a knock: stand pat)',
      run: knock,
    },
  },
};

// What a hand is worth.

/** By rank, from the ace at 1. */
const VALUES = [0, 11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10];

export function valueOf(card: Card): number {
  return VALUES[rankOf(card)];
}

function totalIn(suit: Suit, card: Card): number {
  return +(suitOf(card) === suit) * valueOf(card);
}

/** What three cards are worth: their best one-suit total, or `trips` for three of a kind. */
export function worthOf(a: Card, b: Card, c: Card, trips: number): number {
  const withA = valueOf(a) + totalIn(suitOf(a), b) + totalIn(suitOf(a), c);
  const withB = valueOf(b) + totalIn(suitOf(b), c);
  const isTrips = rankOf(a) === rankOf(b) && rankOf(b) === rankOf(c);
  return Math.max(withA, withB, valueOf(c), isTrips ? trips : 0);
}

export function tripsWorth({ options: { trips } }: Seen): number {
  if (trips === 'off') return 0;
  return trips === '30' ? 30 : 30.5;
}

/** What a seat's three cards are worth. */
export function worthAt(t: Seen, seat: Seat): number {
  const hand = t.hands[seat];
  return worthOf(hand.at(0), hand.at(1), hand.at(2), tripsWorth(t));
}

export function worthOfThree(t: Seen, [a, b, c]: readonly Card[]): number {
  return worthOf(a, b, c, tripsWorth(t));
}

/** The suit in which these cards add up to most. */
export function bestSuit(cards: readonly Card[]): Suit {
  const totals = SUITS.map((suit) => cards.reduce((sum, card) => sum + totalIn(suit, card), 0));
  return totals.indexOf(Math.max(...totals));
}

// At a round's end seats share a sentence, so that nine take no more lines than two.

/** The seats that were dealt in, whether or not the round has put them out. */
function players(t: Table): Seat[] {
  return t.hands.filter((hand) => hand.size > 0).map((hand) => hand.seat);
}

/** "Robin is out." or "You and Robin are out." A lone seat must be the one that `say` is given. */
function sentence(seats: readonly Seat[], verb: string, verbForOne: string, rest: string): string {
  if (seats.length === 1) return `{You} {${verb}|${verbForOne}} ${rest}`;
  const names = seats.map((seat, i) => `{${i === 0 ? 'Seat' : 'seat'}:${seat}}`);
  return `${listOf(names)} ${verb} ${rest}`;
}

function handsShown(t: Table): string {
  const bestFirst = players(t).sort((a, b) => worthAt(t, b) - worthAt(t, a));
  return `Hands: ${bestFirst.map((seat) => `{seat:${seat}} ${worthAt(t, seat)}`).join(', ')}.`;
}

function whoHasThirtyOne(t: Table): string {
  const holders = players(t).filter((seat) => worthAt(t, seat) === 31);
  const others = players(t).filter((seat) => !holders.includes(seat));
  const cost = others.length === 0 ? 'Nobody loses a life.' : 'Everyone without it loses a life.';
  return sentence(holders, 'have', 'has', `thirty-one! ${cost}`);
}

function hasJustGoneOut(t: Table, seat: Seat): boolean {
  return t.out[seat] && t.hands[seat].size > 0;
}

function startsFreeRide(t: Table, seat: Seat): boolean {
  return !t.out[seat] && t.scores[seat] === 0 && t.points[seat] < 0;
}

function whoIsOut(t: Table): string {
  const seats = players(t).filter((seat) => hasJustGoneOut(t, seat));
  return sentence(seats, 'are', 'is', 'out.');
}

function whoRidesFree(t: Table): string {
  const seats = players(t).filter((seat) => startsFreeRide(t, seat));
  return sentence(seats, 'are', 'is', 'on a free ride: one more loss means out.');
}

function announceWhoIsOut(t: Table): void {
  let out: Seat | undefined;
  let riding: Seat | undefined;
  for (let seat = 0; seat < t.seats; seat++) {
    if (hasJustGoneOut(t, seat)) out = seat;
    if (startsFreeRide(t, seat)) riding = seat;
  }
  if (out !== undefined) t.say(whoIsOut, out);
  if (riding !== undefined) t.say(whoRidesFree, riding);
}

/** "26 in spades" */
export function describeWorth(t: Seen, [a, b, c]: readonly Card[]): string {
  const worth = worthOf(a, b, c, tripsWorth(t));
  const isTrips = worth === tripsWorth(t) && rankOf(a) === rankOf(b) && rankOf(b) === rankOf(c);
  return `${worth} ${isTrips ? 'for three of a kind' : `in ${suitName(bestSuit([a, b, c]))}`}`;
}
