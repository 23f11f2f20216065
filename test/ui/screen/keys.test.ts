import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'chai';
import { eastAsianWidth } from 'get-east-asian-width';
import { scratch } from '../../support/run';
import { NEAR_31, useTerminals } from './launch';

const BLACKJACK = ['blackjack', '--seed', '1', '--pace', 'instant'];

describe('keys', () => {
  const { launch, seated } = useTerminals();
  const typedAt = (terminal) => terminal.lines[23].replace(/.*command: ?/, '');

  it('types the digits of the keypad, and takes its Enter', async () => {
    const terminal = await seated(BLACKJACK);
    await terminal.press('b \x1bOr\x1bOu', 'command: b 25');
    await terminal.press('\x1bOM', 'You bet 25 chips.');
  });

  it('stays in the game, with nothing typed, after keys that mean nothing here', async () => {
    const terminal = await seated(NEAR_31);
    const keys = {
      'Alt-Enter': '\x1b\r',
      'Alt-Left': '\x1b\x1b[D',
      'Alt-q': '\x1bq',
      "the Linux console's F1": '\x1b[[A',
      "rxvt's Shift-Delete": '\x1b[3$',
      'Shift-F3': '\x1b[1;2R',
      "a terminal's reply": '\x1b]11;rgb:0000/0000/0000\x1b\\',
      'an old-style click at a column that spells q': '\x1b[M q!',
      'one at a column that is not ASCII': Buffer.from('\x1b[M \xc3\xa9', 'latin1'),
    };
    for (const [name, sent] of Object.entries(keys)) {
      terminal.type(sent);
      await sleep(60);
      await terminal.press('z', () => typedAt(terminal).endsWith('z'));
      expect(typedAt(terminal), name).to.equal('z');
      expect(terminal.text, name).not.to.include('▲');
      await terminal.press('\x7f', () => typedAt(terminal) === '');
    }
  });

  it('takes a click reported the old way, even far to the right', async () => {
    const terminal = await seated(NEAR_31, { columns: 200 });
    const { x, y } = terminal.find('? help');
    expect(x + 33).to.be.within(128, 255);
    await terminal.press(Buffer.from([...Buffer.from('\x1b[M '), x + 33, y + 33]), 'Meaning');
  });

  for (const [name, keys] of [
    ['n', [['n', 'Enter a command:']]],
    [
      'y and then q',
      [
        ['y', 'page 1'],
        ['\rq', 'Enter a command:'],
      ],
    ],
  ] as const) {
    it(`makes no move for the Enter that follows ${name}`, async () => {
      const terminal = launch(BLACKJACK);
      await terminal.waitFor('(y or n)?');
      for (const [key, shown] of keys) await terminal.press(key, shown);
      await terminal.press('\rz', 'command: z');
      expect(terminal.text).not.to.include('You bet');
      await terminal.press('\x7f\r', 'You bet 1 chip.');
    });
  }

  it('takes an Enter that comes well after the answer', async () => {
    const terminal = await seated(BLACKJACK);
    await sleep(2100);
    await terminal.press('\r', 'You bet 1 chip.');
  });

  it('drops what is typed too far ahead, says so, and goes on', async () => {
    const file = join(scratch(), 'slow.ts');
    writeFileSync(
      file,
      `import { existsSync } from 'node:fs';
      import { defineGame, defineTable } from 'cardtable';
      const think = ({ moves }) => { while (!existsSync('go')); return moves.of('tick'); };
      export default defineGame(defineTable({ seats: 2 }), {
        id: 'slow', title: 'Slow', instructions: 'Tick.', deal: (t) => { t.turn = 0; },
        commands: {
          tick: { help: 'tick', run: (t) => t.nextTurn() },
          tock: { help: 'tock', run: (t) => t.endRound() },
        },
        strategy: { normal: { think } },
      });`,
    );
    const terminal = await seated([file]);
    await terminal.press('tick\r', 'is playing');
    // Ctrl-L is obeyed at once, so a cleared screen shows that all before it has been read.
    terminal.output = '';
    await terminal.press(`${'z\x7f'.repeat(5000)}q\r\x0c`, () => terminal.output.includes('[2J'));
    writeFileSync(join(terminal.home, 'go'), '');
    await terminal.waitFor('Too much was typed ahead');
    await terminal.press('z', 'command: z');
  });

  it('keeps the table aligned where ambiguous-width characters are drawn wide', async () => {
    const args = [...NEAR_31, '--name', '山田'];
    const terminal = launch(['--pace', 'instant', ...args]);
    const wcwidth = (code) => eastAsianWidth(code, { ambiguousAsWide: true });
    const { unicode } = terminal.emulator;
    unicode.register({ version: 'wide', wcwidth, charProperties: (code) => wcwidth(code) << 1 });
    unicode.activeVersion = 'wide';
    await terminal.waitFor('(y or n)?');
    await terminal.press('n', /\|AS[^]*Enter a command:/);
    const inAscii = await seated([...args, '--ascii']);
    expect(terminal.text).to.equal(inAscii.text.replace('_ _ ', '山田'));
  });
});
