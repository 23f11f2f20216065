import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { loadModule } from '../../src/catalog/loader';
import { games } from '../../src/index';
import { isToldApart } from '../../src/judge/method';
import { Puzzle, findPuzzle } from '../../src/review/puzzle';
import { botPool } from '../../src/room/think';
import { SavedGame } from '../../src/store/read-save';
import { Store } from '../../src/store/store';
import { useHome } from '../support/home';
import { startRecorded } from '../support/recorded-matches';
import { run } from '../support/run';
import { KEYS } from '../support/terminal';
import { useTerminals } from '../ui/screen/launch';
import { expectScreen } from '../ui/screen/tables';

const DAY = 24 * 60 * 60 * 1000;
/** The stored answer, to a position of Euchre, has come round by then. */
const LATER = new Date('2027-01-01');

describe('drills', () => {
  const { launch } = useTerminals();
  const at = (name = '') => join(process.env.CARDTABLE_HOME, name);
  const drills = () => new Store(expect.fail).drills();
  const drill = (input) => run(['drill', 'blackjack'], { input, env: { CARDTABLE_HOME: at() } });
  useHome();
  beforeEach(() =>
    fs.cpSync(join(__dirname, '../fixtures/stored/rated'), at(), { recursive: true }),
  );

  it('put what has come round first, and then the costliest mistakes whose games are kept', () => {
    const due = (date) =>
      drills()
        .due(date)
        .map(({ game, step }) => `${game} ${step}`);
    const own = ['blackjack 4', 'blackjack 38', 'blackjack 2'];
    expect([due(new Date('2026-12-31')), due(LATER)]).to.eql([own, ['euchre 28', ...own]]);
    const [adopted] = drills().due(LATER, 'bundled:euchre');
    expect(new SavedGame(drills().fileOf(adopted)).replay(games.euchre).steps[28].seat).to.equal(0);
  });

  it('come back ever later while they are right, and soon when they are not', async () => {
    const [first] = drills().due(LATER, 'blackjack');
    const gaps = [];
    let now = LATER;
    for (const isRight of [true, true, true, false]) {
      const due = await drills().answer(first, isRight, now);
      gaps.push((due - now) / DAY);
      now = due;
    }
    expect(gaps[0]).to.be.within(1, gaps[1] / 2);
    expect(gaps[2]).to.be.above(2 * gaps[1]);
    expect(gaps[3]).to.be.below(0.01);
  });

  it('keep the answers of two terminals, past a torn line and a clock that is put back', async () => {
    const [one, other] = [drills(), drills()];
    const [first, second, third] = one.due(LATER, 'blackjack');
    await one.answer(first, true, LATER);
    fs.appendFileSync(at('drills.jsonl'), '{"version":1,"id":"f20');
    await other.answer(second, true, LATER);
    await other.answer(first, true, new Date(LATER - 9 * DAY));
    for (const each of [one, other]) expect(each.due(LATER, 'blackjack')).to.eql([third]);
  });

  it('mark each answer in line mode, show the odds, and go on where they stopped', () => {
    const { stdout } = drill(['s', 'x', '', 'h', 'why stand', 'q']);
    expect(stdout).to.match(
      /A drill takes one move[^]*Right\. Last time: hit\. Again in \d days\./,
    );
    expect(stdout).to.match(/No, that costs 0\.16 chips\. Again in 10 minutes\.\s+stand +best/);
    expect(stdout).to.include('You had 1 right of 2.');
    expect(
      drills()
        .due(new Date(), 'blackjack')
        .map(({ step }) => step),
    ).to.eql([2]);
  });

  it('show no card that the answer would have turned up', () => {
    const cardsIn = (text) => new Set(text.match(/\b(10|[2-9AJQK])[CDHS]\b/g));
    const looks = ['hand', 'table', 'log', 'last', 'seen', 's'];
    const [before, after] = drill([...looks, 'h', ...looks]).stdout.split('No, that costs');
    expect([...cardsIn(before)]).to.include.members([...cardsIn(after), '6D']);
    expect(after)
      .to.include('2D and 1 card face down')
      .and.not.match(/6D 5C \w+[CDHS]\b/);
  });

  it('take a staged turn step by step, and judge it whole', async () => {
    const { default: game } = await loadModule(join(__dirname, '../fixtures/games/openers.ts'));
    const deck = '9C 4C 9D 4D 8C 4H 8D 4S 2C 5C 2D 5D 7C 5H 6C'.split(' ');
    const past = startRecorded(game, { deck });
    past.play('draw', 'decision');
    const puzzle = new Puzzle(past, 1, botPool(game));
    const answers = ['meld 2 2', 'back', 'meld 9 9', 'meld 8 8'].map((text) => puzzle.take(text));
    expect(answers.map(({ refusal, answer }) => refusal ?? answer)).to.eql([
      ...Array(3).fill(undefined),
      'meld 9C 9D, then meld 8 8',
    ]);
    expect(puzzle.client.log().join()).not.to.include('8C');
  });

  it("are found in the opponents' play, and kept only if they are answered wrongly", async () => {
    const puzzle = await findPuzzle(games.blackjack, botPool(games.blackjack), '1 0');
    expect(isToldApart(await puzzle.judge(puzzle.played))).to.equal(true);
    fs.rmSync(at(), { recursive: true });
    const answered = (text) =>
      run(['drill', 'blackjack', '--seed', '1'], { input: [text], env: { CARDTABLE_HOME: at() } })
        .stdout;
    expect(answered((await puzzle.odds()).command)).to.match(/A bot went wrong[^]*Right\.\n/);
    expect(fs.existsSync(at())).to.equal(false);
    expect(answered(puzzle.played)).to.include('Again in 10 minutes.');
    expect(drills().due(new Date(Date.now() + DAY))).to.have.length(1);
  });

  it('are in the menu, as are the ratings', async () => {
    fs.rmSync(at('drills.jsonl'));
    const terminal = launch(['--theme', 'terminal'], { home: at() });
    await terminal.waitFor('Choose with');
    await terminal.press(`${KEYS.end}${KEYS.up.repeat(5)}\r`, /All games +3 due/);
    expectScreen('drills', terminal.text);
    await terminal.press('\r', 'Find a better move');
    expectScreen('drill', terminal.text);
    await terminal.press('k\r', 'Press Enter for another');
    expectScreen('drill.answer', terminal.text);
    await terminal.press(KEYS.escape, 'Choose with');
    await terminal.press(`${KEYS.end}${KEYS.up}${KEYS.up}\r`, 'Rating');
    expectScreen('statistics', terminal.text);
  });
});
