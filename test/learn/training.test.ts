import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'chai';
import { max, range, sum } from 'lodash';
import { card, createBot, createMatch, games, highRankOf } from '../../src';
import { loadGame } from '../../src/catalog/loader';
import { firstUsable, withOpponentFrom } from '../../src/learn/opponent';
import { CLI, run, scratch } from '../support/run';

const FIXTURES = join(__dirname, '../fixtures/weights');
const [SOURCE, FIRST_FORMAT] = ['high-card.ts', 'high-card.safetensors'].map((name) =>
  join(FIXTURES, name),
);

/** A folder with mine.ts, changed if need be, and perhaps its weights. */
function folderWith({ weights = undefined, change = (text) => text } = {}) {
  const cwd = scratch();
  writeFileSync(join(cwd, 'mine.ts'), change(readFileSync(SOURCE, 'utf8')));
  if (weights) writeFileSync(join(cwd, 'mine.safetensors'), weights);
  return cwd;
}

function train(cwd, ...flags) {
  const { status, stdout, stderr } = run(['train', './mine.ts', '--json', ...flags], { cwd });
  expect([status, stderr]).to.eql([0, '']);
  return JSON.parse(stdout.trim().split('\n').at(-1));
}

/** By how many ranks a level's first card falls short of its highest, on average. */
function shortfall(game, level) {
  const bot = createBot(game, level, { seed: 1, budget: 30 });
  const gaps = range(30).map((seed) => {
    const match = createMatch(game, { seed });
    const best = match
      .view(0)
      .hand.map((text) => highRankOf(card(text)))
      .sort((a, b) => b - a)[1];
    return max([0, best - highRankOf(card(bot.choose(match.observe(0)).slice(4)))]);
  });
  return sum(gaps) / gaps.length;
}

describe('cardtable train', () => {
  it('learns a game from its rules, the same way from the same seed', () => {
    const [one, two] = [folderWith(), folderWith()];
    const flags = ['--rounds', '8000', '--seed', 'a', '--threads', '2'];
    const outcome = train(one, ...flags);
    train(two, ...flags);
    expect(outcome).to.include({ rounds: 8000, decisions: 32_000, saved: true });
    expect(basename(outcome.file)).to.equal('mine.safetensors');
    expect(outcome.curve.at(-1)).to.be.above(4);
    expect(outcome.against).to.have.keys('easy', 'untrained');
    const [first, second] = [one, two].map((cwd) => readFileSync(join(cwd, 'mine.safetensors')));
    expect(first.equals(second)).to.be.true;
    const header = JSON.parse(first.toString('utf8', 8, 8 + first.readUInt32LE()));
    expect(header.__metadata__.command).to.equal(
      `cardtable train ./mine.ts --new ${flags.join(' ')}`,
    );
    const { bots } = JSON.parse(
      run('simulate ./mine.ts --bots normal,random --games 40 --json'.split(' '), { cwd: one })
        .stdout,
    );
    expect(bots[0].winRate).to.be.above(0.85);
  });

  it("leaves the other seat to the game's easy in three rounds of ten, unless told not to", () => {
    const easy = "strategy: { easy: (t, moves) => moves.of('lay', t.hand.top) },";
    const cwd = folderWith({ change: (text) => text.replace('commands:', `${easy} commands:`) });
    const flags = ['--new', '--rounds', '1000', '--seed', 'a', '--threads', '1'];
    expect(train(cwd, ...flags).decisions).to.be.closeTo(700 * 4 + 300 * 2, 100);
    expect(train(cwd, ...flags, '--no-sparring').decisions).to.equal(4000);
    expect(readFileSync(join(cwd, 'mine.safetensors'), 'latin1')).to.include('--no-sparring');
  });

  it('keeps earlier weights that it has not beaten', () => {
    const weights = readFileSync(FIRST_FORMAT);
    const cwd = folderWith({ weights });
    expect(train(cwd, '--rounds', '4', '--seed', 'b', '--threads', '1')).to.include({
      saved: false,
    });
    expect(readFileSync(join(cwd, 'mine.safetensors')).equals(weights)).to.be.true;
  });

  it('keeps the best so far at Ctrl-C, and beside it the file that --new set aside', async () => {
    const cwd = folderWith({ weights: 'precious' });
    const env = { ...process.env, CARDTABLE_HOME: join(cwd, 'home') };
    const child = spawn(
      process.execPath,
      [CLI, 'train', './mine.ts', '--new', '--minutes', '0.5'],
      { cwd, env },
    );
    const ended = once(child, 'exit');
    while (child.exitCode === null && !existsSync(join(cwd, 'mine.safetensors.old')))
      await sleep(50);
    child.kill('SIGINT');
    expect(await ended).to.eql([130, null]);
    expect(readFileSync(join(cwd, 'mine.safetensors.old'), 'utf8')).to.equal('precious');
    const game = await loadGame(join(cwd, 'mine.ts'));
    expect(firstUsable([join(cwd, 'mine.safetensors')], game).complaints).to.eql([]);
  });

  it('names a wrong flag, and the line of a rule that throws', () => {
    const cwd = folderWith({ change: (text) => text.replace('t.nextTurn();', 't.nextTurm();') });
    expect(run(['train', './mine.ts', '--rounds', '9'], { cwd }).stderr).to.match(
      /^cardtable: mine.ts:\d+: t.nextTurm is not a function\n$/,
    );
    expect(run(['train', 'hearts', '--players', '9'])).to.include({ status: 2 });
  });
});

