import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { createMatch, games } from '../../src';
import { situationOf } from '../../src/bots/decision';
import { dealOn } from '../../src/engine/match/match';
import { SavedGame } from '../../src/store/read-save';
import expected from '../fixtures/stored/first-rules/expected.json';
import { piped } from '../support/line-terminal';
import { enterScratchHome } from '../support/recorded-matches';

const STORED = join(__dirname, '../fixtures/stored');
const [FREECELL, HOLDEM, DAILY, FINISHED] = [
  'saves/bundled.freecell.2026-12-31.991113a2.jsonl',
  'saves/bundled.holdem.2026-12-31.b8813b2c.jsonl',
  'finished/bundled.freecell.2026-12-31.5a1ea9f1.jsonl',
  'finished/bundled.holdem.2026-12-31.03412d01.jsonl',
];

/** Everyone checks or calls, except that seat 3 bets the river. */
function quietMove(match) {
  const legal = match.legal();
  if (legal.includes('call')) return 'call';
  const isRiver = match.view(0).piles.board.length === 5;
  return isRiver && match.turn === 3 && legal.includes('raise 2') ? 'raise 2' : 'check';
}

// The release that wrote these files also wrote expected.json, by playing on in the same way.
describe('games that were stored under earlier rules', () => {
  let scratch;
  const at = (name) => join(scratch.home, name);
  const open = (name, game) => new SavedGame(at(name)).replay(game);
  beforeEach(() => {
    cpSync(join(STORED, 'first-rules'), (scratch = enterScratchHome()).home, { recursive: true });
  });
  afterEach(() => scratch.leave());

  for (const name of [HOLDEM, FINISHED]) {
    it(`replays ${name} and plays on, with its own blinds and showdowns`, () => {
      const recorded = open(name, games.holdem);
      if (!recorded.finished) expect([recorded.undo(), recorded.redo()]).to.eql([true, true]);
      const { match } = recorded;
      for (let moves = 0; dealOn(match), moves < 60 && !match.over; moves++) {
        match.play(quietMove(match));
      }
      const lines = match.journal.lines(0).filter((line) => / blind\.| shows? | out\./.test(line));
      expect({ scores: match.view(0).scores, lines }).to.eql(expected[name]);
    });
  }

  it('gives the bots the same rules to think with', () => {
    const { match } = open(HOLDEM, games.holdem);
    dealOn(match);
    const situation = situationOf(games.holdem, match.observe(match.turn));
    expect([situation.t.rulesVersion, situation.imagine().table.rulesVersion]).to.eql([1, 1]);
  });

  it('resumes, reviews and counts them through the program', () => {
    const resumed = piped(['holdem', '--save', at(HOLDEM)], 'f\n');
    expect([resumed.stderr, resumed.status]).to.eql(['', 0]);
    expect(resumed.stdout).to.include('You (button): 147 chips. Robin: out.');
    expect(piped(['stats']).stdout).to.match(/Hold'em\n {2}easy, assisted +1 /);
    expect(JSON.parse(piped(['review', at(FINISHED), '--json']).stdout).decisions).to.have.length(
      18,
    );
  });

  it('keeps the FreeCell deals past a million that a seed or a day gave', () => {
    for (const name of [FREECELL, DAILY]) {
      expect(open(name, games.freecell).match.view(0).vars.deal).to.equal(expected[name].deal);
    }
  });

  it('offers no command for the same cards, which the seed no longer deals', () => {
    const { stdout } = piped(['freecell', '--save', at(FREECELL)], 'concede\ny\nn\n');
    expect(stdout).to.include('No win this time').and.not.include('The same cards');
  });

  it("deals a new FreeCell from Microsoft's million, unless asked for a higher number", () => {
    const dealOf = (options) => createMatch(games.freecell, options).view(0).vars.deal;
    for (let seed = 0; seed < 50; seed++) expect(dealOf({ seed })).to.be.within(1, 1_000_000);
    expect(dealOf({ rules: { deal: 639409526 } })).to.equal(639409526);
  });

  it('opens a save of version 3, with its dead button', () => {
    const { match, header } = new SavedGame(join(STORED, 'holdem.version-3.jsonl')).replay(
      games.holdem,
    );
    dealOn(match);
    const { dealer, out, vars } = match.view(0);
    expect([header.version, dealer, out[1], vars.bets]).to.eql([3, 1, true, [0, 0, 1, 2]]);
  });
});
