import { expect } from 'chai';
import { cardsText, games } from '../../../src';
import { MOST_TAKEN } from '../../../src/games/durak/rules';
import { cards, choice, dealt, played } from '../../support/positions';
import { liveMatch } from '../../support/matches';

const { durak } = games;
const TRANSFER = { transfer: true };

/** Seat 0 is to attack, and hearts are trumps. `stock` is in the order of drawing. */
function position(hands, stock = '', rules = {}) {
  const seats = hands.split(' / ');
  const match = liveMatch(durak, { seed: 1, players: seats.length, rules });
  const { table: t } = match.runner;
  const put = (some, pile) => some.forEach((card) => t.beaten.move(card, pile));
  t.reshuffle();
  t.deck.moveAll(t.beaten);
  seats.forEach((names, seat) => put(cards(names), t.hands[seat]));
  put(cards(stock).slice(-1), t.turned);
  put(cards(stock).slice(0, -1).reverse(), t.deck);
  Object.assign(t.vars, { trumps: 2, attacker: (t.turn = 0), defender: 1 });
  return match;
}

const THREE = '6C 6D KS / 7C 9D 9S / 7S 8S AC';
const MANY = '6C 6D 6H 6S 7C 7D 7H / 7S 8C 8D 8H 8S 9C 9D';

// The hands, the moves, and then the seat to move with its legal moves, or the refusal.
const POSITIONS = [
  ['9C 6D / 8C 10C AS 6H', 'attack 9C', '1: beat 10C, beat 6H, take'],
  ['9H 6D / 8H 10H AS', 'attack 9H', '1: beat 10H, take'],
  ['KC 6D / AC QC', 'attack KC', '1: beat AC, take'],
  ['9C 6D / 8C 10C', 'attack 9C, beat 8C', /8C does not beat 9C/],
  ['6C 6D 7S KS / 7C 9D 9S', 'a 6C, b 7C', '0: attack 6D, attack 7S, done'],
  ['6C 6D KS / 7C 9D 9S', 'a 6C, b 7C, a KS', /rank of KS/],
  ['6C 6D / 7C 9D', 'done', /./],
  ['6C 6D KS / 7C 9D', 'a 6C, b 7C, done', '1: attack 9D'],
  ['6C 6D KS / 7C 9D', 'a 6C, take', '0: attack 6D, done'],
  ['6C 6D KS / 7C 9D', 'a 6C, take, a 6D, done', '0: attack KS'],
  ['6C 6D 6S / 7C 9D', 'a 6C, take, a 6D', '0: done'],
  ['6C 6D 6S / 7C 9D', 'a 6C, b 7C, a 6D, b 9D, a 6S', /no room/],
  [MANY, 'a 6S, b 7S, a 6C, take, a 6D, a 6H, a 7C, a 7D', '0: done'],
  [THREE, 'a 6C, b 7C, done', '2: attack 7S, done'],
  [THREE, 'a 6C, b 7C, done, a 7S, b 9S', '0: attack 6D, done'],
  [THREE, 'a 6C, b 7C, done, a 7S, take, done', '2: done'],
  [THREE, 'a 6C, take, done, done', '2: attack AC, attack 7S, attack 8S'],
  ['6C / 7C 9D / 7S 8S', 'a 6C, b 7C', '2: attack 7S, done'],
  ['6C 6D / 7C / 7S 8S', 'a 6C, b 7C, done, done', '2: attack 7S, attack 8S'],
  ['6C 8D / 6D 9D', 'a 6C, transfer 6D', /transfer=on/],
];