describe('weights', () => {
  let game;
  before(async () => (game = await loadGame(SOURCE)));

  it('of the first format still play well, at both levels', () => {
    const trained = withOpponentFrom([FIRST_FORMAT], game);
    expect(trained.training().complaints).to.eql([]);
    expect(shortfall(trained, 'random')).to.be.above(1.5);
    for (const level of ['normal', 'hard']) expect(shortfall(trained, level)).to.be.below(0.2);
  });

  const flipped = (bytes, at) => bytes.map((byte, i) => (i === at ? byte ^ 1 : byte));
  const faults = {
    'are empty': [() => '', 'is damaged'],
    'are cut short': [(bytes) => bytes.subarray(0, -1), 'is damaged'],
    'have a bit changed': [(bytes) => flipped(bytes, bytes.length - 99), 'is damaged'],
    'claim an endless header': [(bytes) => flipped(bytes, 6), 'is damaged'],
    'are too large': [() => Buffer.alloc(250_001), 'is larger than the 250 KB'],
    "are another program's": [() => '\x02\0\0\0\0\0\0\0{}', 'holds no opponent for cardtable'],
    'are of a later format': [
      (bytes) =>
        Buffer.from(bytes.toString('latin1').replace('cardtable 1', 'cardtable 9'), 'latin1'),
      'was made by a later release',
    ],
  };
  for (const [name, [spoil, complaint]] of Object.entries(faults)) {
    it(`that ${name} are named, and the untrained opponent plays`, () => {
      const file = join(scratch(), 'mine.safetensors');
      writeFileSync(file, spoil(readFileSync(FIRST_FORMAT)));
      const spoilt = withOpponentFrom([file], game);
      expect(spoilt.training().complaints.join()).to.include(`mine.safetensors ${complaint}`);
      const match = createMatch(spoilt, { seed: 1 });
      expect(match.legal()).to.include(
        createBot(spoilt, 'normal', { budget: 10 }).choose(match.observe(0)),
      );
    });
  }

  it('for rules that have since changed are not used, and the player is told', () => {
    const change = (text) => text.replace('t.turn, highRankOf(card)', 't.turn, -highRankOf(card)');
    const cwd = folderWith({ change });
    copyFileSync(FIRST_FORMAT, join(cwd, 'mine.safetensors'));
    const { stdout, stderr, status } = run(['play', './mine.ts'], { cwd, input: ['n'] });
    expect(status).to.equal(0);
    expect((stdout + stderr).replaceAll('\n', ' ')).to.include(
      'mine.safetensors was made for rules that have since changed',
    );
  });

  it('are not used once a variable has another name, but are once there is one more', async () => {
    const complaintsAfter = async (change) => {
      const file = join(folderWith({ change }), 'mine.ts');
      return firstUsable([FIRST_FORMAT], await loadGame(file)).complaints.length;
    };
    expect(await complaintsAfter((text) => text.replaceAll('plays', 'turns'))).to.equal(1);
    expect(await complaintsAfter((text) => text.replace('vars: {', 'vars: { more: 0,'))).to.equal(
      0,
    );
  });

  it('that come with cardtable fit their games', () => {
    const ids = readdirSync(join(__dirname, '../../weights')).map((name) =>
      basename(name, '.safetensors'),
    );
    expect(ids).to.not.be.empty;
    for (const id of ids) {
      const { opponent, complaints } = games[id].training();
      expect([id, complaints, opponent === undefined]).to.eql([id, [], false]);
    }
  });
});
