import { NO_CARD, defineTable, flag, int, oneOf } from '../../authoring';
import type { Card, ReadonlyPile, Rules, Seat } from '../../authoring';
import { worthOf } from './worth';

export const NOBODY = -1;
const TURN_LIMIT = 200;

export const table = defineTable({
  seats: [2, 9],
  phases: ['drawing', 'discarding'],
  piles: { discard: 'faceUp' },
  vars: { knocker: NOBODY, taken: NO_CARD, turns: 0 },
  options: {
    lives: int(3, [1, 20], 'The lives that each player starts with.'),
    trips: oneOf(['off', '30', '30.5'], 'What three of a kind is worth.'),
    'free-ride': flag(false, 'At zero lives you play on, until you lose once more.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

export function tripsWorth({ options }: Seen): number {
  return options.trips === 'off' ? 0 : Number(options.trips);
}

export function worth(t: Seen, hand: ReadonlyPile): number {
  return worthOf(hand.at(0), hand.at(1), hand.at(2), tripsWorth(t));
}

function deal(t: Table): void {
  t.dealEach(3);
  t.deck.deal(t.discard);
  if (t.hands.some((hand) => hand.size > 0 && worth(t, hand) === 31)) showThirtyOne(t);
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
  if (worth(t, t.hand) === 31) showThirtyOne(t);
  else endTurn(t);
}

function knock(t: Table): void {
  if (t.vars.knocker === NOBODY) {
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
  else if (t.vars.knocker !== NOBODY) return;
  else if (t.deck.size === 0) abandon(t, 'The deck has run out with no knock: the round is void.');
  else if (t.vars.turns >= TURN_LIMIT) abandon(t, 'The round has gone on too long, and is void.');
}

function abandon(t: Table, why: string): void {
  showHands(t);
  t.say(why);
  t.endRound();
}

/** Returns the worth of each seat's hand. */
function showHands(t: Table): number[] {
  return t.hands.map((hand, seat) => {
    if (t.out[seat]) return Infinity;
    hand.turnUp();
    t.say('{You} {have|has} {n}.', seat, worth(t, hand));
    return worth(t, hand);
  });
}

function showThirtyOne(t: Table): void {
  t.say('Thirty-one! Everyone without it loses a life.');
  const worths = showHands(t);
  loseLives(t, (seat) => (worths[seat] < 31 ? 1 : 0));
}

function showdown(t: Table): void {
  const { knocker } = t.vars;
  const worths = showHands(t);
  const lowest = t.seatsIn().filter((seat) => worths[seat] === Math.min(...worths));
  const knockerLoses = lowest.length === 1 ? 2 : 0;
  if (lowest.includes(knocker)) {
    const outcome = knockerLoses
      ? '{are|is} lowest alone: that costs double'
      : 'tied: that is safe';
    t.say(`{You} knocked and ${outcome}.`, knocker);
  }
  loseLives(t, (seat) => (!lowest.includes(seat) ? 0 : seat === knocker ? knockerLoses : 1));
}

function loseLives(t: Table, lossOf: (seat: Seat) => number): void {
  const spare = t.options['free-ride'] ? 1 : 0;
  const goesOut = (seat: Seat): boolean => lossOf(seat) >= t.scores[seat] + spare;
  t.endRound();
  if (t.seatsIn().every(goesOut))
    return t.say('That would put everyone out: the round is replayed.');
  for (const seat of t.seatsIn().filter(lossOf)) {
    t.out[seat] = goesOut(seat);
    t.say('{You} lose{s} {n:life/lives}.', seat, lossOf(seat));
    t.award(seat, -Math.min(lossOf(seat), t.scores[seat]));
    if (t.out[seat]) t.say('{You} {are|is} out.', seat);
    else if (t.scores[seat] === 0) t.say('{You} {are|is} on a free ride.', seat);
  }
}

export const rules: Rules<Table> = {
  deal,
  startingScore: (options) => options.lives,
  winners: (t) => (t.seatsIn().length === 1 ? t.seatsIn() : undefined),
  commands: {
    hit: {
      key: 'h',
      phase: 'drawing',
      help: 'hit me with another card (the face-up one)',
      says: '{You} take{s} a hit.',
      run: hit,
    },
    pick: {
      key: 'p',
      phase: 'drawing',
      help: 'pick a card from the top of the deck',
      allow: (t, choice) => choice.require(t.deck.size > 0, 'The deck is empty.'),
      run: pick,
    },
    discard: {
      key: 'd',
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
