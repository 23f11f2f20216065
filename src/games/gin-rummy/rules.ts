import { NO_CARD, defineTable, flag, int, oneOf, perSeat } from '../../authoring';
import { deadwoodAfterDiscard, deadwoodOf } from '../../authoring';
import type { Card, CardSet, Choice, Rules, Seat } from '../../authoring';
import { defendersHand, knockersHand, losersTotal, roundResult, winnersTotal } from './narration';
import { GAME_BONUS, boxesOf, pointsOfKnock } from './scoring';

export const NOBODY = -1;
export const HAND_SIZE = 10;
/** The cards at the bottom of the deck that are never drawn. */
export const DEAD_CARDS = 2;
export const TURN_LIMIT = 200;

export const table = defineTable({
  seats: 2,
  phases: ['offering', 'drawing', 'discarding'],
  piles: { discard: 'faceUp' },
  // `taken` is only ever a card from the discard pile: a card picked from the deck is a secret.
  vars: { upcard: NO_CARD, passes: 0, taken: NO_CARD, turns: 0, knocker: NOBODY },
  lasting: { roundsWon: perSeat(0), winner: NOBODY },
  options: {
    target: int(100, [1, 1000], 'The score that ends the game.'),
    knock: int(10, [0, 30], 'The most deadwood that you may knock with.'),
    scoring: oneOf(['modern', 'classic'], 'Gin, undercut and box: 25 each, or 20, 10 and 20.'),
    'big-gin': flag(false, 'A knock with all eleven cards melded earns a bonus of 31.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

function deal(t: Table): void {
  t.dealEach(HAND_SIZE);
  t.vars.upcard = t.deck.deal(t.discard);
}

function pass(t: Table): void {
  t.nextTurn();
  if (++t.vars.passes === t.seats) t.phase = 'drawing';
}

export function bothPassed(t: Seen): boolean {
  return t.vars.passes === t.seats && t.vars.turns === 0;
}

function hit(t: Table): void {
  t.vars.taken = t.discard.deal(t.hand);
  t.say('{You} take{s} {card} from the discard pile.', t.turn, t.vars.taken);
  t.phase = 'discarding';
}

function pick(t: Table): void {
  t.say('{You} pick{s} {card} from the deck.', t.turn, t.deck.deal(t.hand));
  t.phase = 'discarding';
}

function allowDiscard(t: Table, choice: Choice<Table>): void {
  choice.except(t.vars.taken, "You just took {card}: it can't go back.");
}

function discard(t: Table, card: Card): void {
  t.hand.move(card, t.discard);
  t.vars.taken = NO_CARD;
  t.vars.turns++;
  t.phase = 'drawing';
  t.nextTurn();
  if (t.deck.size <= DEAD_CARDS) abandon(t, 'The deck is down to two cards: the round is void.');
  else if (t.vars.turns >= TURN_LIMIT) abandon(t, 'The round has gone on too long, and is void.');
}

function abandon(t: Table, why: string): void {
  showHands(t);
  t.say(why);
}

function showHands(t: Table): void {
  for (const hand of t.hands) hand.turnUp();
  t.endRound();
}

/** The discard that leaves least deadwood. */
export function cheapestDiscard(hand: CardSet, taken: Card): Card {
  return hand.best((card) => (card === taken ? -Infinity : -deadwoodOf(hand, card)));
}

export function bestKnock(t: Seen): Card {
  return cheapestDiscard(t.hand.toSet(), t.vars.taken);
}

function allowKnock(t: Table, choice: Choice<Table>): void {
  allowDiscard(t, choice);
  // One question settles most hands, and spares asking about each card.
  choice.require(deadwoodAfterDiscard(t.hand) <= t.options.knock, tooMuchDeadwood);
  choice.where(leavesLittleDeadwood, tooMuchDeadwood);
}

function leavesLittleDeadwood(card: Card, t: Table): boolean {
  return deadwoodOf(t.hand, card) <= t.options.knock;
}

function tooMuchDeadwood(t: Table, card: Card): string {
  const left = `discarding {card} leaves ${deadwoodOf(t.hand, card)} deadwood`;
  return `You can't knock: ${left}, and the limit is ${t.options.knock}.`;
}

export function hasBigGin(t: Seen): boolean {
  return t.options['big-gin'] && t.hand.size > HAND_SIZE && deadwoodOf(t.hand) === 0;
}

function knock(t: Table, card: Card): void {
  t.vars.knocker = t.turn;
  if (hasBigGin(t)) t.say('{You} knock{s} with all eleven cards.');
  else {
    t.hand.move(card, t.discard);
    t.say('{You} discard{s} {card} and knock{s}.', t.turn, card);
  }
  showHands(t);
  showdown(t, t.turn, t.seatAfter(t.turn));
}

function showdown(t: Table, knocker: Seat, defender: Seat): void {
  const points = pointsOfKnock(t.hands[knocker], t.hands[defender], t.options);
  const winner = points > 0 ? knocker : defender;
  t.say(knockersHand, knocker);
  t.say(defendersHand, defender);
  t.say(roundResult, winner, Math.abs(points));
  t.award(winner, Math.abs(points));
  t.lasting.roundsWon[winner]++;
  if (t.scores[winner] >= t.options.target) endGame(t, winner, t.seatAfter(winner));
}

/** Reaching the target wins, even if the loser's boxes then make the higher total. */
function endGame(t: Table, winner: Seat, loser: Seat): void {
  t.lasting.winner = winner;
  t.say(winnersTotal, winner);
  t.award(winner, GAME_BONUS + boxesOf(t, winner));
  if (t.lasting.roundsWon[loser] > 0) {
    t.say(losersTotal, loser);
    t.award(loser, boxesOf(t, loser));
  } else {
    t.award(winner, t.scores[winner]);
    t.say('A shutout doubles {your} total to {n}.', winner, t.scores[winner]);
  }
}

export const rules: Rules<Table> = {
  deal,
  winners: (t) => (t.lasting.winner === NOBODY ? undefined : [t.lasting.winner]),
  commands: {
    hit: {
      key: 'h',
      phase: ['offering', 'drawing'],
      help: 'hit me with another card (the face-up one)',
      allow: (t, choice) => choice.require(!bothPassed(t), 'You both passed that card. Type p.'),
      run: hit,
    },
    pass: {
      key: 'n',
      phase: 'offering',
      help: 'pass: say no to the first face-up card',
      says: '{You} pass{es}.',
      run: pass,
    },
    pick: { key: 'p', phase: 'drawing', help: 'pick a card from the top of the deck', run: pick },
    discard: {
      key: 'd',
      phase: 'discarding',
      takes: 'card',
      help: 'discard card C from my hand',
      says: '{You} discard{s} {card}',
      allow: allowDiscard,
      run: discard,
    },
    knock: {
      key: 'k',
      phase: 'discarding',
      takes: 'card',
      help: 'discard card C and knock (k alone chooses the best card)',
      suggest: bestKnock,
      allow: allowKnock,
      run: knock,
    },
  },
};
