import { NO_CARD, deadwoodAfterDiscard, deadwoodOf } from '../../authoring';
import type { Card, Choice, Rules, Seat } from '../../authoring';
import { defendersHand, knockersHand, losersTotal, roundResult, winnersTotal } from './narration';
import { GAME_BONUS, bestKnock, boxesOf, hasBigGin, pointsOfKnock } from './scoring';
import { DEAD_CARDS, HAND_SIZE, NOBODY, TURN_LIMIT, bothPassed } from './table';
import type { Table } from './table';

function deal(t: Table): void {
  t.dealEach(HAND_SIZE);
  t.vars.upcard = t.deck.deal(t.discard);
}

function pass(t: Table): void {
  t.nextTurn();
  if (++t.vars.passes === t.seats) t.phase = 'drawing';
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
      key: ['h', 'take'],
      ignores: ['me'],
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
    pick: {
      key: ['p', 'draw'],
      phase: 'drawing',
      help: 'pick a card from the top of the deck',
      run: pick,
    },
    discard: {
      key: ['d', 'throw'],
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
