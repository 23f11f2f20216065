// What the table says about hands and chips. The rules pass these to `t.say`, which calls them only
// when somebody is listening.

import { cardText, counted } from '../../authoring';
import type { ReadonlyPile } from '../../authoring';
import {
  insuranceCost,
  insuranceWinnings,
  isBroke,
  outcomeOf,
  spareChips,
  winningsOf,
} from './scoring';
import { ACES, dealerHasBlackjack, hasBlackjack, isSoft, totalOf } from './table';
import type { Seen } from './table';

export function chips(count: number): string {
  return counted(count, 'chip');
}

/** "soft 17", "hard 12", "bust with 24" */
function describeTotal(hand: ReadonlyPile): string {
  const total = totalOf(hand);
  if (total > 21) return `bust with ${total}`;
  return total === 21 ? '21' : `${isSoft(hand) ? 'soft' : 'hard'} ${total}`;
}

export function describeHand(t: Seen, box: number): string {
  return hasBlackjack(t) ? 'blackjack' : describeTotal(t.boxes[box]);
}

export function describeHouse(t: Seen): string {
  return dealerHasBlackjack(t) ? 'blackjack' : describeTotal(t.house);
}

export function describeUpcard({ house }: Seen): string {
  return house.hasAny(ACES) ? 'an ace' : String(totalOf(house));
}

/** Names the hand in play, if there are several. */
function aboutHand(t: Seen, sentence: string): string {
  if (t.vars.boxes === 1) return `You ${sentence}.`;
  return `On hand ${t.vars.box + 1} you ${sentence}.`;
}

export function dealt(t: Seen): string {
  const cards = [...t.boxes[0]].map(cardText).join(' ');
  return `You are dealt ${cards}: ${describeHand(t, 0)}. The dealer shows ${cardText(t.house.top)}.`;
}

export function drew(t: Seen): string {
  const hand = t.boxes[t.vars.box];
  return aboutHand(t, `draw ${cardText(hand.top)}: ${describeTotal(hand)}`);
}

export function stood(t: Seen): string {
  return aboutHand(t, `stand on ${t.vars.totals[t.vars.box]}`);
}

export function doubled(t: Seen): string {
  return aboutHand(t, `double your bet to ${t.vars.bets[t.vars.box]}`);
}

export function dealerTurned(t: Seen): string {
  return `The dealer turns over ${cardText(t.house.top)}: ${describeHouse(t)}.`;
}

export function dealerDrew(t: Seen): string {
  return `The dealer draws ${cardText(t.house.top)}: ${describeHouse(t)}.`;
}

function whyPaid(t: Seen, box: number): string {
  const [total, dealer] = [t.vars.totals[box], totalOf(t.house)];
  return {
    won: dealer > 21 ? 'the dealer is bust' : `${total} beats ${dealer}`,
    lost: `${total} is beaten by ${dealerHasBlackjack(t) ? 'blackjack' : dealer}`,
    push: `you both have ${hasBlackjack(t) ? 'blackjack' : total}`,
    bust: `${total} is over 21`,
    blackjack: `blackjack pays ${t.options.payout}`,
    surrendered: 'surrender costs half the bet',
  }[outcomeOf(t, box)];
}

export function paid(t: Seen): string {
  const winnings = winningsOf(t, t.vars.box);
  const change = `${winnings > 0 ? 'win' : 'lose'} ${chips(Math.abs(winnings))}`;
  return aboutHand(t, `${winnings === 0 ? 'push' : change}: ${whyPaid(t, t.vars.box)}`);
}

export function insurancePaid(t: Seen): string {
  const net = insuranceWinnings(t);
  return `The insurance ${net > 0 ? 'pays' : 'cost'} you ${chips(Math.abs(net))}.`;
}

export function balance(t: Seen): string {
  return `You have ${chips(t.scores[0])}${isBroke(t) ? ', too few for another bet' : ''}.`;
}

export function betTooHigh(t: Seen): string {
  return `You have only ${chips(t.scores[0])}.`;
}

function cannotPay(t: Seen, cost: number): string {
  return `Not enough chips: that takes ${cost} more, and you have ${spareChips(t) || 'none'} to spare.`;
}

export function cannotMatchBet(t: Seen): string {
  return cannotPay(t, t.vars.bets[t.vars.box]);
}

export function cannotInsure(t: Seen): string {
  return cannotPay(t, insuranceCost(t));
}
