import { ACE, pipsOf, rankOf } from '../../authoring';
import type { Choice, Pile, Rules } from '../../authoring';
import * as narration from './narration';
import {
  exact,
  insuranceCost,
  insuranceWinnings,
  isBroke,
  spareChips,
  winningsOf,
} from './scoring';
import { ACES, MAX_BET, MAX_HANDS, TENS, hasBlackjack, isSoft, totalOf } from './table';
import type { Table } from './table';

const OVER_THE_LIMIT = `The table's limit is ${MAX_BET} chips.`;

function clearTable(t: Table): void {
  if (t.lasting.shuffleDue) t.reshuffle();
  t.lasting.shuffleDue = false;
  for (let box = 0; box < MAX_HANDS && t.boxes[box].size > 0; box++) {
    t.boxes[box].moveAll(t.discard);
  }
  t.house.moveAll(t.discard);
}

function draw(t: Table, to: Pile): void {
  if (t.deck.size === 0) {
    t.say('The shoe is empty, so the discards are shuffled back in.');
    t.discard.moveAll(t.deck);
    t.deck.shuffle(t.random);
    t.lasting.shuffleDue = true;
  }
  t.deck.deal(to);
}

function bet(t: Table, chips: number): void {
  t.vars.bets[t.vars.boxes++] = t.lasting.lastBet = chips;
  draw(t, t.boxes[0]);
  draw(t, t.house);
  draw(t, t.boxes[0]);
  draw(t, t.hole);
  t.vars.totals[0] = totalOf(t.boxes[0]);
  t.say(narration.dealt);
  if (rankOf(t.house.top) === ACE) t.phase = 'insuring';
  else checkForBlackjack(t);
}

function insure(t: Table): void {
  t.vars.insured = true;
  t.say('You pay {n:chip} for insurance.', 0, insuranceCost(t));
  checkForBlackjack(t);
}

function checkForBlackjack(t: Table): void {
  const up = pipsOf(t.house.top);
  t.phase = 'playing';
  if (up === ACE || up === 10) {
    const needed = up === ACE ? TENS : ACES;
    if (t.hole.hasAny(needed)) return dealerPlays(t);
    t.hole.revealNone(needed);
    t.say('The dealer peeks, and has no blackjack.');
  }
  if (t.vars.insured) t.say('The insurance is lost.');
  if (hasBlackjack(t)) dealerPlays(t);
}

function takeCard(t: Table): void {
  const { box, totals } = t.vars;
  draw(t, t.boxes[box]);
  totals[box] = totalOf(t.boxes[box]);
  t.say(narration.drew);
}

function hit(t: Table): void {
  const hand = t.boxes[t.vars.box];
  const isSplitAce = hand.size === 1 && rankOf(hand.top) === ACE;
  takeCard(t);
  if (isSplitAce || t.vars.totals[t.vars.box] >= 21) finishHand(t);
}

function stand(t: Table): void {
  t.say(narration.stood);
  finishHand(t);
}

function double(t: Table): void {
  t.vars.bets[t.vars.box] *= 2;
  t.say(narration.doubled);
  takeCard(t);
  finishHand(t);
}

function split(t: Table): void {
  const { vars } = t;
  t.boxes[vars.box].deal(t.boxes[vars.boxes]);
  vars.totals[vars.boxes] = totalOf(t.boxes[vars.boxes]);
  vars.bets[vars.boxes++] = vars.bets[vars.box];
  t.say('You split, and bet {n:chip} on the new hand.', 0, vars.bets[vars.box]);
  hit(t);
}

function surrender(t: Table): void {
  t.vars.surrendered = true;
  dealerPlays(t);
}

function finishHand(t: Table): void {
  if (t.vars.box + 1 === t.vars.boxes) return dealerPlays(t);
  t.pause();
  t.vars.box++;
  hit(t);
}

function dealerPlays(t: Table): void {
  t.pause();
  t.hole.deal(t.house);
  t.say(narration.dealerTurned);
  if (hasHandToBeat(t)) dealerDraws(t);
  settle(t);
  lookForCutCard(t);
  t.endRound();
}

function dealerDraws(t: Table): void {
  while (dealerMustHit(t)) {
    t.pause();
    draw(t, t.house);
    t.say(narration.dealerDrew);
  }
}

function hasHandToBeat(t: Table): boolean {
  if (t.vars.surrendered || hasBlackjack(t)) return false;
  for (let box = 0; box < t.vars.boxes; box++) if (t.vars.totals[box] <= 21) return true;
  return false;
}

