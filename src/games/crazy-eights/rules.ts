import {
  CLUBS,
  CardSet,
  RANKS,
  SUITS,
  defineTable,
  int,
  oneOf,
  pipsOf,
  rankOf,
  suitName,
  suitOf,
  suitVar,
} from '../../authoring';
import type { Card, Choice, Hand, Rank, Rules, Suit } from '../../authoring';

export const table = defineTable({
  seats: [2, 7],
  phases: ['playing', 'naming'],
  piles: { discard: 'faceUp' },
  vars: { suit: suitVar(CLUBS), mayPass: false, blocked: 0 },
  options: {
    target: int((seats) => 50 * seats, [1, 5000], 'The score that wins: usually 50 per player.'),
    draw: oneOf(['until-playable', 'one'], 'How many cards you may pick in one turn.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

export const EIGHTS = CardSet.rank(8);

const BLOCKED = 'Nobody can play. The lowest hand scores its difference to each other hand.';
const matching = (rank: Rank, suit: Suit): CardSet => CardSet.rank(rank).or(CardSet.suit(suit));
/** By the top card's rank, less one, and the suit in force. */
const PLAYABLE = RANKS.map((rank) => SUITS.map((suit) => matching(rank, suit).or(EIGHTS)));

const handSize = (t: Seen): number => (t.seats === 2 ? 7 : 5);
export const playable = (t: Seen): CardSet => PLAYABLE[rankOf(t.discard.top) - 1][t.vars.suit];
const mismatch = (t: Seen): string =>
  `{Card} doesn't match. Play ${suitName(t.vars.suit)}, the top card's rank, or an eight.`;

function deal(t: Table): void {
  t.dealEach(handSize(t));
  while (EIGHTS.has(t.deck.deal(t.discard))) {
    t.say('{Card} is turned up, and buried at the bottom of the deck.', t.turn, t.discard.top);
    t.discard.moveUnder(t.discard.top, t.deck);
  }
  t.vars.suit = suitOf(t.discard.top);
}

function play(t: Table, card: Card): void {
  t.hand.move(card, t.discard);
  t.vars.blocked = 0;
  if (t.hand.size === 0) score(t, '{You} {go|goes} out.');
  else if (EIGHTS.has(card)) t.phase = 'naming';
  else endTurn(t, suitOf(card));
}

function allowPick(t: Table, choice: Choice<Table>): void {
  choice.require(t.deck.size > 0, 'The deck is empty.');
  choice.require(!t.vars.mayPass, 'You have picked your one card: now play or pass.');
}

function pick(t: Table): void {
  t.say('{You} pick{s} {card} from the deck.', t.turn, t.deck.deal(t.hand));
  t.vars.mayPass = t.options.draw === 'one';
}

function allowPass(t: Table, choice: Choice<Table>): void {
  choice.require(t.vars.mayPass || t.deck.size === 0, "You can't pass yet: play or pick a card.");
  if (!t.vars.mayPass && t.deck.size === 0) choice.lacking(playable(t), 'You must play a card.');
}

function pass(t: Table): void {
  if (!t.vars.mayPass && ++t.vars.blocked === t.seats) score(t, BLOCKED);
  else endTurn(t, t.vars.suit);
}

function endTurn(t: Table, suit: Suit): void {
  t.vars.suit = suit;
  t.vars.mayPass = false;
  t.phase = 'playing';
  t.nextTurn();
}

/** The lowest hand scores its difference to each other hand. Going out is having a hand of 0. */
function score(t: Table, why: string): void {
  t.say(why);
  t.endRound();
  const costs = t.hands.map((hand) => showHand(t, hand));
  const winner = costs.indexOf(Math.min(...costs));
  if (winner !== costs.lastIndexOf(costs[winner])) return t.say('A tie for lowest: nobody scores.');
  for (const cost of costs) t.award(winner, cost - costs[winner]);
  t.say('{You} score{s} {n:point}.', winner, t.points[winner]);
}

function showHand(t: Table, hand: Hand): number {
  hand.turnUp();
  if (hand.size > 0) t.say('{You} {are|is} left with {n:point}.', hand.seat, hand.sum(costOf));
  return hand.sum(costOf);
}

export const rules: Rules<Table> = {
  deal,
  winners: (t) => (t.reached(t.options.target) ? t.leaders() : undefined),
  commands: {
    play: {
      key: ['d', 'discard'],
      phase: 'playing',
      takes: 'card',
      help: 'play card C (with an eight, name a suit too: d 8H S)',
      says: '{You} play{s} {card}.',
      allow: (t, choice) => choice.only(playable(t), mismatch),
      run: play,
    },
    suit: {
      phase: 'naming',
      takes: 'suit',
      asks: 'Which suit (c, d, h or s)?',
      help: 'name the suit after an eight',
      says: '{You} name{s} {suit}.',
      run: endTurn,
    },
    pick: {
      key: ['p', 'draw'],
      phase: 'playing',
      help: 'pick from the deck',
      allow: allowPick,
      run: pick,
    },
    pass: { key: 'n', phase: 'playing', help: 'pass my turn', allow: allowPass, run: pass },
  },
};

export const costOf = (card: Card): number => (EIGHTS.has(card) ? 50 : pipsOf(card));
