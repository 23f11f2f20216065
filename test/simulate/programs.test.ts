import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { split } from 'shlex';
import { games } from '../../src';
import { BotProcesses } from '../../src/cli/simulation/bot-process';
import { observationInWords } from '../../src/engine/view/in-words';
import { joinBots, splitBots } from '../../src/simulate/bot-list';
import { codeBlocks } from '../support/documents';
import { until } from '../support/hosts';
import { liveMatch, randomPlay } from '../support/matches';
import { dealt, played } from '../support/positions';
import { CLI, run, scratch } from '../support/run';

const withPython = spawnSync('python3', ['-V']).status === 0 ? it : it.skip;
const onPosix = process.platform === 'win32' ? describe.skip : describe;

describe('a list of bots', () => {
  const LISTS = [
    ['normal, ./a"b.js,easy', 'normal', './a"b.js', 'easy'],
    ['run:python3 bot.py,hard', 'run:python3 bot.py', 'hard'],
    ['easy, run:./a --w 1,2,3 , Hard', 'easy', 'run:./a --w 1,2,3', 'Hard'],
    ['run:a,run:b,./c.ts,trained', 'run:a', 'run:b', './c.ts', 'trained'],
    ['run:a --data x.txt,y.txt', 'run:a --data x.txt,y.txt'],
    ['run:a --like easy,hard --fast,easy', 'run:a --like easy,hard --fast', 'easy'],
    [`run:a 'x,hard' "it's,easy" \\,easy,easy`, `run:a 'x,hard' "it's,easy" \\,easy`, 'easy'],
    ['run:a "\\",hard",easy', 'run:a "\\",hard"', 'easy'],
    [`"run:a easy,hard",easy,'run:b'`, 'run:a easy,hard', 'easy', 'run:b'],
  ];
  for (const [list, ...bots] of LISTS) {
    it(`reads ${list}, and writes it back`, () => {
      expect(splitBots(list)).to.eql(bots);
      expect(splitBots(joinBots(bots))).to.eql(bots);
    });
  }
});

describe('an observation in words', () => {
  const inWords = (match, seat) =>
    JSON.parse(
      JSON.stringify(observationInWords(match.observe(seat), match.game, match.runner.table)),
    );

  it('names the cards in variables, moves and memory', () => {
    const match = played(dealt(games['thirty-one'], ['AS KS 2D', '2C 3H 4D'], '9H'), 'h, d 2D');
    const seen = inWords(played(match, 'h'), 0);
    expect(seen.vars.taken).to.equal('2D');
    expect(seen.history.map(({ argument }) => argument)).to.eql([null, '2D', null]);
    expect(seen.memory.known.hands).to.eql([[], ['2D']]);
    expect(seen.memory.possible.deck).to.have.length(48).and.include('2C').and.not.include('2D');
    expect(seen).not.to.have.property('position');
  });

  it("keeps another's secret, in the moves and in memory", () => {
    const hands = ['4H 5C 6D JS 2C 9H', 'KC 7D 8D 8S AH 3S'];
    const [one, other] = ['KC AH', '7D 3S'].map((thrown) =>
      inWords(played(dealt(games.cribbage, hands, '5S'), `2C 9H, ${thrown}`), 0),
    );
    expect(one).to.eql(other);
    expect(one.history.map((move) => move.arguments)).to.eql([['2C', '9H'], undefined]);
  });

  for (const game of Object.values(games)) {
    it(`gives the cards of each move of ${game.id} as its text has them`, () => {
      const match = liveMatch(game, { seed: 1 });
      void [...randomPlay(match, 1, 25)];
      const isCard = (word) =>
        game.layout.pack.cards.some((c) => game.layout.pack.text(c) === word);
      const cardsIn = (words) => words.filter(isCard).sort();
      for (const { text, argument, arguments: all = [argument] } of inWords(match, 0).history)
        expect(all, text).to.include.members(cardsIn(text.split(' ')));
    });
  }
});

/** A process that has been killed is a zombie until somebody reaps it. */
function isRunning(pid) {
  return /^[^Z]/.test(`${spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout}`.trim());
}

/** The start of a command that has a child, which it names in a file with itself. */
function withChild() {
  const file = join(scratch(), 'pids');
  const pids = () => (existsSync(file) ? (readFileSync(file, 'utf8').match(/\d+/g) ?? []) : []);
  return { start: `sleep 60 & echo $$ $! >> '${file}';`, file, pids };
}