function dealerMustHit(t: Table): boolean {
  const total = totalOf(t.house);
  return total < 17 || (total === 17 && t.options.soft17 === 'hit' && isSoft(t.house));
}

function settle(t: Table): void {
  let net = insuranceWinnings(t);
  if (t.vars.insured) t.say(narration.insurancePaid);
  for (let box = 0; box < t.vars.boxes; box++) {
    t.vars.box = box;
    net += winningsOf(t, box);
    t.say(narration.paid);
  }
  t.award(0, exact(net));
  t.scores[0] = exact(t.scores[0]);
  t.say(narration.balance);
}

function lookForCutCard(t: Table): void {
  const { decks, penetration } = t.options;
  if (decks * 52 - t.deck.size < decks * 52 * penetration) return;
  t.lasting.shuffleDue = true;
  if (penetration > 0) t.say('The cut card is out: the shoe will be shuffled.');
}

function allowBet(t: Table, choice: Choice<Table>): void {
  if (t.options['flat-bets']) return choice.between(1, 1, 'With flat bets, every bet is 1 chip.');
  choice.between(1, Infinity, 'The least that you can bet is 1 chip.');
  choice.between(1, t.scores[0], narration.betTooHigh);
  choice.between(1, MAX_BET, OVER_THE_LIMIT);
}

function allowInsurance(t: Table, choice: Choice<Table>): void {
  choice.require(spareChips(t) >= insuranceCost(t), narration.cannotInsure);
}

function allowDouble(t: Table, choice: Choice<Table>): void {
  const { box, boxes, bets } = t.vars;
  choice.require(t.boxes[box].size === 2, 'You can double only on your first two cards.');
  choice.require(boxes === 1 || t.options['double-after-split'], 'No doubling after a split here.');
  choice.require(spareChips(t) >= bets[box], narration.cannotMatchBet);
}

function allowSplit(t: Table, choice: Choice<Table>): void {
  const hand = t.boxes[t.vars.box];
  const isPair = hand.size === 2 && pipsOf(hand.at(0)) === pipsOf(hand.at(1));
  choice.require(isPair, 'You can split only two cards of equal value.');
  choice.require(t.vars.boxes < MAX_HANDS, 'You cannot split into more than four hands.');
  choice.require(spareChips(t) >= t.vars.bets[t.vars.box], narration.cannotMatchBet);
}

function allowSurrender(t: Table, choice: Choice<Table>): void {
  const isUntouched = t.vars.boxes === 1 && t.boxes[0].size === 2;
  choice.require(t.options.surrender === 'late', 'This table has no surrender (surrender=off).');
  choice.require(isUntouched, 'You can surrender only the two cards that you were dealt.');
}

export const rules: Rules<Table> = {
  deal: clearTable,
  startingScore: (options) => options.chips,
  endless: () => true,
  winners: (t) => (isBroke(t) ? [] : undefined),
  commands: {
    bet: {
      key: 'b',
      ignores: ['chip', 'chips'],
      phase: 'betting',
      takes: { min: 1, max: MAX_BET },
      help: 'bet N chips (Enter alone repeats the last bet)',
      says: 'You bet {n:chip}.',
      suggest: (t) => t.lasting.lastBet,
      onEnter: true,
      allow: allowBet,
      run: bet,
    },
    hit: {
      key: 'h',
      ignores: ['me'],
      phase: 'playing',
      help: 'hit me with another card',
      run: hit,
    },
    stand: {
      key: ['k', 'stay', 'stick'],
      phase: 'playing',
      help: 'stand: keep this hand as it is',
      run: stand,
    },
    double: {
      key: ['x', 'd'],
      ignores: ['down'],
      phase: 'playing',
      help: 'double the bet, and take just one more card (also d)',
      allow: allowDouble,
      run: double,
    },
    split: {
      key: ['v', 'p'],
      phase: 'playing',
      help: 'split a pair into two hands (also p)',
      allow: allowSplit,
      run: split,
    },
    surrender: {
      key: 'r',
      phase: 'playing',
      help: 'surrender for half the bet (with surrender=late)',
      allow: allowSurrender,
      run: surrender,
    },
    insure: {
      key: ['y', 'yes'],
      phase: 'insuring',
      help: "insure against the dealer's blackjack",
      allow: allowInsurance,
      run: insure,
    },
    decline: {
      key: ['n', 'no'],
      phase: 'insuring',
      help: 'decline insurance',
      says: 'You decline insurance.',
      run: checkForBlackjack,
    },
  },
};
