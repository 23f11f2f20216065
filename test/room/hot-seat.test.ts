import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'chai';
import { createMatch, games } from '../../src/index';
import { run, scratch } from '../support/run';
import { KEYS, Terminal } from '../support/terminal';

const HEARTS = 'hearts --with Ada,Bob --name Cy --seed 1 --level easy'.split(' ');
const dealt = createMatch(games.hearts, { seed: 1 });
const handOf = (seat) => dealt.view(seat).hand;
const pass = (seat) => `g ${handOf(seat).slice(0, 3).join(' ')}`;
const passKeyboard = () => sleep(1100);

describe('one keyboard', () => {
  it('shows each hand only after its owner has pressed Enter, and tells them what they missed', () => {
    const input = ['n', 's', 't', pass(0), 'log', '', pass(1), '', pass(2), ''];
    const { stdout, status } = run(HEARTS, { input });
    const [cy, covered, ada, bob, next] = stdout.split(
      /Pass the keyboard to \w+, then press Enter:/,
    );
    expect(status).to.equal(0);
    expect(cy).to.include('There is no peeking').and.include('Hints are off');
    expect(covered)
      .to.include('Cy gives 3 cards to Ada.')
      .and.not.match(/\b[2-9AJQK][CDHS]\b/);
    [cy, ada, bob].forEach((told, seat) => {
      expect(told).to.include(`Your hand contains: ${handOf(seat).join(' ')}`);
    });
    expect(ada).to.include('Cy gives 3 cards to you.');
    expect(next).to.match(/You receive \w+ \w+ \w+ from \w+\.[^]*East leads 2C/);
  });

  it('in line mode, takes no Enter too many, and leaves no hand in the scrollback', async () => {
    const terminal = new Terminal([...HEARTS, '--plain']);
    const { buffer } = terminal.emulator;
    const everything = () =>
      Array.from({ length: buffer.active.length }, (_, y) =>
        buffer.active.getLine(y).translateToString(true),
      ).join('\n');
    try {
      await terminal.waitFor('(y or n)?');
      await terminal.press('n\r', 'Enter a command:');
      expect(everything()).to.include(handOf(0).join(' '));
      await terminal.press(`${pass(0)}\r\r`, 'too soon');
      expect(everything()).not.to.match(/\b[2-9AJQK][CDHS]\b/);
      // Enter is held down for longer than a hand-over takes.
      for (let i = 0; i < 40; i++) await sleep(30).then(() => terminal.type('\r'));
      await passKeyboard();
      expect(terminal.output).not.to.include(handOf(1).join(' '));
      await terminal.press('\r', handOf(1).join(' '));
    } finally {
      await terminal.close();
    }
  });

  it('asks the others before an undo, and saves a game that resumes and replays', () => {
    const cwd = scratch();
    const rps = 'rps --with Ada --rule throws=2 --save ours.jsonl'.split(' ');
    const first = run(rps, { cwd, input: ['1', '', '2', 'u', '', 'n', '1', '', 'u', 'q'] }).stdout;
    expect(first).to.include('Ada asks to take back a move. Do you agree (y or n)? n');
    expect(first).to.include('You have asked already.');
    const header = JSON.parse(readFileSync(join(cwd, 'ours.jsonl'), 'utf8').split('\n')[0]);
    expect([header.version, header.shared.at]).to.eql([3, 'keyboard']);
    const rest = run(['--save', 'ours.jsonl'], { cwd, input: ['', '1', '', '2', 'n'] }).stdout;
    expect(rest).to.include('Player 1 wins.').and.include('--with Ada');
    expect(run(['replay', 'ours.jsonl'], { cwd }).stdout).to.include('Congratulations');
  });

  it('refuses more people than seats, and names that will not do', () => {
    for (const [call, cause] of [
      ['gin --with Ada,Bob', 'Gin Rummy has 2 seats, too few for 3 people.'],
      ['31 --with Ada,Bob --players 2', '--players 2 is too few'],
      ['31 --with Ada,42', 'A name needs a letter'],
    ]) {
      const { status, stderr } = run(call.split(' '));
      expect([status, stderr.includes(cause)], stderr).to.eql([2, true]);
    }
  });

  it('is set up from the menu, and leaves neither hand nor command for the next person', async () => {
    const terminal = new Terminal('--seed 1 --pace instant --ascii'.split(' '));
    try {
      await terminal.waitFor('Thirty-One');
      await terminal.press('f', 'Their names');
      await terminal.press(`\rAda\r${KEYS.down}\r`, '(y or n)?');
      await terminal.press('n', /Pass the keyboard to Ada|Enter a command/);
      if (terminal.text.includes('Pass the')) {
        await passKeyboard();
        await terminal.press('\r', 'Enter a command');
      }
      await terminal.press('k\r', 'Pass the keyboard to');
      expect(terminal.text).not.to.match(/in (clubs|diamonds|hearts|spades)/);
      await terminal.press('\r', 'too soon');
      await passKeyboard();
      await terminal.press('\r', / in (clubs|diamonds|hearts|spades)[^]*Enter a command/);
      await terminal.press(`${KEYS.up}z`, /command: z$/m);
    } finally {
      await terminal.close();
    }
  });
});
