import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'chai';
import { SeededRandom } from '../../src/cards/random';
import { games } from '../../src/games';
import { userFolders } from '../../src/store/folders';
import { SavedGame } from '../../src/store/read-save';
import { Store } from '../../src/store/store';
import { namesIn } from '../../src/store/text-file';
import { LineTerminal, piped } from '../support/line-terminal';
import { CLI } from '../support/run';
import { enterScratchHome, playOn, saveText, startRecorded } from '../support/recorded-matches';

const KILLS = Number(process.env.CARDTABLE_KILLS ?? 20);
const NOBODY = 65534;
const TWO_THROWS = ['rps', '--rule', 'throws=2'];

const hands = (text) => text.match(/Your hand contains: .*/g);
const played = () =>
  new Store(expect.fail).summary().statistics.reduce((sum, t) => sum + t.played, 0);

/** Starts the program unable to write past this many blocks of a file, as on a full disk. */
function withRoomFor(blocks) {
  return ['sh', '-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', process.execPath, CLI];
}

/** By save, the moves that the player chose. */
function decisions() {
  const { saves, finished } = userFolders();
  const files = [saves, finished].flatMap((at) => namesIn(at).map((name) => join(at, name)));
  const stepsOf = (file) => new SavedGame(file).records.filter((record) => record.decision);
  const movesOf = (file) => stepsOf(file).flatMap(({ moves }) => moves);
  return files.filter((file) => file.endsWith('.jsonl')).map(movesOf);
}

/** A game file whose only command takes a number up to `max`. */
const countingGame = (version, max) => `
  const { defineGame, defineTable } = require('cardtable');
  module.exports = defineGame(defineTable({ seats: 1, pack: { decks: 0 } }), {
    id: 'counting', title: 'Counting', summary: 'Count.', instructions: 'Say numbers.',
    version: ${version},
    deal() {},
    commands: { say: { help: 'say N', takes: { min: 1, max: ${max} }, run() {} } },
  });`;

