import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { CLI } from '../../support/run';
import { KEYS } from '../../support/terminal';
import { NEAR_31, useTerminals } from './launch';

const FAULTY_GAME = `
import { defineGame, defineTable } from 'cardtable';
export default defineGame(defineTable({ seats: 1 }), {
  id: 'faulty', title: 'Faulty', summary: 'It throws.', instructions: 'Type b.',
  deal: () => {},
  commands: {
    boom: { key: 'b', help: 'throw', run: () => { throw new Error('Kaboom'); } },
    wait: { help: 'end the round', run: (t) => t.endRound() },
  },
});`;

describe('the terminal', () => {
  const { launch, seated } = useTerminals();

  async function shell() {
    const env = { PS1: 'shell$ ' };
    const terminal = launch(['--norc', '--noprofile', '-i'], { command: 'bash', env });
    await terminal.waitFor('shell$');
    return terminal;
  }

  /** Runs the program under a script that then prints its status and the line's modes. */
  function underScript(args) {
    const script = `stty -g >before; sh -c 'echo $$ >pid; exec "$@"' - "$@"; echo "status $?"
      stty -g | cmp - before && echo same modes`;
    return launch(['-c', script, '-', process.execPath, CLI, ...args], { command: 'sh' });
  }

  async function expectShellBack(terminal, status) {
    await terminal.exited;
    expect(terminal.isRestored, terminal.text).to.be.true;
    expect(terminal.text).to.include(`status ${status}`).and.include('same modes');
  }

  it('asks for 80x24 when it is smaller, in every screen, and then is as it was', async () => {
    const terminal = launch(['--seed', '1']);
    const screens = [
      ['', '▶ Thirty-One'],
      ['\r', '(y or n)?'],
      ['y', 'page 1'],
      ['qd 5', ': d 5'],
    ];
    for (const [keys, text] of screens) {
      await terminal.press(keys, text);
      const before = terminal.text;
      terminal.resize(20, 5);
      await terminal.waitFor('needs 80x24');
      terminal.resize(80, 24);
      await terminal.waitFor(() => terminal.text === before);
    }
    terminal.resize(160, 50);
    await terminal.waitFor(() => terminal.lines[49].includes('Enter a command: d 5'));
  });

  const signal = (name) => (terminal) =>
    process.kill(Number(readFileSync(join(terminal.home, 'pid'), 'utf8')), name);
  const endings = [
    ['q', (terminal) => terminal.type('q\r'), 0],
    ['Ctrl-D', (terminal) => terminal.type('\x04'), 0],
    ['Ctrl-C', (terminal) => terminal.type('\x03'), 130],
    ['SIGTERM', signal('SIGTERM'), 143],
    ['SIGHUP', signal('SIGHUP'), 129],
  ];
  for (const [name, end, status] of endings) {
    it(`is given back after ${name}`, async () => {
      const terminal = underScript(NEAR_31);
      await terminal.waitFor('(y or n)?');
      await terminal.press('n', 'Enter a command:');
      expect(terminal.isRestored).to.be.false;
      end(terminal);
      await expectShellBack(terminal, status);
    });
  }

  it('is given back when a game throws, with the file and the line', async () => {
    const { home } = await shell();
    writeFileSync(join(home, 'faulty.ts'), FAULTY_GAME);
    const terminal = underScript([join(home, 'faulty.ts')]);
    await terminal.waitFor('(y or n)?');
    terminal.type('nb\r');
    await expectShellBack(terminal, 1);
    expect(terminal.lines.join('')).to.include('Kaboom').and.include('faulty.ts:7');
  });

  it('is given back by Ctrl-Z, even under a wrapper, and taken again by fg', async () => {
    const terminal = await shell();
    await terminal.press(
      `sh -c '"${process.execPath}" "${CLI}" --new thirty-one; true'\r`,
      '(y or n)?',
    );
    await terminal.press('nhi', 'command: hi');
    const before = terminal.text;
    await terminal.press('\x1a', /Stopped[^]*shell\$\s*$/);
    await terminal.press('echo "a"live\r', /echo "a"live\s+alive/);
    expect(terminal.emulator.buffer.active.type).to.equal('normal');
    expect(terminal.emulator.modes.mouseTrackingMode).to.equal('none');
    await terminal.press('fg\r', () => terminal.text === before);
    await terminal.press('t\r', 'd discard a card');
    await terminal.press('q\r', 'Your game is saved.');
  });

  /** A game at an interactive shell that reports on its jobs at once. */
  async function asJob() {
    const terminal = await shell();
    const start = `sh -c 'echo $$ >pid; exec "${process.execPath}" "${CLI}" thirty-one'`;
    await terminal.press(`set -b; ${start}\r`, '(y or n)?');
    await terminal.press('nhi', 'command: hi');
    return terminal;
  }

  const STOPS = { 'Ctrl-Z': (terminal) => terminal.type('\x1a'), SIGSTOP: signal('SIGSTOP') };
  for (const [name, stop] of Object.entries(STOPS)) {
    for (const detour of ['', 'bg']) {
      it(`comes back working, at its new size, after ${name} ${detour} fg`, async () => {
        const terminal = await asJob();
        stop(terminal);
        await terminal.waitFor('Stopped');
        if (detour) await sendToBackground(terminal);
        terminal.resize(100, 30);
        await terminal.press('fg\r', () => terminal.lines[29].includes('command: hi'));
        await terminal.press('\x7f', () => terminal.lines[29].endsWith('command: h'));
        expect(terminal.emulator.modes.mouseTrackingMode).not.to.equal('none');
      });
    }
  }

  async function sendToBackground(terminal) {
    terminal.output = '';
    await terminal.press('bg\r', () => /&[^]*Stopped/.test(terminal.output));
    expect(terminal.emulator.buffer.active.type).to.equal('normal');
    expect(terminal.emulator.modes.mouseTrackingMode).to.equal('none');
  }

  for (const detour of ['', 'bg']) {
    it(`is ended by kill after Ctrl-Z ${detour}`, async () => {
      const terminal = await asJob();
      await terminal.press('\x1a', 'Stopped');
      if (detour) await sendToBackground(terminal);
      await terminal.press('kill %1\r', 'Terminated');
      expect(terminal.emulator.buffer.active.type).to.equal('normal');
      expect(terminal.emulator.modes.mouseTrackingMode).to.equal('none');
    });
  }

  it('ends by the signal, without aborting, when it is closed', async () => {
    const terminal = await seated(NEAR_31);
    terminal.hangUp();
    expect((await terminal.exited).signal).to.equal(1);
  });

  for (const TERM of ['xterm-256color', 'tmux-256color', 'alacritty', 'xterm-kitty', 'no-such']) {
    it(`makes no terminfo noise as ${TERM}`, async () => {
      const terminal = launch([], { env: { TERM } });
      await terminal.waitFor('▶ Thirty-One');
      expect(terminal.cellAt({ x: 0, y: 2 }).getBgColor()).to.equal(22);
      terminal.type('q');
      await terminal.exited;
      expect(terminal.text.trim()).to.equal('');
      expect(terminal.output).not.to.match(/error|warning/i);
    });
  }

  for (const [name, flags, env] of [
    ['LC_ALL=C', [], { LC_ALL: 'C' }],
    ['--ascii', ['--ascii'], {}],
  ]) {
    it(`gets only ASCII with ${name}`, async () => {
      const terminal = await seated([...NEAR_31, ...flags], { env });
      expect(terminal.text).to.include('|AS').and.include('+--');
      expect(terminal.text.replace('? help', '')).not.to.include('?');
      expect(Buffer.byteLength(terminal.output)).to.equal(terminal.output.length);
    });
  }

  for (const [name, flags, env] of [
    ['NO_COLOR', [], { NO_COLOR: '1' }],
    ['--no-color', ['--no-color'], {}],
  ]) {
    it(`tells suits and the selected card apart with ${name}`, async () => {
      const terminal = await seated([...NEAR_31, ...flags], { env });
      await terminal.press('h\r', 'discard a card');
      await terminal.press(KEYS.left, '▲');
      expect(terminal.cellAt(terminal.find('2♢')).isInverse()).to.be.ok;
      expect(terminal.cellAt(terminal.find('K♠')).isInverse()).not.to.be.ok;
      expect(terminal.output).not.to.match(/\[(\d+;)*(3\d|4\d|9\d|10\d)(;\d+)*m/);
    });
  }

  it('shows a name as text, whatever it holds', async () => {
    const terminal = await seated([...NEAR_31, '--name', '{red-fg}Al\x1b[2J\u009b山田']);
    expect(terminal.text).to.match(/▶ \{red-fg\}Al\[2J山田 +· 3 lives/);
  });
});
