import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { lacksMouse } from '../../src/cli/app';
import { commandLine } from '../../src/cli/command-line';
import { CLI, scratch } from '../support/run';
import { useTerminals } from '../ui/screen/launch';

/** Gives a process the name of that system, where a signal cannot be raised, and an older Node. */
const AS_ON_WINDOWS = `
  Object.defineProperty(process, 'platform', { value: 'win32' });
  Object.defineProperty(process, 'version', { value: 'v20.19.0' });
  process.kill = () => { throw new Error('kill ENOSYS'); };`;

describe('on Windows', () => {
  const { launch } = useTerminals();

  function launchAsOnWindows(args) {
    const preload = join(scratch(), 'windows.cjs');
    writeFileSync(preload, AS_ON_WINDOWS);
    return launch(['-r', preload, CLI, ...args], { command: process.execPath });
  }

  for (const [args, shown] of [
    [['hearts'], '(y or n)?'],
    [['host', 'gin', '--port', '0', '--plain'], 'ssh -p'],
  ]) {
    it(`a closed window ends "${args.join(' ')}" quietly`, async () => {
      const terminal = launchAsOnWindows(args);
      await terminal.waitFor(shown);
      expect(terminal.emulator.modes.mouseTrackingMode).to.equal('none');
      process.kill(terminal['child'].pid, 'SIGHUP');
      expect((await terminal.exited).exitCode).to.equal(129);
      expect(terminal.output).not.to.include('ENOSYS');
    });
  }

  it('the mouse is used only with a Node that passes its reports', () => {
    const versions = [
      'v20.19.0',
      'v22.16.0',
      'v22.17.0',
      'v23.11.0',
      'v24.1.0',
      'v24.2.0',
      'v26.0.0',
    ];
    const having = versions.filter((version) => !lacksMouse({ platform: 'win32', version }));
    expect(having).to.deep.equal(['v22.17.0', 'v24.2.0', 'v26.0.0']);
  });

  it('a printed command has double quotes, and nothing that a shell would run', () => {
    const printed = (...words) => commandLine(words, 'win32');
    expect(printed('play', '.\\mine.ts', '--rule', 'a=6:5', '--with', "Ada,O'B & c")).to.equal(
      `cardtable play .\\mine.ts --rule a=6:5 --with "Ada,O'B & c"`,
    );
    const code = (number) => `$([char]::ConvertFromUtf32(${number}))`;
    expect(printed('--seed', '"%$\t')).to.equal(
      `& cardtable --seed "${[34, 37, 36, 9].map(code).join('')}"`,
    );
  });
});
