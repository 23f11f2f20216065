import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { userFolders } from '../../src/store/folders';
import { Store } from '../../src/store/store';
import { LineTerminal, piped } from '../support/line-terminal';
import { enterScratchHome } from '../support/recorded-matches';
import { useTerminals } from '../ui/screen/launch';

const TWO_THROWS = ['rps', '--rule', 'throws=2'];

const store = () => new Store(expect.fail);
const finished = () => store().finishedGames().reverse();
const record = () => finished().map(({ result, assisted }) => [result, assisted]);
const assisted = () => finished().map((game) => game.assisted);
const textOf = ({ file }) => fs.readFileSync(file, 'utf8');

async function play(args, ...lines) {
  const terminal = new LineTerminal(args);
  await terminal.type(...lines);
  await terminal.quit();
}

/** Leaves a game in progress, and returns its save. */
async function begin(args, ...lines) {
  await play(args, ...lines);
  return store().inProgress()[0].file;
}

describe('a match that ends more than once, or is seen from elsewhere', () => {
  const { launch } = useTerminals();
  let scratch, copy;
  beforeEach(() => {
    scratch = enterScratchHome();
    copy = join(scratch.folder, 'copy.jsonl');
  });
  afterEach(async () => {
    await LineTerminal.killAll();
    scratch.leave();
  });

  for (const place of ['elsewhere', 'among the saves']) {
    it(`keeps the first replay and result when an earlier copy ${place} is finished`, async () => {
      const save = await begin(TWO_THROWS, '1');
      fs.copyFileSync(save, copy);
      await play(TWO_THROWS, 'y', '2');
      const [first] = finished();
      const replay = textOf(first);
      if (place !== 'elsewhere') fs.renameSync(copy, (copy = save));
      await play([...TWO_THROWS, '--save', copy], '3');
      expect([finished()[0], textOf(first)]).to.eql([first, replay]);
      expect(assisted()).to.eql([false, true]);
      expect(textOf(finished()[1])).to.include('["paper"],"decision"');
    });
  }

  it('keeps the first result even if its replay was deleted', async () => {
    fs.copyFileSync(await begin(TWO_THROWS, '1'), copy);
    await play(TWO_THROWS, 'y', '2');
    const [first] = store().summary().statistics;
    fs.rmSync(userFolders().finished, { recursive: true });
    await play([...TWO_THROWS, '--save', copy], '3');
    expect(store().summary().statistics).to.have.length(2).and.deep.include(first);
  });

  it('counts one of the saves once when piped input finishes it', async () => {
    piped([...TWO_THROWS, '--save', await begin(TWO_THROWS, '1')], '2\n');
    await play(TWO_THROWS);
    expect([assisted(), store().inProgress(), store().summary().statistics[0].played]).to.eql([
      [false],
      [],
      1,
    ]);
  });

  it('keeps the first loss of resign, undo, resign', async () => {
    await play(['thirty-one'], 'n', 'resign', 'undo', 'resign', 'undo', 'resign');
    expect(record()).to.eql([
      ['resigned', false],
      ['resigned', true],
    ]);
    expect(textOf(finished()[0])).to.not.include('undo');
  });

  it('keeps an unassisted result, and its replay, when an undo leads to another', async () => {
    await play(['rps', '--rule', 'throws=1'], '1', 'undo', '2');
    const [first, second] = finished();
    expect(assisted()).to.eql([false, true]);
    expect(first.result).to.not.equal(second.result);
    expect(textOf(first)).to.not.include('undo');
    const counts = store().summary().statistics;
    expect(counts.map(({ played }) => played)).to.eql([1, 1]);
  });

  it('keeps a result that an undo did not change', async () => {
    await play(TWO_THROWS, '1', '2', 'undo', '2');
    expect(assisted()).to.eql([false]);
  });

  for (const order of ['before', 'after']) {
    it(`counts a peek in a second terminal, ${order} the first has moved`, async () => {
      const first = new LineTerminal(['thirty-one']);
      await first.type('n');
      const second = new LineTerminal(['thirty-one']);
      await second.type('y');
      if (order === 'after') await first.type('p');
      await second.type('s');
      await first.type('resign');
      expect(record()).to.eql([['resigned', true]]);
    });
  }

  it('counts a piped peek into a named save that is being played', async () => {
    const first = new LineTerminal(['thirty-one', '--save', copy]);
    await first.type('n');
    piped(['thirty-one', '--save', copy], 's\n');
    await first.type('resign');
    expect(record()).to.eql([['resigned', true]]);
  });

  for (const isShown of [true, false]) {
    it(`counts a replay of an unfinished game ${isShown ? 'with' : 'without'} hands`, async () => {
      fs.copyFileSync(await begin(['thirty-one'], 'n', 'p'), copy);
      const replay = launch(['replay', copy], { home: scratch.home });
      await replay.waitFor('Move 0 of');
      await replay.press(isShown ? 'snn' : 'nn', 'Move 1 of');
      await play(['thirty-one'], 'y', 'resign');
      expect(record()).to.eql([['resigned', isShown]]);
    });
  }
});
