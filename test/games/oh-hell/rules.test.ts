import { expect } from 'chai';
import { games } from '../../../src';
import { dealOn } from '../../../src/engine/match/match';
import { liveMatch, refusal } from '../../support/matches';
import { choice, dealt, instructionsFor, played, scores } from '../../support/positions';

const game = games['oh-hell'];

// Hearts are trumps, and seat 2 deals.
const HANDS = ['AS 2C', 'KS 3H', '4D 5C'];
const position = (moves, rules = {}, hands = HANDS) =>
  played(dealt(game, hands, '9H', { cards: hands[0].split(' ').length, ...rules }), moves);

/** Seat 0 takes the first trick, and seat 1 trumps the second. */
const PLAY = 'AS, KS, 4D, 2C, 3H, 5C';

// prettier-ignore
const SCORES = [
  ['exact bids, and a miss with no trick', '1, 1, 1', {}, [11, 11, 0]],
  ['a trick too many, a trick too few and a bid of none', '0, 2, 0', { hook: false }, [1, 1, 10]],
  ['nothing for a miss', '0, 1, 0', { scoring: 'exact' }, [0, 11, 10]],
  ['everyone right, without the hook', '1, 1, 0', { hook: false }, [11, 11, 10]],
];

// prettier-ignore
const CHOICES = [
  ['the first bidder', '', 'bid 0, bid 1, bid 2'],
  ['one who is not the dealer, and may make the bids add up', '1', 'bid 0, bid 1, bid 2'],
  ['a dealer after no bids', '0, 0', 'bid 0, bid 1'],
  ['a dealer when all the tricks are bid', '1, 1', 'bid 1, bid 2'],
  ['a dealer when too many are', '2, 1', 'bid 0, bid 1, bid 2'],
  ['one who can follow', '1, 1, 1, AS', 'play KS'],
  ['one who cannot, and need not trump', '1, 1, 1, 2C', 'play 3H, play KS'],
];

// prettier-ignore
const SIZES = [
  [4, { cards: 3 }, [3, 2, 1, 2, 3]],
  [4, { cards: 1 }, [1]],
  [7, { hands: 'down' }, [7, 6, 5, 4, 3, 2, 1]],
  [4, { cards: 17, hands: 'down' }, [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]],
];

describe('Oh Hell', () => {
  for (const [name, bids, rules, expected] of SCORES) {
    it(`scores ${name}`, () => {
      expect(scores(position(`${bids}, ${PLAY}`, rules))).to.eql(expected);
    });
  }

  for (const [name, moves, legal] of CHOICES) {
    it(`offers ${legal} to ${name}`, () => {
      expect(position(moves).legal()).to.have.members(legal.split(', '));
    });
  }

  for (const [players, rules, expected] of SIZES) {
    it(`deals ${expected.join(' ')} to ${players} players`, () => {
      const [match, sizes] = [liveMatch(game, { seed: 1, players, rules }), []];
      for (; !match.over; dealOn(match)) {
        const { round, hand } = match.view(0);
        sizes[round - 1] ??= hand.length;
        match.play(match.legal()[0]);
      }
      expect(sizes).to.eql(expected);
    });
  }

  it('says why a bid is refused', () => {
    expect(refusal(position(''), 'b 3')).to.equal('Bid from 0 to 2, the cards in your hand.');
    expect(refusal(position('1, 0'), 'b 1')).to.equal(
      'The dealer may not bid 1: the bids would add up to the tricks.',
    );
  });

  it('shares the win between players who are level', () => {
    const match = position('1, 0, 0, AS, KS, 4D', { hook: false }, ['AS', 'KS', '4D']);
    expect(match.winners).to.eql([0]);
    expect(position('0, 0, 0, AS, KS, 4D', {}, ['AS', 'KS', '4D']).winners).to.eql([1, 2]);
  });

  it('has an easy level that counts aces and high trumps, and plays high until it has them', () => {
    const hands = ['AS 10H 9C', 'KS 3H 4C', 'AH 5C 6C'];
    const easy = (moves) => choice('easy', position(moves, {}, hands));
    expect(['', '2', '2, 0', '1, 1'].map(easy)).to.eql(['bid 2', 'bid 0', 'bid 0', 'bid 0']);
    expect(['2, 0, 0', '0, 0, 0'].map(easy)).to.eql(['play 10H', 'play 9C']);
  });

  it('tells the table its own deals and scoring', () => {
    const text = instructionsFor(game, { players: 7, rules: { scoring: 'exact', hook: false } });
    expect(text).to.include('13 deals').and.include('gets 7 cards').and.include('fewer nothing');
    expect(text).not.to.include('called the hook');
  });
});
