import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { homeWith } from '../../support/home';
import { scratch } from '../../support/run';
import { KEYS } from '../../support/terminal';
import { NEAR_31, useTerminals } from './launch';

const { enter, escape, down, up } = KEYS;

describe('less typing', () => {
  const { seated } = useTerminals();

  it('plays a one-letter command on its key, if that is set', async () => {
    const terminal = await seated(NEAR_31, { home: homeWith({ quick: true }) });
    await terminal.press(':score\r', 'Round 1 is in play.');
    await terminal.press('h', 'You take a hit.');
  });

  it('asks before resigning or restarting', async () => {
    const terminal = await seated(NEAR_31);
    await terminal.press('h\rrestart\r', 'Take back all your moves (y or n)?');
    await terminal.press('n', 'd discard a card');
    await terminal.press('resign\r', 'Give this game up (y or n)?');
    await terminal.press('y', 'play again');
  });

  it('leaves a forced card to the player, if that is set', async () => {
    const args = ['hearts', '--seed', '1', '--deck', '2C', '--rule', 'pass=hold'];
    const terminal = await seated(args, { home: homeWith({ forced: false }) });
    expect(terminal.text).to.not.include('You lead');
    await terminal.press('d 2c\r', 'Trick 2');
  });

  it('does not take s for a peek, where it may mean stand', async () => {
    const home = scratch();
    const terminal = await seated(['blackjack', '--deck', '10C 9D 9H 7S'], { home });
    await terminal.press('b 5\rs\r', /To stand, type k[^]*Show them \(y or n\)\?/);
    await terminal.press('n', 'Enter a command:');
    expect(terminal.text).to.not.include('7♠');
    expect(existsSync(join(home, 'assisted.jsonl'))).to.equal(false);
    await terminal.press('s\ry', '7♠');
  });
});

describe('the menu of games', () => {
  const { launch, seated } = useTerminals();

  it('is searched by typing', async () => {
    const terminal = launch([]);
    await terminal.waitFor('▶ Thirty-One');
    await terminal.press('spi', /▶ Spider[^]*Find: spi/);
    expect(terminal.text).to.not.include('Spades');
    await terminal.press('x', 'No such game');
    await terminal.press('\x7f', '▶ Spider');
    await terminal.press(escape, /Spades[^]*▶ Spider/);
    await terminal.press(`/poker${enter}`, "Welcome to Texas Hold'em");
  });

  it('answers ? with its keys, even in a search', async () => {
    const terminal = launch([]);
    await terminal.waitFor('? help');
    await terminal.press('?', 'set its players and house rules');
    await terminal.press('q', '▶ Thirty-One');
    await terminal.press('spi?', 'set its players and house rules');
    await terminal.press('q', /▶ Spider[^]*Find: spi$/);
  });

  it('opens on the game that was just left', async () => {
    const terminal = await seated(['klondike']);
    await terminal.press(escape, /▶ Klondike[^]*Choose with/);
  });

  it('leads with the last game, which can be deleted', async () => {
    const home = scratch();
    const terminal = await seated(NEAR_31, { home });
    await terminal.press('h\r', 'd discard a card');
    await terminal.press(escape, 'Continue');
    await terminal.press(up + up, 'Thirty-One, after 1 move.');
    await terminal.press('d', 'Delete this save?');
    await terminal.press(down + enter, () => /Today's deal/.test(terminal.text));
    expect(terminal.text).to.not.include('Continue');
    expect(readdirSync(join(home, 'saves'))).to.eql([]);
  });
});
