import { NO_CARD } from '../../authoring';
import type { Card, Rules, Seat } from '../../authoring';
import { announceWhoIsOut, handsShown, whoHasThirtyOne } from './narration';
import { worthAt } from './scoring';
import { NOBODY } from './table';
import type { Table } from './table';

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
