import { expect } from 'chai';
import { createMatch, games } from '../../../src';
import { isStuck } from '../../../src/engine/run/stuck';
import { refusal } from '../../support/matches';
import { pilesOf, position } from '../../support/patience';
import { played } from '../../support/positions';

const IDLE = 'KC KC KD KD KH KH KS KS 10C 10C'.split(' ');

/** A column that is not given holds a card that cannot help. `homes` are the piles of clubs. */
function thieves({ columns = [], homes = [], ...piles }, rules = {}) {
  const row = IDLE.map((card, i) => columns[i] ?? card);
  const match = position('forty-thieves', { columns: row, ...piles }, rules);
  homes.forEach((rank, i) => {
    for (let card = 1; card <= rank; card++) match.runner.table.home[i].put(card);
  });
  return match;
}

const movesFrom = (match, pile) => match.legal().filter((move) => move.startsWith(`move ${pile} `));

describe('Forty Thieves', () => {
  it('deals forty cards across, face up', () => {
    const deck = 'AC 2C 3C 4C 5C 6C 7C 8C 9C 10C AC 2D';
    const { piles } = createMatch(games['forty-thieves'], { deck }).view(0);
    expect(piles.columns.slice(0, 2).map((cards) => cards.slice(0, 2))).to.eql([
      ['AC', 'AC'],
      ['2C', '2D'],
    ]);
    expect(piles.columns.map(({ length }) => length)).to.eql(Array(10).fill(4));
    expect([piles.deck.length, piles.waste]).to.eql([64, []]);
  });

  const MOVES = [
    ['down in suit, on either twin', { columns: ['7H', '8H', '8D', '8H'] }, ['2', '4']],
    ['only the last card of a run', { columns: ['8H 7H', '9H'] }, []],
    ['any card to a space', { columns: ['9S 4D', ''] }, ['2']],
    ['no king on an ace', { columns: ['KH', 'AH'] }, []],
    ['an ace home once, though two piles are empty', { columns: ['AC'] }, ['h']],
    ['to the second pile', { columns: ['3C'], homes: [7, 2] }, ['h']],
    ['to the first pile', { columns: ['8C'], homes: [7, 2] }, ['h']],
    ['once where both piles want it', { columns: ['3C'], homes: [2, 2] }, ['h']],
    ['to neither pile', { columns: ['5C'], homes: [7, 2] }, []],
    ["to no other suit's pile", { columns: ['3D'], homes: [2, 2] }, []],
  ];
  for (const [name, piles, targets] of MOVES) {
    it(`moves ${name}`, () => {
      expect(movesFrom(thieves(piles), 1)).to.eql(targets.map((to) => `move 1 ${to}`));
    });
  }

  const REFUSALS = [
    [{ columns: ['7H', '8D'] }, '1 2', "7H can't go on 8D: build down in one suit."],
    [{ columns: ['8H 7H', '9H'] }, '8H 2', '8H is covered.'],
    [{ columns: ['8H 7H', ''] }, '1 2 2', '8H is covered.'],
    [{ columns: ['8C'], homes: [7] }, 'h 1', 'No card comes back from home.'],
    [{ columns: ['5C'], homes: [7, 2] }, '1 h', "5C can't go on 2C: build up in one suit."],
    [
      { columns: ['7H', '8H'], waste: '7H' },
      '7H 2',
      'Which one: 7H from column 1 or 7H from the waste?',
    ],
    [{ waste: '7H' }, 'p', 'The deck is empty.'],
  ];
  for (const [piles, text, reason] of REFUSALS) {
    it(`refuses ${text}: ${reason}`, () => expect(refusal(thieves(piles), text)).to.equal(reason));
  }

  it('starts a second pile with the second ace, and plays on from the waste', () => {
    const match = played(thieves({ deck: 'AC AC 2C' }), 'p, p, w, w h, p, 2C on AC');
    expect(pilesOf(match, 'home').slice(0, 3)).to.eql(['AC 2C', 'AC', '']);
    expect(match.view(0).scores).to.eql([3]);
  });

  it('sends a card home by itself only if asked, and if its twin below can do without it', () => {
    const leftOf = (homes, rules) =>
      pilesOf(played(thieves({ columns: ['5C'], homes, deck: '9H' }, rules), 'p'))[0];
    const on = { 'auto-play': 'on' };
    expect([leftOf([4, 3], {}), leftOf([4, 2], on), leftOf([3, 4], on)]).to.eql(['5C', '5C', '']);
  });

  it('is stuck when a card can only go from twin to twin', () => {
    expect(isStuck(thieves({ columns: ['8H 7H', '8H'] }).runner)).to.equal(true);
  });
});
