import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { resolveSetup } from '../../src/engine/define/setup';
import { games } from '../../src/games';
import { cardText } from '../../src/cards/card';
import { RecordedMatch } from '../../src/room/recorded-match';
import { SavedGame } from '../../src/store/read-save';
import { Store } from '../../src/store/store';
import { LineTerminal, piped } from '../support/line-terminal';
import { enterScratchHome, playOn, saveText } from '../support/recorded-matches';
import { useTerminals } from '../ui/screen/launch';

const store = () => new Store(expect.fail);
const assisted = () => store().finishedGames()[0].assisted;

async function play(args, ...lines) {
  const terminal = new LineTerminal(args);
  await terminal.type(...lines);
  await terminal.quit();
}

describe('what may be seen of a deal, and how it then counts', () => {
  const { launch } = useTerminals();
  let scratch, file;
  beforeEach(() => {
    scratch = enterScratchHome();
    fs.mkdirSync(scratch.home);
    file = join(scratch.folder, 'game.jsonl');
  });
  afterEach(async () => {
    await LineTerminal.killAll();
    scratch.leave();
  });

  describe('a game of one person', () => {
    const LOOKS = {
      'a replay that is played on': async (save) => {
        const replay = launch(['replay', save], { home: scratch.home });
        await replay.waitFor('Move 0 of');
        await replay.press('g', 'Welcome');
      },
      'its seed, given again by a script': (save) =>
        piped(['thirty-one', '--seed', new SavedGame(save).header.seed], 'n\ns\n'),
      'a copy that is played ahead': (save) => {
        fs.copyFileSync(save, file);
        return play(['thirty-one', '--save', file], 'p');
      },
    };
    for (const [name, look] of Object.entries(LOOKS)) {
      it(`is assisted after ${name}`, async () => {
        await play(['thirty-one'], 'n');
        await look(store().inProgress()[0].file);
        await play(['thirty-one'], 'y', 'resign');
        expect(assisted()).to.equal(true);
      });
    }

    it('is assisted after a second terminal has played its save on', async () => {
      const first = new LineTerminal(['thirty-one']);
      await first.type('n');
      await play(['thirty-one'], 'y', 'p');
      await first.type('resign');
      expect(assisted()).to.equal(true);
    });

    for (const [typed, isHelp] of [
      ['s', true],
      ['p', true],
      ['?', false],
    ]) {
      it(`is ${isHelp ? '' : 'un'}assisted after ${typed} in a second daily deal`, async () => {
        const first = new LineTerminal(['daily', 'klondike']);
        await first.type('n');
        await play(['daily', 'klondike'], 'n', typed);
        await first.type('resign');
        expect(assisted()).to.equal(isHelp);
      });
    }

    it('is unassisted if a daily deal was only put aside and resumed', async () => {
      await play(['daily', 'klondike'], 'n', 'p');
      await play(['daily', 'klondike'], 'p', 'resign');
      expect(assisted()).to.equal(false);
    });

    for (const game of ['spider', 'klondike', 'freecell']) {
      it(`leaves no trace of a deal of ${game} that new passed over`, async () => {
        await play([game], 'n', 'new', 's', 'new');
        expect([store().summary().statistics, store().inProgress()]).to.eql([[], []]);
      });
    }

    it('loses by new after a move, but not by new at the offer to resume', async () => {
      await play(['klondike'], 'n', 'p');
      await play(['klondike'], 'new');
      expect([store().summary().statistics, store().inProgress().length]).to.eql([[], 1]);
      await play(['klondike'], 'y', 'new');
      expect(store().summary().statistics[0]).to.include({ played: 1, lost: 1 });
    });

    it('is what replay shows by default, finished or not', async () => {
      expect(piped(['replay']).stderr).to.include('You have played no game yet.');
      await play(['rps', '--rule', 'throws=1'], '1');
      await play(['hearts'], 'n');
      expect(piped(['replay']).stdout).to.include('A replay of Rock');
      await play(['klondike'], 'n', 'p');
      expect(piped(['replay']).stdout).to.include('A replay of Klondike');
    });
  });

  describe('a shared game in progress', () => {
    const game = games['thirty-one'];
    const deck = ['AC', 'KH', '5D', 'QH', '9C', '7H'];

    function shared(at) {
      const seating = ['Ada', 'Bob'].map((name) => ({ kind: 'person', name }));
      const setup = resolveSetup(game, { seed: 1, players: 2, deck });
      const recorded = playOn(
        RecordedMatch.start(game, setup, 'easy', { shared: { at, seating } }),
        1,
      );
      recorded.header.version = 2;
      fs.writeFileSync(file, saveText(recorded));
      return recorded;
    }

    async function screenAfterPeek() {
      const replay = launch(['replay', file, '--ascii'], { home: scratch.home });
      await replay.waitFor('Move 0 of');
      await replay.press('ns', 'stay hidden until it is over');
      return replay.text;
    }

    it("shows a host no guest's card, and cannot be played on", async () => {
      shared('network');
      const text = await screenAfterPeek();
      expect(text)
        .to.include('AC')
        .and.not.match(/KH|QH|7H|play on|review/);
    });

    it("shows nobody's hand if it is played at one keyboard", () => {
      const { hands } = shared('keyboard').dealAgain().runner.table;
      const { stdout } = piped(['replay', file]);
      expect(stdout).to.include('still in progress');
      for (const card of hands.flatMap((hand) => [...hand].map(cardText))) {
        expect(stdout).to.not.include(card);
      }
    });

    it('is not reviewed', () => {
      shared('keyboard');
      for (const flags of [[], ['--json']]) {
        const { status, stdout, stderr } = piped(['review', file, ...flags]);
        expect([status, stdout]).to.eql([1, '']);
        expect(stderr).to.include('It can be reviewed once it is over.');
      }
    });

    it('is not given away by a copy that has been resigned', async () => {
      const recorded = shared('network');
      fs.mkdirSync(join(scratch.home, 'saves'));
      fs.copyFileSync(file, join(scratch.home, 'saves', 'thirty-one.table.jsonl'));
      recorded.resign(0);
      fs.writeFileSync(file, saveText(recorded));
      expect(await screenAfterPeek()).to.not.match(/KH|QH|7H/);
    });
  });
});
