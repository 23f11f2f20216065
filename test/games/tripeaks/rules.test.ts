import { expect } from 'chai';
import { games } from '../../../src';
import { isStuck } from '../../../src/engine/run/stuck';
import { liveMatch, refusal } from '../../support/matches';
import { easyGame } from '../../support/patience';
import { lastLines, played } from '../../support/positions';

const FACE_DOWN = 'JC JD JH 5C 5D 5H 5S 3C 3D 9C 9D 9H 10C 10D 10H 10S 3H 3S';
const BOTTOM_ROW = '8H 7S 6D KC AC 2C QC 8D 4C 4D';

/** `waste` starts the waste, and may be followed by the top of the deck. */
const after = (waste, moves = '', rules = {}) =>
  played(
    liveMatch(games.tripeaks, { seed: 1, deck: `${FACE_DOWN} ${BOTTOM_ROW} ${waste}`, rules }),
    moves,
  );
const picks = (count) => Array(count).fill('p').join(', ');

describe('TriPeaks', () => {
  const PLAYS = [
    ['a rank up or down, in any suit', '7C', '', {}, '8D 8H 6D'],
    ['no card of the same rank', '4H', '', {}, ''],
    ['an ace on a king', 'KH', '', {}, 'AC QC'],
    ['a king on an ace', 'AH', '', {}, 'KC 2C'],
    ['no ace on a king without wrap', 'KH', '', { wrap: 'off' }, 'QC'],
    ['no king on an ace without wrap', 'AH', '', { wrap: 'off' }, '2C'],
    ['no card with one still on it', '7C', '8H', {}, '7S'],
    ['a card that has just turned up', '7C', '8H, 7S, 8D', {}, '9C'],
    ['on the card that was turned, and not the one beneath', '7C JS', 'p', {}, 'QC'],
  ];
  for (const [name, waste, moves, rules, cards] of PLAYS) {
    it(`may play ${name}`, () => {
      const plays = (cards.match(/\S+/g) ?? []).map((card) => `play ${card}`);
      expect(after(waste, moves, rules).legal()).to.have.members([...plays, 'pick', 'concede']);
    });
  }

  const REFUSALS = [
    ['', 'KC', 'KC is not one rank from 7C.'],
    ['8H', '9C', '9C is not there to choose.'],
    ['8H', '9S', '9S is not there to choose.'],
    ['', '5', 'No five is there to choose.'],
    [picks(23), 'p', 'The deck is empty.'],
  ];
  for (const [moves, text, reason] of REFUSALS) {
    it(`refuses ${text}: ${reason}`, () =>
      expect(refusal(after('7C', moves), text)).to.equal(reason));
  }

  it('turns up the cards on both sides of one that goes', () => {
    const both = after('7C 7D', '8H, p, 6, 7S');
    expect(both.view(0).scores).to.eql([3]);
    expect(lastLines(both, 3)).to.eql(['You play 7S.', '9C turns up.', '9D turns up.']);
  });

  it('is stuck only once the deck is gone and nothing fits', () => {
    const rules = { wrap: 'off' };
    const match = liveMatch(games.tripeaks, { seed: 2, rules });
    const { moves } = easyGame('tripeaks', { seed: 2, rules });
    expect(moves.pop()).to.equal('concede');
    const stuck = moves.map((move) => isStuck(played(match, move).runner));
    expect(stuck.indexOf(true)).to.equal(moves.length - 1);
  });
});
