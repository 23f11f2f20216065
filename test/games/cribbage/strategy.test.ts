import { expect } from 'chai';
import { card, games } from '../../../src';
import { PeggingSearch, holdingsOf } from '../../../src/games/cribbage/bots/hard';
import { pegging, sixEach } from '../../support/cribbage';
import { choice, played, situationOf } from '../../support/positions';
import { judgementOf } from '../../support/reviews';

const OTHER_SIX = 'AS 2S 3D 8S 9S QS';
const thrown = (level, match) => choice(level, match).split(' ').slice(1).sort().join(' ');
const asNonDealer = (hand, scores = undefined) => sixEach([hand, OTHER_SIX], 'KS', scores);
const asDealer = (hand) => played(sixEach([OTHER_SIX, hand], 'KS'), 'd AS 2S');

describe("Cribbage's easy", () => {
  it('keeps the four that score most as they stand, whoever has the crib', () => {
    expect(thrown('easy', asNonDealer('7C 7D 8H 8C 5D 5H'))).to.equal('5D 5H');
    expect(thrown('easy', asNonDealer('2H 4H 6H 10H KC KD'))).to.equal('KC KD');
  });

  it('pegs what scores most at once, and else its highest card', () => {
    const hands = ['7C 5D KH 2S', '7D 8H 9S KS'];
    expect(choice('easy', pegging(hands, '4H'))).to.equal('play KH');
    expect(choice('easy', pegging(hands, '4H', '7C'))).to.equal('play 8H');
  });
});

describe("Cribbage's normal and hard", () => {
  for (const level of ['normal', 'hard']) {
    it(`${level} puts fives in its own crib, and not in the other's`, () => {
      const hand = '5C 5D 7H 8C 9D KH';
      expect(thrown(level, asNonDealer(hand))).not.to.equal('5C 5D');
      expect(thrown(level, asDealer('5C 5D 7H 7C 8D 9H'))).to.equal('5C 5D');
    });

    it(`${level} leads below five, and does not leave 21`, () => {
      expect(choice(level, pegging(['4C 5D 9H KH', '7D 8H 9S KS'], 'QH'))).to.equal('play 4C');
      const match = pegging(['4C 8D KH 7H', '7D 8H 9S KS'], 'QH', '4C 9S');
      expect(choice(level, match)).not.to.equal('play 8D');
    });
  }
});

describe("Cribbage's hard", () => {
  it('gives the crib anything when its own hand will peg out first', () => {
    const hand = '5C 5D 7H 7C 8D KH';
    expect(thrown('hard', asNonDealer('7C 7D 8H 8C 5D 5H', [109, 100]))).to.equal('5D 5H');
    expect(thrown('hard', asNonDealer(hand))).not.to.equal('5C 5D');
  });

  it('thinks a card unlikely that would have scored, and one near those it has seen likely', () => {
    const { weights } = holdingsOf(
      situationOf(pegging(['KH 2D 3S AS', '8C 9S KS QS'], '4H', 'KH 8C')),
    );
    expect(weights[5]).to.be.below(weights[2] / 2);
    expect(weights[7]).to.be.above(weights[2]);
  });

  it('foresees what the rules give, when it knows their cards', () => {
    const hands = ['KH 5D 3S 2S', 'QC 4S 9S 9H'];
    const match = pegging(hands, '7H', 'KH QC 5D 4S');
    const copies = Array.from({ length: 14 }, (_, rank) => (rank === 9 ? 2 : 0));
    const theirs = { copies, weights: copies.map(() => 1) };
    const goal = { valueOf: (won, lost) => 100 * won + lost, endsWith: () => false };
    const foreseen = new PeggingSearch(situationOf(match).t, theirs, goal).valueOfPlaying(
      card('2S'),
    );
    const before = [...match.runner.table.scores];
    played(match, '2S, 9S, 3S');
    const [won, lost] = match.runner.table.scores.map((score, seat) => score - before[seat]);
    // The last nine, which brings on the show, scores only for being last.
    expect(foreseen).to.equal(100 * won + lost + 1);
  });
});

describe("Cribbage's review", () => {
  it('prices a discard by the hand and the crib, whichever card is named first', () => {
    const match = asNonDealer('4H 5H 6D JS 2C 9H');
    const moves = ['2C 9H', '9H 2C', '5H JS'].map((text) => match.read(text)[0]);
    const { appraise } = games.cribbage.definition.strategy.review;
    const [best, same, worst] = appraise(situationOf(match), moves);
    expect(same.mean).to.be.closeTo(best.mean, 1e-9);
    // The allowance for the play and the board is given as the error.
    expect(worst.error).to.be.below(2);
    expect(best.mean - worst.mean + worst.error).to.be.within(7, 10);
  });

  it("lists all fifteen discards, and none above hard's, even where pegging decides the game", () => {
    for (const scores of [
      [0, 0],
      [118, 117],
    ]) {
      const match = asNonDealer('AH 2H 5D 5S JC KH', scores);
      const judgement = judgementOf(match);
      expect(judgement.rivals()).to.have.length(14);
      for (const { comparison } of judgement.rivals())
        expect(comparison.cost).to.be.at.least(-1e-9);
    }
  });
});
