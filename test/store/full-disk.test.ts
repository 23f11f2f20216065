import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { games } from '../../src/games';
import { SavedGame } from '../../src/store/read-save';
import { Store } from '../../src/store/store';
import { join as joinTable } from '../support/guests';
import { addressesIn } from '../support/hosts';
import { LineTerminal, piped } from '../support/line-terminal';
import { enterScratchHome, saveText, startRecorded } from '../support/recorded-matches';
import { CLI } from '../support/run';
import { KEYS } from '../support/terminal';
import { useTerminals } from '../ui/screen/launch';

const THROW = '{"seat":1,"moves":["rock"]}\n{"seat":0,"moves":["paper"],"decision":true}\n';

const store = () => new Store(expect.fail);
const throwsIn = (file) => new SavedGame(file).records.filter(({ decision }) => decision).length;

describe('a disk or a save with no room', () => {
  const { launch } = useTerminals();
  let scratch, file, full;
  beforeEach(() => {
    scratch = enterScratchHome();
    fs.mkdirSync(scratch.home);
    [file, full] = ['file', 'full'].map((name) => join(scratch.folder, name));
  });
  afterEach(async () => {
    await LineTerminal.killAll();
    scratch.leave();
  });

  function preloading(code) {
    const preload = join(scratch.folder, 'preload.js');
    fs.writeFileSync(preload, `const fs = require('node:fs'); ${code}`);
    return { NODE_OPTIONS: `--require ${preload}` };
  }

  /** While the file `full` exists, a write gets a few bytes out and then fails. */
  const fillable = () =>
    preloading(`
      const write = fs.writeFileSync;
      fs.writeFileSync = (to, data, options) => {
        if (!fs.existsSync(${JSON.stringify(full)})) return write(to, data, options);
        write(to, data.slice(0, 5), options);
        throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
      };`);
  const fill = () => fs.writeFileSync(full, '');

  /** No file may grow past so many blocks of 512 bytes. */
  function withRoomFor(blocks, args, input = '') {
    const words = ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', process.execPath, CLI, ...args];
    return spawnSync('sh', words, { cwd: scratch.folder, encoding: 'utf8', input });
  }

  async function unsavedOnScreen() {
    const terminal = launch(['rps', '--rule', 'throws=9'], { home: scratch.home, env: fillable() });
    await terminal.waitFor('Throw 1 of');
    await terminal.press('1\r', 'Throw 2 of');
    fill();
    for (const next of [3, 4, 5]) await terminal.press('1\r', `Throw ${next} of`);
    return terminal;
  }

  it('keeps "Not saved" on the screen, asks at q, and catches up when there is room', async () => {
    const terminal = await unsavedOnScreen();
    expect(terminal.text).to.include('Not saved: the disk is full.');
    const [{ file: save }] = store().inProgress();
    expect([throwsIn(save), fs.readFileSync(save, 'utf8').at(-1)]).to.eql([1, '\n']);
    await terminal.press('q\r', 'Quit anyway');
    await terminal.press('n', () => !terminal.text.includes('Quit anyway'));
    fs.rmSync(full);
    await terminal.waitFor('Every move is saved again.');
    expect([terminal.text.includes('Not saved'), throwsIn(save)]).to.eql([false, 4]);
  });

  it('asks when the game was left for the menu, too', async () => {
    const terminal = await unsavedOnScreen();
    await terminal.press(KEYS.escape, /Settings[^]*Not saved/);
    await terminal.press(KEYS.end + KEYS.enter, 'Quit anyway');
    terminal.type('y\r');
    await terminal.exited;
    expect(terminal.text).to.include('The last moves were not saved.').and.not.include('is saved');
  });

  it('says so at every move in line mode, and asks', async () => {
    const terminal = new LineTerminal(['rps'], { env: { ...process.env, ...fillable() } });
    fill();
    expect(await terminal.type('1', '1')).to.include('Not saved.');
    expect(await terminal.type('0')).to.include('Quit anyway');
    fs.rmSync(full);
    await terminal.type('n', '1');
    await terminal.quit();
    expect(throwsIn(store().inProgress()[0].file)).to.equal(3);
  });

  it('tells a host, and asks before the table closes', async () => {
    const how = { home: scratch.home, env: fillable(), columns: 120, rows: 40 };
    const host = launch(['host', 'rps', '--port', '0'], how);
    await host.waitFor('Watchers:');
    const guest = await joinTable(addressesIn(host.text)[0]);
    await guest.see('name?');
    await guest.type('Ada', 'to quit:');
    await host.waitFor('scissors');
    fill();
    guest.type('1');
    await host.waitFor('Not saved: the disk is full.');
    await host.press('q\r', 'Quit anyway');
    expect(guest.output).to.not.match(/Not saved|closed the table/);
    host.type('y\r');
    await guest.see('The host has closed the table.');
    expect(guest.output).to.not.include('is saved');
  });

  it('tells a script by its exit code, and asks it nothing', () => {
    const input = `${'1\n'.repeat(20)}0\n`;
    const { status, stdout, stderr } = withRoomFor(1, ['rps', '--save', file], input);
    expect([status, stdout.includes('Quit anyway')]).to.eql([1, false]);
    expect(stderr).to.include('The last moves were not saved.');
  });

  for (const old of ['no file', 'a file', 'a file with two names']) {
    it(`leaves ${old} as it was when the rows of a simulation do not fit`, () => {
      if (old !== 'no file') fs.writeFileSync(file, 'old');
      if (old.endsWith('names')) fs.linkSync(file, full);
      const before = fs.readdirSync(scratch.folder);
      const args = 'simulate rps --rounds 1 --games 200 --threads 1 --csv file'.split(' ');
      const { status, stderr } = withRoomFor(1, args);
      expect([status, stderr]).to.eql([1, 'cardtable: Cannot write file: file too large.\n']);
      expect(fs.readdirSync(scratch.folder)).to.eql(before);
      if (old !== 'no file') expect(fs.readFileSync(file, 'utf8')).to.equal('old');
    });
  }

  it('keeps a file with two names whole if there is room for only one copy of its new text', () => {
    const env = preloading(`
      const { appendFileSync } = fs;
      fs.appendFileSync = fs.copyFileSync = (first, second) => {
        appendFileSync(typeof second === 'string' ? second : first, second.slice(0, 5));
        throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC' });
      };`);
    const input = join(scratch.folder, 'throws');
    fs.writeFileSync(input, 'RS');
    fs.writeFileSync(file, 'old');
    fs.linkSync(file, full);
    expect(piped(['referee', input, file], '', env).stderr).to.include('the disk is full');
    expect(fs.readFileSync(full, 'utf8')).to.equal('old');
  });

  it('leaves no file when a new game does not fit', () => {
    expect(withRoomFor(0, ['new', 'mine']).stderr).to.include('Cannot write mine.ts');
    expect(fs.readdirSync(scratch.folder)).to.eql(['home']);
  });

  it('flushes each move off the main thread, and the last before it ends', async () => {
    const env = preloading(`
      for (const name of ['fsync', 'fsyncSync']) {
        const flush = fs[name];
        fs[name] = (descriptor, done) => {
          const stats = fs.fstatSync(descriptor);
          if (stats.isFile()) fs.appendFileSync(${JSON.stringify(full)}, name + stats.size + ' ');
          // The disk never answers.
          return done ? undefined : flush(descriptor);
        };
      }`);
    const terminal = new LineTerminal(['rps', '--save', file], { env: { ...process.env, ...env } });
    await terminal.type('1', '2', '3');
    expect(fs.readFileSync(full, 'utf8')).to.match(/^fsync\d+ $/);
    await terminal.quit();
    expect(fs.readFileSync(full, 'utf8')).to.include(`fsyncSync${fs.statSync(file).size} `);
  });

  /** Among the saves, with one throw to go before the limit. */
  function nearlyFull(throws) {
    const header = saveText(startRecorded(games['rock-scissors-paper'], { rules: { throws } }));
    const save = join(scratch.home, 'saves', 'rock-scissors-paper.long.jsonl');
    fs.mkdirSync(join(scratch.home, 'saves'));
    fs.writeFileSync(save, header + THROW.repeat(99_999));
    return ['rps', '--save', save];
  }

  it('files a game whose last move is the last that fits', () => {
    expect(piped(nearlyFull(100_000), '1\n')).to.include({ status: 0, stderr: '' });
    expect(fs.readdirSync(join(scratch.home, 'saves'))).to.eql([]);
    expect(throwsIn(store().finishedGames()[0].file)).to.equal(100_000);
  });

  it('makes no move past the limit, and lets the game be ended there', () => {
    const args = nearlyFull(0);
    const { status, stdout, stderr } = piped(args, '1\n1\n1\n');
    expect([status, stdout.match(/^(You (win|lose)!|Tie Game)/gm).length]).to.eql([1, 1]);
    expect(stderr).to.include('This game has reached the limit of a save');
    expect(piped(args, 'y\n').status).to.equal(0);
    expect(store().summary().statistics[0].played).to.equal(100_000);
  });
});
