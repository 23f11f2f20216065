import { createBot, games } from '../../../src';
import { pricesIn } from '../../support/blackjack';
import { rank } from '../../support/reasons';

const pips = (card) => Math.min(10, rank(card));
const hand = ({ view }) => view.piles.boxes[view.vars.box];

function describeTotal(cards) {
  const hard = cards.reduce((sum, card) => sum + pips(card), 0);
  return hard <= 11 && cards.some((card) => rank(card) === 1) ? `soft ${hard + 10}` : `${hard}`;
}

// strategy.test.ts checks that `normal` plays basic strategy, and prices.test.ts the prices.
const basicMove = (f) => createBot(games.blackjack, 'normal').choose(f.match.observe(f.seat));

function gains({ match, command, view, seat }, basic, share) {
  const prices = pricesIn(match);
  return (
    Math.abs((prices[command] - prices[basic]) / view.lasting.lastBetOf[seat] / share - 1) < 0.05
  );
}

function isBasic(f, command, upcard) {
  const faces = pips(f.view.piles.house[0]) === (upcard === 'an ace' ? 1 : +upcard);
  return faces && f.command === command && basicMove(f) === command;
}

export default {
  tables: [
    { moves: 150, rules: { chips: 20 } },
    { moves: 300, rules: { 'flat-bets': true, decks: 1, surrender: 'late', soft17: 'hit' } },
    { moves: 60, players: 3, rules: { chips: 20 } },
  ],
  claims: [
    [
      /^leaves chips to double and split$/,
      (f) => f.command === 'bet' && f.view.scores[f.seat] >= 4 * 2 * f.argument,
    ],
    [
      /^basic strategy says (\w+), but on the cards left this gains (.+)% of the bet$/,
      (f, basic, percent) => basicMove(f) === basic && gains(f, basic, percent / 100),
    ],
    [/^basic strategy: never insure$/, (f) => isBasic(f, 'decline', 'an ace')],
    [
      /^basic strategy: split (\w+)s against (.+)$/,
      (f, pair, upcard) =>
        isBasic(f, 'split', upcard) &&
        hand(f).every((card) => pips(card) === (pair === 'ace' ? 1 : +pair)),
    ],
    [
      /^basic strategy: (hit|stand|double|surrender)(?: on)? (.+) against (.+)$/,
      (f, command, total, upcard) =>
        isBasic(f, command, upcard) && describeTotal(hand(f)) === total,
    ],
  ],
};
