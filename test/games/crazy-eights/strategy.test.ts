import { expect } from 'chai';
import { games } from '../../../src';
import {
  choice,
  dealt,
  guesses,
  lateRound,
  played,
  reasonFor,
  share,
} from '../../support/positions';

const game = games['crazy-eights'];
const OTHER = 'AC AD AS JC JD JS QD';
const ONE = { draw: 'one' };

const position = (hand, next, moves = '', rules = {}) =>
  played(dealt(game, [hand, OTHER], next, rules), moves);
const late = (hands, next, moves = '', rules = {}) =>
  played(lateRound(game, hands, next, rules), moves);

/** On 7H, these can play: nothing; only the eight; the eight or 2H. */
const STUCK = '2C 3C 4C 2D 3D 2S 3S';
const ONLY_EIGHT = '8C 2S 3S 4S 5S 2D 3C';
const EIGHT_OR_TWO = '8S 2H 3S 4S 5S 2D 3C';

/** Five hearts each have gone. Seat 0 holds 9H and 8C, against two cards. */
function neckAndNeck(moves = '') {
  const match = dealt(game, ['2H 3H 4H 5H 6H 9H 8C', '10H JH QH KH AH 9C 3D'], '7H');
  return played(played(match, '2H, 10H, 3H, JH, 4H, QH, 5H, KH, 6H, AH'), moves);
}

/** The other seat has played six hearts, while seat 0 picked and passed. */
function nearlyBeaten() {
  const hands = ['8C AH 2C 3C 4C 2D 3D', '2H 3H 4H 5H 6H 9H KS'];
  const moves = ['2H', '3H', '4H', '5H', '6H', '9H'].map((each) => `p, n, d ${each}`);
  return played(dealt(game, hands, '7H 5C 6C 7C 10C JC QC', ONE), moves.join(', '));
}