describe('stored data, through real processes', () => {
  let scratch, file;
  beforeEach(() => {
    scratch = enterScratchHome();
    file = join(scratch.folder, 'game.jsonl');
  });
  afterEach(async () => {
    await LineTerminal.killAll();
    scratch.leave();
  });

  it('deals the same cards and replies after an undo, and after quitting and resuming', async () => {
    const first = new LineTerminal(['thirty-one', '--seed', 'stored']);
    const dealt = hands(await first.type('n')).at(-1);
    const discard = `d ${dealt.split(' ').at(-1)}`;
    const turn = async (terminal) => (await terminal.type('p')) + (await terminal.type(discard));
    const once = await turn(first);
    expect(once).to.include('The dealer');
    await first.type('u', 'u');
    expect(await turn(first)).to.equal(once);
    await first.quit();
    const second = new LineTerminal(['thirty-one']);
    expect(hands(await second.type('y')).at(-1)).to.equal(hands(once).at(-1));
    expect(hands(await second.type('u', 'u')).at(-1)).to.equal(dealt);
    expect(await turn(second)).to.equal(once);
  });

  it('starts afresh with --new, and leaves the saved game', async () => {
    const first = new LineTerminal(['rps']);
    await first.type('1');
    await first.quit();
    await new LineTerminal(['rps', '--new']).type('2');
    expect(decisions()).to.have.deep.members([['rock'], ['scissors']]);
  });

  it(`loses no finished move and counts no result twice in ${KILLS} kills`, async function () {
    this.timeout(KILLS * 5000);
    const random = new SeededRandom('kills');
    const answerTo = (prompt) => (prompt.endsWith('? ') ? 'y' : '1');
    let saved = 0;
    for (let kill = 0; kill < KILLS; kill++) {
      const terminal = new LineTerminal(TWO_THROWS);
      let [prompt, seen] = [await terminal.prompt(), saved];
      for (let left = random.below(5); left > 0 || answerTo(prompt) === 'y'; left--) {
        if (answerTo(prompt) === '1') seen++;
        prompt = await terminal.type(answerTo(prompt));
      }
      // These keep it writing moves, results and new saves until the kill comes.
      const burst = Array.from({ length: 60 }, (_, line) => (line % 2 === 0 ? '1' : 'y'));
      const from = terminal.output.length;
      terminal.send(burst.join('\r'));
      await new Promise((resolve) => setTimeout(resolve, random.below(25)));
      await terminal.kill();
      seen += terminal.output.slice(from).match(/^(You (win|lose)!|Tie Game)/gm)?.length ?? 0;
      saved = decisions().flat().length;
      expect(saved).to.be.at.least(seen);
      expect(played()).to.be.within(Math.floor(seen / 2), Math.floor(saved / 2));
    }
    await new LineTerminal(TWO_THROWS).quit();
    expect(played()).to.equal(Math.floor(saved / 2));
    expect(decisions().filter((moves) => moves.length === 2)).to.have.length(played());
  });

  it('resumes from the move before a torn record, with a warning', () => {
    piped(['rps', '--save', file], '1\n2\n');
    const text = fs.readFileSync(file, 'utf8');
    fs.writeFileSync(file, text.slice(0, text.lastIndexOf('"decision"')));
    const { stderr, status } = piped(['rps', '--save', file], '3\n');
    expect([status, stderr]).to.eql([
      0,
      `The last record of ${file} is incomplete, so the game stands at the move before.\n`,
    ]);
    const chosen = new SavedGame(file).records.filter(({ decision }) => decision);
    expect(chosen.flatMap(({ moves }) => moves)).to.eql(['rock', 'paper']);
  });

  const DAMAGE = [
    ['a damaged header', '"seed"', '"se', 'its header is damaged'],
    ['an illegal move', /\["\w+"\]/, '["discard KS"]', 'Move 1, "discard KS" by seat 0'],
    ['a newer version', '"version":1', '"version":7', 'from a newer version of cardtable'],
  ];
  for (const [name, from, to, cause] of DAMAGE) {
    it(`names the file and the cause for ${name}, and keeps the file`, () => {
      const text = saveText(playOn(startRecorded(games['thirty-one']), 4)).replace(from, to);
      fs.writeFileSync(file, text);
      const { stderr, status } = piped(['thirty-one', '--save', file], 'p\n');
      expect(stderr).to.include(file).and.include(cause).and.not.include('    at ');
      expect([status, fs.readFileSync(file, 'utf8')]).to.eql([1, text]);
    });
  }

  it("names the move that a user's changed rules refuse", () => {
    const rules = join(scratch.folder, 'counting.js');
    fs.writeFileSync(rules, countingGame(1, 9));
    piped(['play', rules, '--save', file], 'n\nsay 2\nsay 8\n');
    fs.writeFileSync(rules, countingGame(2, 5));
    const { stderr, status } = piped(['play', rules, '--save', file]);
    expect(stderr).to.include(
      `${file} (line 3). Move 2, "say 8" by seat 0, cannot be played. Choose a number from 1 to 5. ` +
        'It was saved under version 1 of Counting, and this is version 2.',
    );
    expect(status).to.equal(1);
  });

  it('keeps both games and both results when two terminals play at once', async () => {
    const terminals = [new LineTerminal(TWO_THROWS), new LineTerminal(TWO_THROWS)];
    await Promise.all(terminals.map((terminal) => terminal.prompt()));
    await Promise.all(terminals.map((terminal, index) => terminal.type(index + 1, index + 1)));
    expect(decisions().map(String)).to.have.members(['rock,rock', 'scissors,scissors']);
    expect(played()).to.equal(2);
  });

  it('keeps both when two terminals resume the same save', async () => {
    const first = new LineTerminal(TWO_THROWS);
    await first.type('3');
    const terminals = [first, new LineTerminal(TWO_THROWS)];
    await terminals[1].type('y');
    // A move that meets the other's lock is written a moment later, or as the program ends.
    terminals.forEach((terminal, index) => terminal.send(`${index + 1}\rn`));
    await Promise.all(terminals.map(({ ended }) => ended));
    const replies = terminals.map(({ output }) => output);
    expect(decisions().map(String)).to.have.members(['paper,rock', 'paper,scissors']);
    expect(replies.filter((reply) => reply.includes('saved apart'))).to.have.length(1);
    expect(played()).to.equal(2);
  });

  async function expectOneWarningInTwoGames(terminal, cause) {
    expect(await terminal.type('1', '2', 'y', '1', '2')).to.include('play again');
    expect(await terminal.type('quit')).to.include('Not saved. Quit anyway');
    terminal.send('y');
    expect(await terminal.ended).to.equal(0);
    expect(terminal.output.match(/Cannot .*/g)).to.have.length(1);
    expect(terminal.output).to.include(`${cause}. Play goes on without saving.`);
  }

  it('warns once and plays on when the disk takes no more', async () => {
    const launch = withRoomFor(0);
    await expectOneWarningInTwoGames(new LineTerminal(TWO_THROWS, { launch }), 'file too large');
  });

  it('keeps a save that can be resumed when the disk fills in the middle of a move', async () => {
    const launch = withRoomFor(1);
    const terminal = new LineTerminal(['rps'], { launch });
    await terminal.type(...'1'.repeat(15));
    expect(terminal.output.match(/Cannot .*/g)).to.have.length(1);
    expect(decisions()[0].length).to.be.within(1, 14);
  });

  it('leaves a save whole when there is no room to write it again', async () => {
    const text = `\uFEFF${saveText(playOn(startRecorded(games['rock-scissors-paper']), 100))}`;
    fs.writeFileSync(file, text);
    const terminal = new LineTerminal(['rps', '--save', file], { launch: withRoomFor(1) });
    await terminal.type('1');
    expect(terminal.output).to.include(`Cannot write ${file}`);
    expect(fs.readFileSync(file, 'utf8')).to.equal(text);
  });

  it('warns once and plays on when the folder is read-only', async () => {
    // Permissions do not bind root, so it plays as "nobody", from a copy in the scratch folder.
    const launch = [process.execPath, join(scratch.folder, 'dist/cli.js')];
    const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY, cwd: scratch.folder } : {};
    fs.cpSync(dirname(CLI), join(scratch.folder, 'dist'), { recursive: true });
    fs.chmodSync(scratch.folder, 0o755);
    fs.mkdirSync(scratch.home, { mode: 0o555 });
    const terminal = new LineTerminal(TWO_THROWS, { launch, ...user });
    await expectOneWarningInTwoGames(terminal, 'permission denied');
  });

  it("touches none of the user's saves or statistics with piped input", () => {
    const recorded = startRecorded(games['rock-scissors-paper'], { rules: { throws: 2 } });
    new Store(expect.fail).keep(recorded);
    playOn(recorded, 2);
    const before = [decisions(), fs.readdirSync(scratch.home)];
    const { stdout } = piped(TWO_THROWS, '1\n1\n');
    expect(stdout).to.include('play again').and.not.include('Resume');
    expect([decisions(), fs.readdirSync(scratch.home)]).to.eql(before);
  });
});
