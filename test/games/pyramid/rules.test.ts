import { expect } from 'chai';
import { games } from '../../../src';
import { isStuck } from '../../../src/engine/run/stuck';
import { liveMatch, refusal } from '../../support/matches';
import { easyGame } from '../../support/patience';
import { played } from '../../support/positions';

const UPPER_ROWS = 'AC AD AH AS 2C 2D 2H 2S 3C 3D 3H 3S 4D 4H 4S';
const DECK = `${UPPER_ROWS} 8C 5D 5H 5S 6C 6D KH 4C 9S 5C 7C QC JC 8D KS 6H`;

const after = (moves, rules = {}) =>
  moves.reduce(
    (match, move) => played(match, move),
    liveMatch(games.pyramid, { seed: 1, deck: DECK, rules }),
  );
const picks = (count) => Array(count).fill('pick');

describe('Pyramid', () => {
  const REMOVALS = [
    ['two of the bottom row, or a king', [], ['4C 9S', 'KH']],
    ["the waste's top card", picks(1), ['4C 9S', '5C 8D', 'KH']],
    ['a king from the waste, and nothing beneath it', picks(2), ['4C 9S', 'KH', 'KS']],
    ['the card that a king lay on', [...picks(2), 'KS'], ['4C 9S', '5C 8D', 'KH']],
    ['no card with one still on it', ['KH'], ['4C 9S']],
    ['cards once both have gone', ['KH', '9S 4C'], ['5C 8C', '5D 8C']],
  ];
  for (const [name, moves, expected] of REMOVALS) {
    it(`may remove ${name}`, () => {
      const removals = after(moves)
        .legal()
        .filter((move) => move.startsWith('remove'));
      expect(removals).to.have.members(expected.map((cards) => `remove ${cards}`));
    });
  }

  const REFUSALS = [
    [[], '5C 8C', '8C is covered.'],
    [picks(2), '5C 8D', '8D is covered.'],
    [[], '4C 7C', 'Choose cards that add up to 13.'],
    [[], 'QC', 'Choose cards that add up to 13.'],
    [[], 'KS', 'KS is not there to choose.'],
    [picks(74), 'pick', 'That was your last time through the deck.'],
  ];
  for (const [moves, text, reason] of REFUSALS) {
    it(`refuses ${text}: ${reason}`, () => expect(refusal(after(moves), text)).to.equal(reason));
  }

  it('scores only the cards of the pyramid', () => {
    expect(after([...picks(2), 'KS', '8D 5C', '4 9']).view(0).scores).to.eql([3]);
  });

  it('turns the waste over without end when passes is 0', () => {
    expect(after(picks(101), { passes: 0 }).view(0).piles.waste).to.eql(['8D']);
  });

  it('is stuck once no card of the pyramid can go', () => {
    const options = { seed: 1, deck: 'AC QC QD QH QS', rules: { passes: 0 } };
    const match = liveMatch(games.pyramid, options);
    expect(isStuck(match.runner)).to.equal(false);
    const { moves } = easyGame('pyramid', options);
    expect(moves.pop()).to.equal('concede');
    for (const move of moves) match.play(move);
    expect(isStuck(match.runner)).to.equal(true);
  });
});
