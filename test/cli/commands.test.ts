import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { starterGame, writeScaffold } from '../../src/catalog/scaffold';
import { games } from '../../src/index';
import { run, scratch } from '../support/run';
import { Terminal } from '../support/terminal';

const STARTER = starterGame({ id: 'mine', title: 'Mine' });
const THROWING = STARTER.replace('t.dealEach(5)', 't.dealEach(50)');
const THROWING_LINE = THROWING.split('\n').findIndex((line) => line.includes('dealEach')) + 1;

function folderWith(files) {
  const cwd = scratch();
  mkdirSync(join(cwd, 'home/games'), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return cwd;
}

// Shared, so that the file is compiled once.
const throwing = folderWith({ 'mine.ts': THROWING });

describe('cardtable new', () => {
  it('writes a game that plays and passes at once', () => {
    const cwd = scratch();
    expect(run(['new', 'my-game'], { cwd }).stdout).to.include('cardtable play ./my-game.ts');
    const input = ['n', 'd AS', 'q'];
    const played = run(['play', './my-game.ts', '--deck', 'AS 2S'], { cwd, input });
    expect(played).to.include({ status: 0, stderr: '' });
    expect(played.stdout).to.include('Welcome to My Game').and.include('You take the trick.');
    const checked = run(['check', './my-game.ts', '--games', '2'], { cwd });
    expect(checked.status).to.equal(0);
    expect(checked.stdout).to.match(/^My Game passes: nothing was wrong in 2 games/);
  });

  it('never overwrites a file', () => {
    const cwd = folderWith({ 'mine.ts': 'precious' });
    const { status, stderr } = run(['new', 'mine.ts'], { cwd });
    expect([status, readFileSync(join(cwd, 'mine.ts'), 'utf8')]).to.deep.equal([1, 'precious']);
    expect(stderr).to.include('mine.ts: it exists already');
  });

  it('refuses a name that could not be an id, and a folder that is not there', () => {
    const folder = scratch();
    for (const name of ["it's", '-', 'a.js', 'x'.repeat(41)]) {
      expect(() => writeScaffold(join(folder, name))).to.throw('cannot name a game');
    }
    expect(() => writeScaffold(join(folder, 'absent/mine'))).to.throw('folder does not exist');
    expect(readdirSync(folder)).to.deep.equal([]);
  });

  it("keeps clear of a bundled game's id", () => {
    const file = writeScaffold(join(scratch(), 'Hearts'));
    expect(readFileSync(file, 'utf8')).to.include("id: 'my-hearts'");
  });
});

describe('cardtable check', () => {
  const cwd = throwing;

  it('gives the line, the remedy and a way back, and exits 1', () => {
    const { status, stdout } = run(['check', 'mine.ts', '--games', '1', '--seed', 'x'], { cwd });
    expect(status).to.equal(1);
    expect(stdout).to.include(`mine.ts:${THROWING_LINE}: Cannot deal`).and.include('Fix: ');
    expect(stdout).to.include('"seed":"x-1"').and.include('Mine has 1 fault');
  });

  it('prints JSON, and holds the options that it is given', () => {
    const { stdout } = run(['check', 'mine.ts', '--json', '--rule', 'target=3'], { cwd });
    const [{ kind, example }] = JSON.parse(stdout).findings;
    expect([kind, example.options.rules]).to.deep.equal(['exception', { target: '3' }]);
  });

  it('draws the game, and says what is cut off', () => {
    const tower = "status: () => 'A very long story. '.repeat(90),";
    const tall = folderWith({ 'tall.ts': STARTER.replace('...trickDisplay', `$&, ${tower}`) });
    const { status, stdout } = run(['check', 'tall.ts', '--games', '1'], { cwd: tall });
    expect([status, stdout.split(':')[0]]).to.eql([
      1,
      '1. screen\n   At 80x24, part of the table is cut off',
    ]);
  });

  it('takes a wrong number of players for a wrong call', () => {
    const { status, stderr } = run(['check', 'hearts', '--players', '2']);
    expect([status, stderr]).to.deep.equal([
      2,
      'cardtable: Hearts is for 3 to 5 players, not 2.\n',
    ]);
  });
});

describe('cardtable list', () => {
  const cwd = folderWith({
    'home/games/mine.ts': STARTER,
    'home/games/bad.ts': 'const = ;',
    'stray.ts': 'console.log("stray was run");',
  });

  it("shows the user's games, reports the broken, and runs nothing from this folder", () => {
    const { status, stdout, stderr } = run(['list'], { cwd });
    expect(status).to.equal(0);
    expect(stdout)
      .to.match(/^mine +2 +Mine\. Take more/m)
      .and.not.include('stray');
    expect(stderr).to.match(/^cardtable: skipped .*bad\.ts:1: Syntax error.*\n$/);
    const unasked = run(['stray'], { cwd, env: { CARDTABLE_HOME: scratch() } });
    expect(unasked).to.include({ status: 2, stdout: '' });
    expect(unasked.stderr).to.include('say ./stray.ts');
  });

  it('prints JSON', () => {
    const listed = JSON.parse(run(['list', '--json']).stdout);
    expect(listed.map(({ id }) => id)).to.deep.equal(Object.keys(games));
    expect(listed[0].options[0]).to.include({ name: 'lives', default: 3 });
  });
});

describe('a game file that throws in play', () => {
  it('ends with its file and line, and no stack', () => {
    const { status, stderr } = run(['./mine.ts'], { cwd: throwing, input: ['n'] });
    expect(status).to.equal(1);
    expect(stderr).to.equal(
      `cardtable: mine.ts:${THROWING_LINE}: Cannot deal 1 from a pile of 0.\n`,
    );
  });

  it('gives the terminal back first', async () => {
    const late = STARTER.replace(
      '{ afterTrick: score }',
      '{ afterTrick: (t) => t.deck.move(t.vars.best, t.trick) }',
    );
    const file = join(folderWith({ 'mine.ts': late }), 'mine.ts');
    const terminal = new Terminal([file, '--deck', 'AS'], { columns: 120 });
    try {
      await terminal.waitFor('instructions');
      await terminal.press('n', 'Enter a command');
      terminal.type('AS\r');
      expect((await terminal.exited).exitCode).to.equal(1);
      expect(terminal.isRestored).to.be.true;
      expect(terminal.text)
        .to.match(/mine\.ts:\d+: Cannot move AS/)
        .and.not.include('    at ');
    } finally {
      await terminal.close();
    }
  });
});
