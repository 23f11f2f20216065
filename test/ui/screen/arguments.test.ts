import { join } from 'node:path';
import { expect } from 'chai';
import { KEYS } from '../../support/terminal';
import { useTerminals } from './launch';

const { enter, escape, right } = KEYS;
const GIFTS = [join(__dirname, '../../fixtures/games/gifts.ts'), '--seed', '1', '--deck', '2C'];

describe('a command of several arguments on the full screen', () => {
  const { seated } = useTerminals();

  it('is given by mouse, an argument at a time', async () => {
    const terminal = await seated(GIFTS);
    terminal.click('2♣');
    await terminal.waitFor(/Robin +Wren[^]*give 2C:/);
    await terminal.press(escape, 'Enter a command:');
    terminal.click('2♣');
    await terminal.waitFor('give 2C:');
    terminal.click('Robin  ');
    await terminal.waitFor('You give 2♣ to Robin.');
  });

  it('is given by the arrow keys', async () => {
    const terminal = await seated(GIFTS);
    await terminal.press(right + enter, /give \w+:/);
    await terminal.press(right + right + enter, /You give \S+ to Wren\./);
  });

  it('is completed by Tab, and undone whole', async () => {
    const terminal = await seated(GIFTS);
    await terminal.press('g 2c w\t', 'command: g 2c Wren');
    await terminal.press(enter, 'You give 2♣ to Wren.');
    await terminal.press('u\r', 'taken back');
    expect(terminal.text).to.include('2♣').and.not.include('You give');
  });
});