async function expectAllEnded(pids) {
  expect(pids).to.have.length.above(1);
  await until(() => !pids.some(isRunning));
}

onPosix("a program's process", () => {
  async function talk(command, lines = 1) {
    const { start, pids } = withChild();
    const programs = new BotProcesses({ bots: [`run:${start} ${command}`], timeout: 2 });
    const answers = [];
    for (let line = 0; line < lines; line++) {
      const question = { thread: 1, bot: 0, line: `line ${line}` };
      answers.push(await programs.answer(question).catch(({ message }) => message));
    }
    await programs.end();
    await expectAllEnded(pids());
    return answers;
  }

  it('answers line by line, whatever its line endings, and is ended although it lingers', async () => {
    const echo = `while read a; do printf '\\n '; printf '%s\\r\\n' "$a"; done; wait`;
    expect(await talk(echo, 2)).to.eql(['line 0', 'line 1']);
  });

  const FAULTS = [
    ['exits', 'exit 3', /^It exited with code 3\.$/],
    ['is killed', 'kill -9 $$', /ended by SIGKILL/],
    ['stalls', 'printf rock; wait', /no move in 2 seconds.*--timeout/],
    ['floods with lines', 'yes rock', /more than one line|over 65536/],
    ['floods with blank lines', "yes ''", /over 65536 characters/],
    ['floods with one line', 'cat /dev/zero', /over 65536 characters/],
    ['chats', "printf 'hm\\nrock\\n'; wait", /"hm" and "rock".*standard error/],
  ];
  for (const [what, command, message] of FAULTS) {
    it(`is ended with its child if it ${what}`, async () => {
      expect((await talk(command))[0]).to.match(message);
    });
  }

  it('is told to go on if it exits after one answer', async () => {
    const [first, second] = await talk('read a; echo rock', 2);
    expect(first).to.equal('rock');
    expect(second).to.match(/code 0\. It must answer every line/);
  });
});

onPosix('cardtable simulate with a program', () => {
  withPython("plays the manual's bot, alike on any number of threads", () => {
    const cwd = scratch();
    writeFileSync(join(cwd, 'bot.py'), codeBlocks('simulation.md', 'python')[0]);
    const [one, two] = ['1', '2'].map((threads) => {
      const call = 'simulate hearts --bots "run:python3 bot.py",easy --seed 1 --json';
      const flags = ['--games', '4', '--rounds', '1', '--threads', threads];
      return JSON.parse(run([...split(call), ...flags], { cwd }).stdout);
    });
    expect(one).to.include({ games: 4, moves: 4 * 64 });
    expect(one.bots[0].name).to.equal('run:python3 bot.py');
    expect(two.bots).to.eql(one.bots);
  });

  it("passes on a bot's log, names its nonsense, and prints a command that does it again", () => {
    const cwd = scratch();
    const bots = `run:true 'a,easy'; read a; echo "hm, hm" >&2; echo 1,2; read a,random`;
    const failed = run(['simulate', 'rps', '--bots', bots, '--threads', '1'], { cwd });
    expect(failed).to.include({ status: 1, stdout: '' });
    expect(failed.stderr).to.match(/hm, hm\n[^]*It chose "1,2", but the legal moves were: rock/);
    const again = split(/To see it again: cardtable (.*)/.exec(failed.stderr)[1]);
    expect(again.slice(0, 4)).to.eql(['simulate', 'rps', '--bots', bots]);
  });

  for (const [signal, ending] of [
    ['SIGINT', [130, null]],
    ['SIGTERM', [null, 'SIGTERM']],
  ]) {
    it(`leaves nothing behind on ${signal}, not even a child in a session of its own`, async () => {
      const { start, file, pids } = withChild();
      const apart = `const { pid } = child_process.spawn("sleep", ["60"], { detached: true });
        fs.appendFileSync(process.argv[1], String(pid))`;
      const bot = `run:trap '' INT TERM; ${start} '${process.execPath}' -e '${apart}' '${file}'`;
      const env = { ...process.env, CARDTABLE_HOME: scratch() };
      const words = ['simulate', 'rps', '--bots', `${bot},random`, '--threads', '1'];
      const child = spawn(process.execPath, [CLI, ...words], { env, stdio: 'ignore' });
      await until(() => pids().length === 3);
      child.kill(signal);
      expect(await once(child, 'exit')).to.eql(ending);
      await expectAllEnded(pids());
    });
  }
});
