import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { createMatch, defineGame, defineTable } from '../../src';
import { run, scratch } from '../support/run';

const ABOUT = { id: 'mine', title: 'Mine', summary: '', instructions: '' };
const gameWith = (pack) =>
  defineGame(defineTable({ seats: 1, pack }), {
    ...ABOUT,
    deal() {},
    commands: { wait: { help: 'wait', run() {} } },
  });

describe('a mistake in a pack', () => {
  for (const [pack, complaint] of [
    [{ ranks: [12, 13, 14] }, '"ranks" cannot include 14. The ranks are ACE (1), 2 to 10'],
    [{ ranks: [0, 1] }, '"ranks" cannot include 0.'],
    [{ ranks: ['A', 'K'] }, '"ranks" cannot include the text "A".'],
    [{ ranks: [9, undefined] }, '"ranks" cannot include undefined.'],
    [{ ranks: 13 }, '"ranks" must be a list, not 13.'],
    [{ suits: [0, 4] }, '"suits" cannot include 4. The suits are CLUBS (0)'],
    [{ suits: ['hearts'] }, '"suits" cannot include the text "hearts".'],
    [{ decks: 1.5 }, '"decks" must be a whole number from 0 up, not 1.5.'],
    [{ decks: Infinity }, '"decks" must be a whole number from 0 up, not Infinity.'],
    [{ jokers: -1 }, '"jokers" must be a whole number from 0 up, not -1.'],
    [{ jokers: true }, '"jokers" must be a whole number from 0 up, not true.'],
    [{ deck: 2 }, 'unknown field, "deck". Did you mean "decks"?'],
    [[1, 2, 3], '"pack" must be an object, like { decks: 2 }, not a list.'],
  ]) {
    it(`is named: ${complaint}`, () => {
      expect(() => gameWith(pack)).to.throw(complaint);
      expect(() => createMatch(gameWith(() => pack))).to.throw(complaint);
    });
  }

  it('is not made of a rank that is listed twice, or of jokers alone', () => {
    const size = (pack) => createMatch(gameWith(pack)).view(0).piles.deck.length;
    expect([size({ ranks: [9, 9] }), size({ ranks: [], jokers: 3 })]).to.eql([8, 3]);
  });

  for (const pack of ['{ suits: [0, 4] }', '() => ({ suits: [0, 4] })']) {
    it(`is named by play and check, for ${pack}`, () => {
      const file = join(scratch(), 'mine.js');
      writeFileSync(
        file,
        `const { defineGame, defineTable } = require('cardtable');
         module.exports = defineGame(defineTable({ seats: 1, pack: ${pack} }), {
           ...${JSON.stringify(ABOUT)}, deal() {}, commands: { wait: { help: 'wait', run() {} } },
         });`,
      );
      for (const command of ['play', 'check']) {
        const { status, stdout, stderr } = run([command, file]);
        expect(stdout + stderr)
          .to.include('cannot include 4')
          .and.not.include('    at ');
        expect(status).to.equal(1);
      }
    });
  }
});
