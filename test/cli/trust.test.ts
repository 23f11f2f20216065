import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'chai';
import { CLI, run, scratch } from '../support/run';
import { useTerminals } from '../ui/screen/launch';

const GAME = readFileSync(join(__dirname, '../../docs/examples/higher-or-lower.ts'), 'utf8');

/** A folder with these files, in which `home/games` is the games folder. */
function folderWith(files: Record<string, string>) {
  const cwd = scratch();
  mkdirSync(join(cwd, 'home/games'), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return cwd;
}

describe('control codes in what a user gives', () => {
  const CODES = '\x1b]0;x\x07\x9b2J\x7f\r\u202e';
  const expectNone = ({ stdout, stderr }, call) =>
    expect(stdout + stderr, call).not.to.match(/(?!\n)[\p{Cc}\p{Bidi_Control}]/u);

  it('never reach the terminal in an error', () => {
    const calls = ['--players @', '--@', '--theme @', '@', 'list @', 'help @', '--rule @=@'];
    for (const call of [...calls, 'replay @', 'referee @', 'simulate 31 --bots @.ts']) {
      const result = run(call.split(' ').map((word) => word.replaceAll('@', CODES)));
      expect(result.status, call).to.be.oneOf([1, 2]);
      expectNone(result, call);
    }
  });

  it('never reach it in a report, and read back whole from JSON', () => {
    const source = GAME.replace("'Higher or Lower'", JSON.stringify(`High${CODES}`));
    const cwd = folderWith({ 'home/games/high.ts': source });
    const simulate = `simulate higher-or-lower --games 2 --bots random --seed ${CODES}`;
    const reports = ['list', 'rules higher-or-lower', 'check higher-or-lower --games 1', simulate];
    for (const call of [...reports, 'list --json', `${simulate} --json`]) {
      const result = run(call.split(' '), { cwd });
      expect(result.status, result.stderr).to.equal(0);
      expectNone(result, call);
      if (call === 'list --json')
        expect(JSON.parse(result.stdout).at(-1).title).to.equal(`High${CODES}`);
      else if (call.endsWith('--json')) expect(JSON.parse(result.stdout).seed).to.equal(CODES);
    }
  });
});

describe('a flag before the subcommand', () => {
  for (const [flags, call] of [
    ['--ascii', 'list'],
    ['--no-color', 'rules hearts'],
    ['--rule lives=5 --players=3', 'rules 31'],
    ['--json', 'stats'],
    ['--plain', 'list'],
  ]) {
    it(`is the same as after it: ${flags} ${call}`, () => {
      const cwd = scratch();
      const [first, last] = [`${flags} ${call}`, `${call} ${flags}`].map((line) =>
        run(line.split(' '), { cwd }),
      );
      expect(first).to.deep.equal(last);
      expect(first.status).to.equal(flags === '--plain' ? 2 : 0);
    });
  }

  it("keeps a value that is a subcommand's name", () => {
    expect(run(['--name', 'list', 'hearts']).stdout).to.include('Welcome to Hearts');
  });
});

describe('a bad file in the games folder', () => {
  const { launch } = useTerminals();
  const FILES = {
    'home/games/exits.ts': 'process.exit(3);',
    'home/games/hangs.ts': 'await new Promise(() => {}); export {};',
    'home/games/rejects.js': "Promise.reject(new Error('Nobody listens'));",
    'home/games/ticks.ts': `${GAME}\nsetInterval(() => {}, 1000);`,
  };

  it('is reported, and the other games are listed', () => {
    const waits = 'await new Promise((resolve) => setTimeout(resolve, 1e8)); export {};';
    const cwd = folderWith({ ...FILES, 'home/games/waits.ts': waits });
    const { status, stdout, stderr } = run(['list'], { cwd });
    expect(status).to.equal(0);
    expect(stdout).to.include('hearts').and.include('higher-or-lower');
    expect(stderr.replaceAll('home/games/', '').trim().split('\n')).to.deep.equal([
      'cardtable: skipped exits.ts:1: The file calls process.exit() as it loads.',
      'cardtable: skipped hangs.ts: The file never finishes loading.',
      'cardtable: skipped rejects.js:1: Nobody listens',
      'cardtable: skipped waits.ts: The file never finishes loading.',
      'cardtable: ticks.ts leaves a timer running. A game should start none.',
    ]);
  });

  it('does not stop a game, a simulation or the menu, or keep them from ending', async () => {
    const cwd = folderWith(FILES);
    const stderr = 'Skipped home/games/hangs.ts: The file never finishes loading.\n';
    for (const call of ['higher-or-lower', 'simulate higher-or-lower --games 2 --bots random']) {
      expect(run(call.split(' '), { cwd }), call).to.include({ status: 0, stderr });
    }
    const terminal = launch([], { home: join(cwd, 'home'), rows: 40 });
    await terminal.waitFor('Higher or Lower');
    terminal.type('q');
    expect((await terminal.exited).exitCode).to.equal(0);
  });

  it('is an error when it is the one asked for', () => {
    const cwd = folderWith(FILES);
    for (const name of ['exits', 'hangs']) {
      const { status, stderr } = run([`home/games/${name}.ts`], { cwd });
      expect(status).to.equal(1);
      expect(stderr).to.include(`${name}.ts`);
    }
  });
});

describe("an error in a game or a bot names the user's file, and none of ours", () => {
  const inDeal = (code) =>
    GAME.replace('t.deck.deal(t.secret)', `{ ${code}; t.deck.deal(t.secret); }`);
  const thinking = (code) =>
    GAME.replace('  commands: {', `  strategy: { normal: { think: ${code} } },\n  commands: {`);
  const SIMULATE = 'simulate ./mine.ts --games 2 --threads 1';
  const EVERY_WAY = ['./mine.ts', 'check ./mine.ts --games 1', SIMULATE];
  const BY_A_BOT = ['simulate 31 --games 2 --threads 1 --bots ./mine.ts,easy'];

  for (const [name, source, calls] of [
    ['thrown inside the engine', inDeal('t.deck.deal(undefined)'), EVERY_WAY],
    ['a missing module', inDeal("require('./missing')"), EVERY_WAY],
    ['a strategy that returns nothing', thinking('() => undefined'), EVERY_WAY],
    ['thrown by a timer', `${GAME}\nsetTimeout(() => null.x, 50);`, [`${SIMULATE} --games 9999`]],
    [
      'a bot that misuses the library',
      `import { createBot, games } from 'cardtable';
      export default { choose: (seen) => createBot(games.hearts, 'hard').choose(seen) };`,
      BY_A_BOT,
    ],
    ['a bot that throws later', `export default { choose: async () => null.x };`, BY_A_BOT],
    ['a bot that exits', 'export default { choose: () => process.exit(3) };', BY_A_BOT],
  ] as const) {
    it(name, () => {
      const cwd = folderWith({ 'mine.ts': source });
      for (const call of calls) {
        const input = ['n', 'g 1', 'g 13', 'g 2'];
        const { status, stdout, stderr } = run([...call.split(' '), '--seed', '1'], { cwd, input });
        const said = call.startsWith('check') ? stdout : stderr;
        expect(status, call).to.equal(1);
        expect(said, call).not.to.include(dirname(CLI));
        expect(said, call).not.to.match(/\b(cli[\w-]*|index|worker)\.js|node_modules|\n +at /);
        if (!call.startsWith('check')) expect(said, call).to.include('mine.ts');
      }
    });
  }
});

it('lets a strategy take its situation apart', () => {
  const think = `({ t, moves, random, history, movesFrom, movesThisRound, mayHold, mustHold, imagine, notes }) => {
    const told = [mustHold(0).size, mayHold(0).size, imagine().table.secret.size, notes(() => 7)];
    console.error(...told, movesFrom(0).length === history.length, movesThisRound().length);
    return moves.pick(random);
  }`;
  const source = GAME.replace('  commands: {', `  strategy: { normal: { think: ${think} } },$&`);
  const options = { cwd: folderWith({ 'mine.ts': source }), input: ['n', 'g 1'] };
  const { status, stderr } = run(['./mine.ts', '--deck', '7C', '--seed', '1'], options);
  expect({ status, stderr }).to.deep.equal({ status: 0, stderr: '0 0 1 7 true 1\n' });
});
