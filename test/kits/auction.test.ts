import { expect } from 'chai';
import { AUCTION_VARS, auction } from '../../src';
import { liveMatch, refusal } from '../support/matches';
import { lastLines, played } from '../support/positions';
import { gameOf } from '../support/small-games';

const { commands } = auction({
  ...{ phase: 'play', min: 5, max: 25, step: 2, help: 'bid' },
  won(t) {
    t.award(t.turn, t.vars.bid);
    t.endRound();
  },
});
const game = gameOf({ seats: 3, vars: AUCTION_VARS }, { commands });
const after = (moves) => played(liveMatch(game, { seed: 1 }), moves);

describe('an auction', () => {
  // prettier-ignore
  for (const [moves, scores, line] of [
    ['b, p, p', [5, 0, 0], 'You win the bid at 5.'],
    ['p, b, b, b 11, p', [0, 11, 0], 'Robin wins the bid at 11.'],
    ['jump, p, jump, jump, p', [25, 0, 0], 'You win the bid at 25.'],
    ['p, p', [0, 0, 5], 'Nobody has bid, so Wren must take the bid at 5.'],
  ]) {
    it(`settles "${moves}"`, () => {
      const match = after(moves);
      expect(match.view(0).scores).to.eql(scores);
      expect(lastLines(match, 3)).to.include(line);
    });
  }

  it('refuses a bid that is too low, between two, or above the highest', () => {
    expect(refusal(after('b 9'), 'b 9')).to.equal('Bid from 11 to 25, or pass.');
    expect(refusal(after(''), 'b 6')).to.equal('Bids go up in steps of 2.');
    expect(refusal(after('b 25'), 'b')).to.equal('No bid is higher than 25.');
    expect(after('b 25').legal()).to.eql(['pass']);
  });
});
