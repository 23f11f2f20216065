import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { Store } from '../../src/store/store';
import { LineTerminal, piped } from '../support/line-terminal';
import { enterScratchHome } from '../support/recorded-matches';
import { run } from '../support/run';
import { KEYS } from '../support/terminal';
import { useTerminals } from '../ui/screen/launch';

/** Loaded before the program: a call fails with this code while the file `broken` exists. */
const failing = (broken, code, calls) => `
  const fs = require('node:fs');
  for (const name of ${JSON.stringify(calls)}) {
    const real = fs[name];
    fs[name] = (...given) => {
      if (!fs.existsSync(${JSON.stringify(broken)})) return real(...given);
      throw Object.assign(new Error('${code}'), { code: '${code}' });
    };
  }`;

describe("the user's files, when something is amiss", () => {
  const { launch } = useTerminals();
  let scratch, settings, broken;
  beforeEach(() => {
    scratch = enterScratchHome();
    fs.mkdirSync(scratch.home);
    settings = join(scratch.home, 'settings.json');
    broken = join(scratch.folder, 'broken');
  });
  afterEach(async () => {
    await LineTerminal.killAll();
    scratch.leave();
  });

  function preloading(code) {
    const file = join(scratch.folder, 'preload.js');
    fs.writeFileSync(file, code);
    return { NODE_OPTIONS: `--require ${file}` };
  }

  function breaking(code, ...calls) {
    fs.writeFileSync(broken, '');
    return preloading(failing(broken, code, calls));
  }

  async function menu(env = {}) {
    const terminal = launch([], { home: scratch.home, env, columns: 160, rows: 45 });
    await terminal.waitFor('Quit');
    return terminal;
  }

  /** The menu's last rows are the level, three lists, the settings and Quit. */
  const upTo = { level: 6, statistics: 2 };
  const select = (terminal, row) => terminal.type(KEYS.end + KEYS.up.repeat(upTo[row]));

  async function changeLevel(terminal) {
    select(terminal, 'level');
    await terminal.press(KEYS.right, /Level .*random/);
  }

  const leave = (terminal) => (terminal.type('q'), terminal.exited);
  const level = () => new Store(expect.fail).settings.level;

  for (const [how, keys] of Object.entries({ quitting: 'quit\r', 'Ctrl-C': '\x03' })) {
    it(`saves on ${how} the 50 moves for which the disk had no room`, async () => {
      const env = { ...process.env, ...breaking('ENOSPC', 'writeFileSync', 'appendFileSync') };
      const terminal = new LineTerminal(['rps'], { env });
      await terminal.type(...'1'.repeat(25));
      expect(terminal.output.match(/the disk is full/g)).to.have.length(1);
      fs.rmSync(broken);
      terminal.send(keys);
      await terminal.ended;
      expect(new Store(expect.fail).inProgress()[0].moves).to.be.at.least(50);
    });
  }

  it('saves a setting whose rename failed', async () => {
    const terminal = await menu(breaking('EPERM', 'renameSync'));
    await changeLevel(terminal);
    await terminal.waitFor('not saved yet');
    fs.rmSync(broken);
    await leave(terminal);
    expect([level(), fs.readdirSync(scratch.home)]).to.eql(['random', ['settings.json']]);
  });

  for (const [what, text] of Object.entries({ nothing: null, settings: '{}', damage: '{oops' })) {
    it(`writes the settings through a link to ${what}`, async () => {
      const target = join(scratch.folder, 'dotfiles.json');
      fs.symlinkSync(target, settings);
      if (text) fs.writeFileSync(target, text);
      const terminal = await menu();
      await changeLevel(terminal);
      await leave(terminal);
      expect([level(), fs.readlinkSync(settings)]).to.eql(['random', target]);
    });
  }

  it('names the encoding of settings in Windows-1252, and leaves them as they are', async () => {
    const bytes = Buffer.from('{"name": "José"}', 'latin1');
    fs.writeFileSync(settings, bytes);
    const { stdout, stderr } = piped(['thirty-one'], 'n\n');
    expect(stderr).to.include(settings).and.include('Windows-1252. Save it as UTF-8.');
    expect(stdout).to.not.include('Jos');
    const terminal = await menu();
    await changeLevel(terminal);
    await leave(terminal);
    expect(fs.readFileSync(settings)).to.eql(bytes);
  });

  it("names settings under a game's other names as wrong", () => {
    const names = ['31', 'Thirty One', 'thirtyone', 'thrity-one'];
    const games = [...names, 'hearts', 'thirty-one-mine'].map((name) => [name, { players: 4 }]);
    fs.writeFileSync(settings, JSON.stringify({ games: Object.fromEntries(games) }));
    const advice = 'Those of Thirty-One go under "thirty-one".';
    expect(piped(['thirty-one']).stderr.trim().split('\n')).to.eql(
      names.map((name) => `The settings under "${name}" are not applied. ${advice}`),
    );
  });

  it('reports statistics that are a folder, and counts the game once they are not', async () => {
    const statistics = join(scratch.home, 'statistics.jsonl');
    fs.mkdirSync(statistics);
    expect(piped(['stats']).stderr).to.include('statistics.jsonl: it is a folder.');
    const screen = await menu();
    select(screen, 'statistics');
    await screen.press('\r', 'No finished games');
    await screen.press('q', 'it is a folder');
    const terminal = new LineTerminal(['thirty-one']);
    expect(await terminal.type('n', 'resign')).to.include('The game will be counted later.');
    await terminal.quit();
    fs.rmdirSync(statistics);
    await new LineTerminal(['thirty-one']).quit();
    expect(new Store(expect.fail).summary().statistics[0].played).to.equal(1);
  });

  it('needs no home folder with CARDTABLE_HOME, and asks for that without', () => {
    const env = preloading(`require('node:os').homedir = () => { throw new Error('ENOENT'); };`);
    expect(run(['rps'], { env })).to.include({ status: 0, stderr: '' });
    const unset = { CARDTABLE_HOME: '', XDG_CONFIG_HOME: '' };
    expect(run(['rps'], { env: { ...env, ...unset } }).stderr).to.include('Set CARDTABLE_HOME');
  });

  it('ignores a relative XDG folder, and obeys an absolute one', function () {
    if (process.platform !== 'linux') this.skip();
    const listed = (XDG_DATA_HOME) =>
      run(['list'], { env: { CARDTABLE_HOME: '', HOME: scratch.folder, XDG_DATA_HOME } }).stdout;
    expect(listed('data')).to.include(`${scratch.folder}/.local/share/cardtable/games`);
    expect(listed(scratch.home)).to.include(`${scratch.home}/cardtable/games`);
  });
});