describe('Crazy Eights opponents', () => {
  describe('easy', () => {
    for (const [rule, hand, moves, expected] of [
      ['matches the rank to reach its longest suit', '7S 2S 3S KH 2H 2C 2D', '', 'play 7S'],
      ['chooses the longest of three suits', '7S 2S 4C KH 7D 2D 3D', '', 'play 7D'],
      ['plays a lone card before an eight of its longest suit', EIGHT_OR_TWO, '', 'play 2H'],
      ['plays an eight rather than pick', ONLY_EIGHT, '', 'play 8C'],
      ['names its longest suit', ONLY_EIGHT, 'd 8C', 'suit spades'],
      ['leaves the played eight out of the count', '8C 2C 3C 2D 3D 4D 2S', 'd 8C', 'suit diamonds'],
      ['picks with nothing to play', STUCK, '', 'pick'],
      ['picks again after a useless card', STUCK, 'p', 'pick'],
      ['stops picking at the first card that fits', STUCK, 'p, p', 'play 9H'],
    ]) {
      it(rule, () => {
        expect(choice('easy', position(hand, '7H KD 9H', moves))).to.equal(expected);
      });
    }

    it('stays in a long suit rather than match the rank', () => {
      expect(choice('easy', position('7S 2H 3H 4H 2C 2D 3D', '7H'))).to.match(/^play \dH$/);
    });

    it('plays its one pick if it fits, and otherwise passes', () => {
      const after = (picked) => choice('easy', position(STUCK, `7H ${picked}`, 'p', ONE));
      expect(['9H', 'KD'].map(after)).to.eql(['play 9H', 'pass']);
    });

    it('does not depend on the order of the deal', () => {
      const [one, other] = ['2H 3H 4H 2C 2D 3D 2S', '2S 3D 2D 2C 4H 3H 2H'];
      expect(choice('easy', position(one, '7H'))).to.equal(choice('easy', position(other, '7H')));
    });
  });

  for (const level of ['normal', 'hard']) {
    describe(level, () => {
      for (const [rule, match, expected] of [
        [
          'names the suit that it holds',
          () => position('8C 2S 3S 4S 5S 6S 9S', '7H', 'd 8C'),
          'suit spades',
        ],
        ['goes out rather than pick', () => neckAndNeck('9H, 9C'), 'play 8C'],
        ['sheds an eight when the other seat has one card left', nearlyBeaten, 'play 8C'],
      ]) {
        it(rule, () => {
          const choices = [1, 2, 3, 4, 5].map((seed) => choice(level, match(), seed));
          expect(share(choices, (each) => each === expected)).to.be.above(0.5);
        });
      }

      it('keeps an eight for later', () => {
        const choices = [1, 2, 3, 4, 5].map((seed) =>
          choice(level, position(EIGHT_OR_TWO, '7H'), seed),
        );
        expect(choices).to.include('play 2H').and.not.include('play 8S');
      });

      it('moves alike whatever the cards that it cannot see', () => {
        const hand = '7S 2S 3S KH 2H 8C 2D';
        const [one, other] = [
          dealt(game, [hand, OTHER], '7H 9H'),
          dealt(game, [hand, '8D 8H 8S 3H 4H 5H 6H'], '7H KC'),
        ];
        expect(one.observe(0)).to.eql(other.observe(0));
        expect(one.journal.lines(0)).to.eql(other.journal.lines(0));
        expect(choice(level, one)).to.equal(choice(level, other));
      });
    });
  }

  it('normal leaves a suit that the other seat cannot follow', () => {
    const move = (theirs) => choice('normal', late(['7S 2H', theirs], '7H'));
    expect(['QH JH 9H', 'QS JS 9S'].map(move)).to.eql(['play 7S', 'play 2H']);
  });

  it('normal plays the dearer of two cards that are otherwise alike', () => {
    expect(choice('normal', position('KH 4H 2C 3C 2D 3D 2S', '7H'))).to.equal('play KH');
  });

  describe("hard's guesses", () => {
    const MINE = '2H 3H 4H 2C 3C 2D 2S';
    const theirs = (match) => guesses(match, 400).map((hands) => hands[1]);
    const after = (hand, next, moves, rules = {}) =>
      theirs(played(dealt(game, [MINE, hand], next, rules), moves));
    const count = (hand, pattern) => hand.filter((each) => pattern.test(each)).length;

    it('more often deny a picker the cards that it could have played', () => {
      const hands = after(OTHER, '7H 9H', 'd 2H, p, d 9H');
      // By chance alone this would be about 0.07. Doubt remains, as a pick is often a good choice.
      expect(share(hands, (hand) => count(hand, /H|^8/) === 0)).to.be.within(0.15, 0.97);
    });

    it('read little into a card that follows suit', () => {
      const hands = after(OTHER.replace('QD', '9H'), '7H', 'd 2H, d 9H');
      expect(share(hands, (hand) => count(hand, /H|^8/) === 0)).to.be.below(0.3);
    });

    it('allow that cards picked since may be of the missing suit', () => {
      const hands = after(OTHER, '7H 4S 5S', 'd 2H, p, n, d 2C, p, n', ONE);
      expect(share(hands, (hand) => count(hand, /H/) === 1)).to.be.within(0.1, 0.5);
    });

    it('take an eight for a lack of the old suit and a holding in the new', () => {
      const hands = after(OTHER.replace('QD', '8C'), '7H', 'd 2H, d 8C S');
      // By chance alone this would be about 0.25.
      expect(share(hands, (hand) => count(hand, /^[^8]+H/) === 0)).to.be.above(0.75);
      expect(share(hands, (hand) => count(hand, /S/) === 0)).to.be.below(0.03);
    });

    it('follow the named suit, not the suit of the eight', () => {
      const match = position('8H 2H 3H 2C 3C 2D 2S', '7H 4S', 'd 8H C, p, n', ONE);
      const hands = theirs(match);
      expect(share(hands, (hand) => count(hand, /C/) === 0)).to.be.above(0.3);
      expect(share(hands, (hand) => count(hand, /H/) === 0)).to.be.below(0.2);
    });

    it('leave a buried eight in the deck', () => {
      const hands = after(OTHER.replace('QD', '9H'), '8S 7H', 'd 2H, d 9H');
      expect(hands.flat()).to.include('8D').and.not.include('8S');
    });

    it('keep the size of every hand, and deal no card twice or from the discards', () => {
      const match = dealt(game, ['2H 3H 2C 2D 2S', 'AC AD AS JC JD', '8C 4C 5C 6C 9C'], '7H KC 9H');
      for (const hands of guesses(played(match, 'd 2H, p, p, d 9H, d 8C C'), 100)) {
        expect(hands[0]).to.have.members(['3H', '2C', '2D', '2S']);
        expect(hands.map((hand) => hand.length)).to.eql([4, 6, 4]);
        expect(new Set([...hands.flat(), '7H', '2H', '9H', '8C']).size).to.equal(18);
      }
    });
  });

  describe('hint reasons', () => {
    const SPADES = '2S 3S 4S 5S';
    for (const [match, move, reason] of [
      [() => late(['8C', 'KD'], '7H'), 'play 8C', 'goes out'],
      [() => position(ONLY_EIGHT, '7H'), 'play 8C', 'nothing else matches'],
      [() => position(EIGHT_OR_TWO, '7H'), 'play 8S', 'lets you name the suit'],
      [() => late(['8C 2H', 'KD QD'], '7H'), 'play 8C', 'sheds 50 points before someone goes out'],
      [() => position(EIGHT_OR_TWO, '7H'), 'play 2H', 'sheds 2 points'],
      [() => position('AH 2C 3C 4C 2D 3D 2S', '7H'), 'play AH', 'sheds 1 point'],
      [() => position(EIGHT_OR_TWO, '7S'), 'play 3S', 'you have 3 more spades to follow it'],
      [() => position(STUCK, '7D'), 'play 2D', 'you have 1 more diamond to follow it'],
      [() => late(['7S 2C', 'KD'], '7H'), 'play 7S', 'nobody else has any spades'],
      [() => late(['7S 2C', 'KD'], '7H 2S'), 'play 7S', 'the others can hold at most 1 spade'],
      [() => late(['7S 2C', '8S'], '7H 2S 3S'), 'play 7S', 'the others can hold at most 3 spades'],
      [() => late(['7S 2C', 'KD'], `7H ${SPADES}`), 'play 7S', 'sheds 7 points'],
      [() => position(ONLY_EIGHT, '7H', 'd 8C'), 'suit spades', 'you hold 4 spades'],
      [() => position(ONLY_EIGHT, '7H', 'd 8C'), 'suit hearts', undefined],
      [() => late(['8C 2C', 'KD'], '7H', 'd 8C'), 'suit spades', 'nobody else has any spades'],
      [() => position(STUCK, '7H'), 'pick', 'you have no card to play'],
      [() => position(STUCK, '7H KD', 'p', ONE), 'pass', 'you have no card to play'],
      [
        () => late(['2H 2C', 'KD'], '7H 3S'),
        'pick',
        'the deck is short, and the others may need it',
      ],
      [() => position(ONLY_EIGHT, '7H KD', 'p', ONE), 'pass', 'saves your eight'],
      [() => position(EIGHT_OR_TWO, '7H KD', 'p', ONE), 'pass', undefined],
    ]) {
      it(`${move}: ${reason ?? 'none, as there is nothing true to say'}`, () => {
        expect(reasonFor(match(), move)).to.equal(reason);
      });
    }
  });
});
