import { expect } from 'chai';
import { card, games } from '../../../src';
import { worthOf } from '../../../src/games/thirty-one/rules';
import {
  choice,
  dealt,
  guesses,
  lateRound,
  played,
  reasonFor,
  share,
} from '../../support/positions';

const game = games['thirty-one'];
const OTHER = '2S 3H 4D';

const position = (hand, next, moves = '', rules = {}) =>
  played(dealt(game, [hand, OTHER], next, rules), moves);
/** The hand is the dealer's, and seat 0 has knocked. */
const lastTurn = (hand, next, moves = '') =>
  played(played(dealt(game, [OTHER, hand], next), 'k'), moves);
const worth = (names) => worthOf(...names.map(card), 0);
const mean = (hands) => hands.reduce((sum, hand) => sum + worth(hand), 0) / hands.length;

describe('Thirty-One opponents', () => {
  describe('easy', () => {
    for (const [rule, hand, next, moves, expected] of [
      ['knocks with 25', 'KC QC 5C', '2H', '', 'knock'],
      ['knocks even when a hit would make 31', 'KC QC 5C', 'AC', '', 'knock'],
      ['does not knock with 24', 'KC QC 4C', '2H', '', 'pick'],
      ['hits for a single point', 'KC QC 4C', '5C', '', 'hit'],
      ['hits to change suit', '9C 7H 2D', '5H', '', 'hit'],
      ['picks when a hit would only equal its total', 'KC 7H 2D', 'QS', '', 'pick'],
      ['discards for the best total', '5C 6C AH', '2H 7C', 'p', 'discard AH'],
      ['throws the lowest of four in a suit', '5C 6C KC', '2H 7C', 'p', 'discard 5C'],
      ['throws the lower of two useless cards', 'KC QC 9H', '2H 5S', 'p', 'discard 5S'],
      ['counts an ace as high', 'KC QC AH', '2H KS', 'p', 'discard KS'],
      ['counts a jack as lower than a king', 'AC QC KH', '2H JS', 'p', 'discard JS'],
      ['holds on to the card that it took', 'KC QC 9H', '2H', 'h', 'discard 9H'],
    ]) {
      it(rule, () => {
        expect(choice('easy', position(hand, next, moves))).to.equal(expected);
      });
    }

    it('draws with 25 once somebody else has knocked', () => {
      expect(choice('easy', lastTurn('KC QC 5C', '2H'))).to.equal('pick');
      expect(choice('easy', lastTurn('KC QC 5C', '6C'))).to.equal('hit');
    });

    it('goes for three of a kind only when it counts', () => {
      const move = (trips) => choice('easy', position('7C 7D KD', '7S', '', { trips }));
      expect(['off', '30'].map(move)).to.eql(['pick', 'hit']);
    });
  });

  for (const level of ['easy', 'normal']) {
    it(`${level} stands pat when a hit is no use and the deck is empty`, () => {
      const match = lateRound(game, [OTHER, '5H 6H 7H', 'KC QC 5C'], '2H 3S');
      expect(choice(level, played(match, 'k, p, d 3S'))).to.equal('knock');
    });
  }

  for (const level of ['normal', 'hard']) {
    describe(level, () => {
      for (const [rule, match, expected] of [
        ['hits for 31', () => position('AC KC 2H', 'QC'), 'hit'],
        ['keeps 31', () => position('AC KC 9C', '2H QC', 'p'), 'discard 9C'],
        // With more it may wait, for the other to knock and lose two lives.
        ['knocks at once with 26', () => position('KC QC 6C', '2H'), 'knock'],
        [
          'picks with a poor hand and a poor card on show',
          () => position('2C 5H 6D', '3S'),
          'pick',
        ],
        ['takes an ace to go with its king', () => position('KC 5H 2D', 'AC'), 'hit'],
        ['throws the odd suit', () => position('KC 9C 2H', '3S 8C', 'p'), 'discard 2H'],
        ['takes a sure 30 on its last turn', () => lastTurn('KC QC 2H', 'JC'), 'hit'],
        ['gambles when a hit cannot beat a knock', () => lastTurn('AC 5C 2H', '2C'), 'pick'],
        [
          'keeps its best total on its last turn',
          () => lastTurn('KC 9C AH', '2H 5C', 'p'),
          'discard AH',
        ],
        ['completes three of a kind', () => position('7C 7D 2H', '7S', '', { trips: '30' }), 'hit'],
      ]) {
        it(rule, () => {
          expect(choice(level, match())).to.equal(expected);
        });
      }

      it('moves alike whatever the cards that it cannot see', () => {
        const [one, other] = [
          dealt(game, ['KC 9C 2C', 'AS KS 9S'], '5H AC'),
          dealt(game, ['KC 9C 2C', OTHER], '5H 6D'),
        ];
        expect(one.observe(0)).to.eql(other.observe(0));
        expect(choice(level, one)).to.equal(choice(level, other));
      });
    });
  }

  describe('normal', () => {
    it('leaves a small gain that easy takes', () => {
      const match = position('9C 5C 2C', '3C');
      expect([choice('easy', match), choice('normal', match)]).to.eql(['hit', 'pick']);
    });
  });

  describe("hard's guesses", () => {
    const theirs = (match) => guesses(match, 300).map((hands) => hands[1]);
    const after = (moves) => position('5C 6C 7D', '2H 9H 3C 4C 5S', moves);

    it('give a knocker a strong hand', () => {
      expect(mean(theirs(after('p, d 9H, k')))).to.be.above(17);
      expect(mean(theirs(after('p, d 9H, p, d 3C')))).to.be.below(15);
    });

    it('keep a card seen to be taken, and add more of its suit', () => {
      const hands = theirs(after('p, d 9H, h, d 2S'));
      expect(share(hands, (hand) => hand.includes('9H'))).to.equal(1);
      // By chance alone this would be about 0.43.
      const hasTwo = (hand) => hand.filter((each) => each.endsWith('H')).length >= 2;
      expect(share(hands, hasTwo)).to.be.above(0.6);
    });

    it('never deal a card twice, or one that is on show', () => {
      const match = dealt(game, ['5C 6C 7D', OTHER, '8S 9S KD'], '2H 9H');
      for (const hands of guesses(played(match, 'p, d 9H, h, d 2S, k'), 100)) {
        expect(hands[0]).to.have.members(['5C', '6C', '7D']);
        expect(hands.map((hand) => hand.length)).to.eql([3, 3, 3]);
        expect(new Set([...hands.flat(), '2H', '2S']).size).to.equal(11);
      }
    });
  });

  describe('hint reasons', () => {
    for (const [match, move, reason] of [
      [() => position('KC 9C 2H', '8C'), 'hit', 'raises your hand to 27'],
      [() => position('KC 9C 2H', 'AH'), 'hit', undefined],
      [() => position('7C 7D 2H', '7S', '', { trips: '30.5' }), 'hit', 'raises your hand to 30.5'],
      [() => position('KC 9C 2H', '5D'), 'pick', 'the face-up card would not raise your hand'],
      [() => position('KC 9C 2H', '2C'), 'pick', 'the face-up card would make only 21'],
      [() => position('KC 9C 2H', '8C', 'h'), 'discard 2H', 'keeps 27 in clubs'],
      [() => position('KC 9C 2H', '8C', 'h'), 'discard KC', 'gives up 27 in clubs for 17 in clubs'],
      [
        () => position('7C 7D 2H', '7S', 'h', { trips: '30' }),
        'discard 2H',
        'keeps 30 for three of a kind',
      ],
      [
        () => position('AC 9C 8C', '2H'),
        'knock',
        '28 in clubs, and the others get only one more turn',
      ],
      [() => lastTurn('AC 9C 8C', '2H'), 'knock', 'keeps 28 in clubs'],
      [
        () => played(dealt(game, ['2S 10S 9H', '5D 9C KD'], '3D AC'), 'p'),
        'discard 2S',
        'gives up 12 in spades for 11 in clubs: after one more pick it averages 15.6 against 15.3',
      ],
    ]) {
      it(`${move}: ${reason ?? 'none, when it gains nothing yet'}`, () => {
        expect(reasonFor(match(), move)).to.equal(reason);
      });
    }
  });
});
