import { expect } from 'chai';
import { CardSet, card, createBot, games } from '../../../src';
import { played, position, withScores } from '../../support/gin-rummy';
import { guesses, reasonFor } from '../../support/positions';

const game = games['gin-rummy'];
const OTHER = '2C 2D 2S 10C 10D 10H AD 3S 4D 6S';
const SCATTERED = '5H 6H 8C 8D KC QD JH 3C AS 4S';

const choice = (level, match, seed = 1, budget = undefined) =>
  createBot(game, level, { seed, budget }).choose(match.observe(match.turn));
const choices = (level, match) => [
  ...new Set(Array.from({ length: 20 }, (_, seed) => choice(level, match, seed))),
];
const afterPick = (mine, next) => played(position(mine, OTHER, next), 'n', 'n', 'p');

describe('Gin Rummy opponents', () => {
  describe('easy', () => {
    it('takes the face-up card only if it would belong to some meld', () => {
      const answers = ['7H', '4H', '8S', 'AC', '8H', '9H'].map((upcard) =>
        choice('easy', position(SCATTERED, OTHER, upcard)),
      );
      expect(answers).to.eql(['hit', 'hit', 'hit', 'pass', 'hit', 'pass']);
    });

    it('discards for least deadwood, ties at random', () => {
      const thrown = choices('easy', afterPick(SCATTERED, '9S 7D'));
      expect(thrown).to.have.members(['discard KC', 'discard QD', 'discard JH']);
    });

    it('does not throw the same card twice on taking the same card', () => {
      const match = position('5H 6H 8C 8D KC 9S 7S 3C AS 4S', OTHER, '7H');
      expect(choices('easy', played(match, 'h'))).to.eql(['discard KC']);
      played(match, 'd KC', 'h', 'd 6S', 'h', 'd 7H', 'h', 'd KC', 'h', 'd 6S', 'h', 'd 7H', 'h');
      expect(choices('easy', match)).to.eql(['discard 9S']);
    });

    it('knocks as soon as it can', () => {
      const match = afterPick('5H 6H 7H 9C 9D 9S JS QS KS QD', 'KD 8C');
      expect(choice('easy', match)).to.equal('knock QD');
    });
  });

  describe('normal', () => {
    it('keeps a pair of kings and throws a lone nine', () => {
      const match = afterPick('KC KD 9H 3C 4C 5C AS 2H 4S 6D', 'JS 7S');
      expect(choice('normal', match)).to.equal('discard 9H');
    });

    it('takes a card that makes a better meld', () => {
      const match = position('7C 7D 7S 8S 9S 5C 6C 5D 6D AH', OTHER, '8C');
      expect(choice('normal', match)).to.equal('hit');
    });
  });

  describe('hard', () => {
    /** One ace of deadwood, and six cards that would make gin. */
    function nearGin() {
      const match = position('5H 6H 7H 7C 8C 9C 9S 10S JS AC', OTHER, 'KD KC KH KS QD QC QH');
      played(match, 'n', 'n');
      for (const each of ['KC', 'KH', 'KS', 'QD']) played(match, 'p', `d ${each}`);
      return played(match, 'p');
    }

    it('takes a card that makes a meld', () => {
      expect(choice('hard', position(SCATTERED, OTHER, '8S'))).to.equal('hit');
    });

    it('knocks with gin', () => {
      const match = afterPick('5H 6H 7H 9C 9D 9S JS QS KS QD', 'KD 8H');
      expect(choice('hard', match)).to.equal('knock QD');
    });

    it('waits for gin, unless a knock wins the game', () => {
      expect(choice('hard', nearGin())).to.equal('discard QC');
      expect(choice('hard', withScores(nearGin(), [98, 90], [4, 4]))).to.equal('knock QC');
    });

    it('gives a legal move on the smallest budget', () => {
      expect(nearGin().legal()).to.include(choice('hard', nearGin(), 1, 1));
    });

    it('reads the other hand from what it took and what it left', () => {
      const match = position('5H 6H 8C 8D KC QD JH 3C AS 4S', OTHER, '9H');
      played(match, 'n', 'h', 'd 6S', 'p', 'd KC', 'p', 'd 4D');
      const hands = guesses(match, 3000).map(([, theirs]) => CardSet.of(...theirs.map(card)));
      const share = (count, names) => {
        const cards = CardSet.of(...names.split(' ').map(card));
        return hands.filter((hand) => hand.and(cards).size >= count).length / hands.length;
      };
      expect(hands.every((hand) => hand.size === 10 && hand.has(card('9H')))).to.be.true;
      expect(share(1, '5H 8C KC 6S 4D')).to.equal(0);
      // By chance alone these would be about 0.3 and 0.14.
      expect(share(2, '9C 9D 9S 7H 8H')).to.be.above(0.7);
      expect(share(2, 'KD KH KS')).to.be.below(0.07);
    });
  });

  describe('hint reasons', () => {
    const READY = '5H 6H 7H 9C 9D 9S JS QS KS 4C';
    for (const [match, move, reason] of [
      [() => position(SCATTERED, OTHER, '7H'), 'hit', 'makes 5H 6H 7H'],
      [() => position(SCATTERED, OTHER, 'AC'), 'hit', 'can lower your deadwood to 56'],
      [() => position(SCATTERED, OTHER, '9S'), 'pass', '9S makes no meld'],
      [
        () => afterPick(SCATTERED, '8S 2H'),
        'discard KC',
        'leaves 57 deadwood, and 3 unseen cards would meld',
      ],
      [
        () => afterPick(READY, 'KD QD'),
        'discard QD',
        'leaves 4 deadwood, and waits for gin or an undercut',
      ],
      [() => afterPick(READY, 'KD QD'), 'knock QD', 'ends the round with 4 deadwood'],
      [() => afterPick(READY, 'KD 8H'), 'knock 4C', 'gin'],
    ]) {
      it(`${move}: ${reason}`, () => {
        expect(reasonFor(match(), move)).to.equal(reason);
      });
    }
  });
});
