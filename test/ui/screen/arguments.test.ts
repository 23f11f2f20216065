import { join } from 'node:path';
import { expect } from 'chai';
import { FRENCH } from '../../../src/cards/pack';
import { offerAfter } from '../../../src/room/offers';
import { CommandHistory } from '../../../src/ui/screen/prompt/line-editor';
import { LinePrompt } from '../../../src/ui/screen/prompt/line-prompt';
import { run } from '../../support/run';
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

describe('the prompt for a second card', () => {
  it('offers the cards, and not the command again', () => {
    const beat = { word: 'beat', usage: 'b C C', count: 1, combinations: [['6H', 'QH']] };
    const question = { kind: 'command', offers: [offerAfter(beat, '6H', FRENCH)], general: [] };
    const { buttons } = new LinePrompt(question, [], new CommandHistory()).footer;
    expect(buttons.map((line) => line.map(({ text }) => text).join(''))).to.eql(['←→ card']);
  });
});

describe('a chance to answer out of turn', () => {
  const { seated } = useTerminals();
  const ASKED = 'Answer, or press Enter to let it go:';

  it('goes by itself on the full screen, and undo passes it by', async () => {
    const terminal = await seated(GIFTS);
    await terminal.press('g 2c wren\r', ASKED);
    await terminal.waitFor(/Wren gives[^]*Enter a command:/);
    await terminal.press('u\r', 'taken back');
    expect(terminal.text).to.include('2♣').and.not.include('gives');
  });

  it('waits once a key is pressed', async () => {
    const terminal = await seated(GIFTS);
    await terminal.press('g 2c wren\ro', `${ASKED} o`);
    await new Promise((resolve) => setTimeout(resolve, 1500));
    await terminal.press(enter, 'You object.');
  });

  it('is let go in line mode by Enter, or until their turn by the next move', () => {
    const lines = ['n', 'g 2c wren', '', 'o', 'g 3c robin', 'g 4c wren'];
    const deck = ['--deck', '2C AS KS 3C QS JS 4C'];
    const { stdout } = run([...GIFTS.slice(0, 3), ...deck], { input: lines.join('\n') });
    expect(stdout.split('You give 4C')[0].split(ASKED)).to.have.length(4);
    expect(stdout).to.match(/You object[^]*You give 3C to Robin[^]*Wren gives[^]*You give 4C/);
  });
});