const TRANSFERS = [
  ['6C 7C 7D / 6D 9D', 'a 6C, transfer 6D', '0: beat 7C, take'],
  ['6C 7C 7D / 6D 9D', 'a 6C, transfer 6D, b 7C', '0: beat 7D, take'],
  ['6C 7C 7D 7S / 6D 7H', 'a 6C, x 6D, b 7C, b 7D', '1: attack 7H, done'],
  ['6C 7C / 6D 9D', 'a 6C, transfer 6D', /too few cards/],
  ['6C / 6D 9D 9S 9C', 'a 6C, transfer 6D', /too few cards/],
  ['6C 7C 7D / 6D 9D', 'a 6C, transfer 9D', /same rank/],
  ['6C 6S 8C 8D 8S / 7C 6D 9D', 'a 6C, b 7C, a 6S, transfer 6D', /too late/],
  ['6C 6S 7C / 6D 9D 9S 9C', 'a 6C, x 6D, x 6S', '1: beat 9C, take'],
  ['6C 8D / 6D 9D / 7S 8S', 'a 6C, x 6D, take', '1: done'],
];

function check(match, moves, outcome) {
  const then = () => `${played(match, moves).turn}: ${match.legal().join(', ')}`;
  if (outcome instanceof RegExp) expect(then).to.throw(outcome);
  else expect(then()).to.equal(outcome);
}

describe('Durak', () => {
  for (const [hands, moves, outcome] of POSITIONS)
    it(`answers ${moves} with ${outcome}`, () => check(position(hands), moves, outcome));

  for (const [hands, moves, outcome] of TRANSFERS)
    it(`answers ${moves} with ${outcome}`, () =>
      check(position(hands, '', TRANSFER), moves, outcome));

  it('gives the first attack to the lowest trump, or else to seat 0', () => {
    const hands = ['6C 7C 8C 9C 10C 7H', '6H 7D 8D 9D 10D AC'];
    expect(['AH', 'JC', 'AS'].map((card) => dealt(durak, hands, card).turn)).to.eql([1, 0, 0]);
  });

  it('refills the attacker, the others and then the defender, with the turned trump last', () => {
    const hands = '6C 7D 8D 9D 10D JD / 7C 7S 8S 9S 10S JS / 6D 8C 9C 10C JC QC';
    const match = played(position(hands, 'AC AD AH'), 'a 6C, b 7C, done, a 6D, take, done, done');
    const drawn = [0, 2].map((seat) => cardsText([match.runner.table.hands[seat].top]));
    expect([drawn, match.view(0).piles.turned]).to.eql([['AC', 'AD'], ['AH']]);
    const beaten = played(position(hands, 'AC AH'), 'a 6C, b 7C, done, done');
    expect([beaten.view(0).hand.includes('AC'), beaten.view(1).hand.includes('AH')]).to.eql([
      true,
      true,
    ]);
  });

  for (const [hands, moves, winners] of [
    ['6C / 7C 9D', 'a 6C, b 7C', [0]],
    ['6C / 7D', 'a 6C, take', [0]],
    ['6C 6D / 7C', 'a 6C, b 7C, done', [1]],
    ['6C / 7C / 9D', 'a 6C, b 7C, done', [0, 1]],
    ['6C / 7C', 'a 6C, b 7C', [0, 1]],
  ]) {
    it(`is won from ${hands} by ${winners}`, () => {
      expect(played(position(hands), moves).runner.winners()).to.eql(winners);
    });
  }

  it('stops when the cards only go round', () => {
    const match = position('6C 7C / 6D 7D / 6S 7S');
    let bouts = 0;
    for (; !match.runner.table.roundOver; bouts++)
      played(match, `${match.legal()[0]}, take, done, done`);
    expect([bouts, match.runner.table.points]).to.eql([MOST_TAKEN, [0, 0, 0]]);
  });

  it('has a baseline that plays its lowest, trumps last, and adds no trumps', () => {
    const easy = (hands, moves = '') => choice('easy', played(position(hands), moves));
    expect(easy('6H AC KD / 7C')).to.equal('attack KD');
    expect(easy('6C 6D / 6H AC 9C', 'a 6C')).to.equal('beat 9C');
    expect(easy('6C 6D / 6H 9D', 'a 6C')).to.equal('beat 6H');
    expect(easy('6C 6H / 7C 9D', 'a 6C, b 7C')).to.equal('done');
  });
});
