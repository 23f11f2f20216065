import { expect } from 'chai';
import { createMatch, games } from '../../../src';
import { isStuck } from '../../../src/engine/run/stuck';
import { refusal } from '../../support/matches';
import { pilesOf, position } from '../../support/patience';
import { played } from '../../support/positions';

const freecell = (piles, rules = {}) => position('freecell', piles, rules);
const columnsOf = (options) =>
  createMatch(games.freecell, options)
    .view(0)
    .piles.columns.map((column) => column.join(' '));

/** One empty cell and one empty column, the eighth. */
const TIGHT = {
  columns: ['KD 9H 8S 7H 6S', '10C', 'KC', 'KH', 'KS', 'QC', 'QS', ''],
  cells: ['3C', '3D', '3H', ''],
};

describe('FreeCell', () => {
  it("deals Microsoft's numbered games", () => {
    expect(columnsOf({ rules: { deal: 1 } })).to.eql([
      'JD KD 2S 4C 3S 6D 6S',
      '2D KC KS 5C 10D 8S 9C',
      '9H 9S 9D 10S 4S 8D 2H',
      'JC 5S QD QH 10H QS 6H',
      '5D AD JS 4H 8H 6C',
      '7H QC AS AC 2C 3D',
      '7C KH AH 4D JH 8C',
      '5H 3H 3C 7S 7D 10C',
    ]);
  });

  it('draws a number from the seed, and that number deals the same cards', () => {
    const { deal } = createMatch(games.freecell, { seed: 5 }).view(0).vars;
    expect(columnsOf({ seed: 5 })).to.eql(columnsOf({ seed: 6, rules: { deal } }));
    expect(columnsOf({ seed: 5 })).not.to.eql(columnsOf({ seed: 6 }));
  });

  it('deals a stacked deck in rows', () => {
    const [first, second] = columnsOf({ deck: 'KS KH 2C 2D 2H 2S 3C 3D QS' });
    expect([first.slice(0, 5), second.slice(0, 2)]).to.eql(['KS QS', 'KH']);
  });

  it('moves four on a card with one cell and one column, but only two into that column', () => {
    expect(pilesOf(played(freecell(TIGHT), '1 2'))[1]).to.equal('10C 9H 8S 7H 6S');
    expect(pilesOf(played(freecell(TIGHT), '1 8'))[7]).to.equal('7H 6S');
    expect(pilesOf(played(freecell(TIGHT), '1 8 1'))[7]).to.equal('6S');
    const tooLong = 'That run has 3 cards, and there is room to move only 2.';
    expect(refusal(freecell(TIGHT), 'move 1 8 3')).to.equal(tooLong);
    expect(refusal(freecell(TIGHT), '8S 8')).to.equal(tooLong);
  });

  for (const [text, reason] of Object.entries({
    '8 1': 'Column 8 is empty.',
    'd 1': 'Cell d is empty.',
    '1 9': '"9" is not a pile (1 to 8, a to d or h).',
    'move z 1': '"z" is not a pile (1 to 8, a to d or h).',
    '1 1': '9H is there already.',
    '1 a': 'Cell a already holds 3C.',
    '1 d 2': 'Only one card at a time can go to cell d.',
    '1 3': "9H can't go on KC: build down in alternate colours.",
    '1 h': "6S can't go home: the first card must be an ace.",
    '1 8 9': 'Column 1 has only 5 cards to move.',
    'KD 8': 'KD is covered: cards move together only if they go down in alternate colours.',
    'h 1': 'No card comes back from home.',
  })) {
    it(`refuses ${text}, at no cost`, () => {
      const match = freecell(TIGHT);
      const before = match.view(0);
      expect(refusal(match, text)).to.equal(reason);
      expect([match.view(0), match.moves]).to.eql([before, []]);
    });
  }

  it('says that a run is too long, when it would fit', () => {
    const match = freecell({ ...TIGHT, columns: TIGHT.columns.with(7, 'QH') });
    expect(refusal(match, '1 2')).to.equal(
      'That run has 4 cards, and there is room to move only 2.',
    );
  });

  it('has only as many cells as the option says', () => {
    const match = freecell({ columns: ['KD 9H'] }, { cells: 1 });
    expect(refusal(match, '1 b')).to.equal('This game has no cell b.');
  });

  it('finishes itself once every card can go home', () => {
    const columns = ['KH KD QH QD', 'KS KC QS QC', 'JS'];
    const match = played(freecell({ columns, home: 'JC JD JH 10S' }), '3 h');
    expect([match.winners, match.view(0).scores, match.moves.length]).to.eql([[0], [52], 1]);
  });

  it('leaves a card that another may need, until it is sent by hand', () => {
    const piles = { columns: ['KC 5H', '3S 4S KD', 'KH'], home: '4H 4D 4C 2S' };
    const match = played(freecell(piles), '3 a');
    expect(pilesOf(match)[0]).to.equal('KC 5H');
    expect(pilesOf(played(match, '5H h'))[0]).to.equal('KC');
    const isSafe = freecell({ ...piles, columns: ['KC 5H', '5S KD', 'KH'], home: '4H 4D 4C 4S' });
    expect(pilesOf(played(isSafe, '3 a'))[0]).to.equal('KC');
  });

  it('does nothing by itself with auto-play off', () => {
    const match = played(freecell({ columns: ['AC KD'] }, { 'auto-play': 'off' }), '1 a');
    expect(match.view(0).scores).to.eql([0]);
  });

  it('is stuck when cards can only go to and fro', () => {
    const columns = ['AC 9C 8H', 'AD 9S', 'KC', 'KD', 'KH', 'KS', 'AH 4C', 'AS 4S'];
    const cells = ['6C', '6D', '6H', '6S'];
    expect(isStuck(freecell({ columns, cells }).runner)).to.equal(true);
    expect(isStuck(freecell({ columns, cells: cells.with(0, '') }).runner)).to.equal(false);
  });
});
