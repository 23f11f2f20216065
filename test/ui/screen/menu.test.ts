import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import listing from '../../../src/games/listing.json';
import { scratch } from '../../support/run';
import { KEYS } from '../../support/terminal';
import { NEAR_31, useTerminals } from './launch';

const { left, right, up, end, escape } = KEYS;

/** A data folder with so many games of the user's own. */
function homeWithGames(count) {
  const home = scratch();
  mkdirSync(join(home, 'games'));
  for (let n = 1; n <= count; n++) {
    const number = String(n).padStart(2, '0');
    const source = `const { defineGame, defineTable } = require('cardtable');
      module.exports = defineGame(defineTable({ seats: 1 }), {
        id: 'mine-${number}', title: 'Mine ${number}', summary: 'Stop.', instructions: 'Stop.',
        deal() {}, commands: { stop: { help: 'stop', run: (t) => t.endRound() } },
      });`;
    writeFileSync(join(home, 'games', `mine-${number}.js`), source);
  }
  return home;
}

describe('the menu at 80x24', () => {
  const { launch, seated } = useTerminals();

  it("shows every game under its family, with a save and a few of the user's own", async () => {
    const terminal = await seated(NEAR_31, { home: homeWithGames(3) });
    await terminal.press('h\r', 'd discard a card');
    await terminal.press(escape, /Continue[^]*Choose with/);
    const names = listing.flatMap(({ title, group }) => [title, group.toUpperCase()]);
    for (const name of [...names, 'YOUR OWN', 'Mine 03', 'Quit', listing[0].summary])
      expect(terminal.text).to.include(name);
  });

  it('goes from column to column, and changes no setting on the way', async () => {
    const terminal = launch([], { home: homeWithGames(3) });
    await terminal.waitFor('▶ Thirty-One');
    for (let line = 0; line < 10; line++) {
      await terminal.press(KEYS.down + right + right, /^.{45,}▶/m);
      await terminal.press(left + left, /^.{0,5}▶/m);
    }
    expect(terminal.text).to.match(/Level +default/);
  });

  it('slides, with its headings, when there are too many games for columns', async () => {
    const terminal = launch([], { home: homeWithGames(20) });
    await terminal.waitFor(/QUICK GAMES[^]*↓ \d+ more/);
    await terminal.press(end, /↑ \d+ more[^]*Mine 20[^]*▶ Quit/);
    await terminal.press(up.repeat(22), /YOUR OWN[^]*▶ Mine/);
  });
});
