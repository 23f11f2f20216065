import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { dealOn } from '../../src/engine/match/match';
import { games } from '../../src/games';
import { SavedGame } from '../../src/store/read-save';
import { rememberedOptions } from '../../src/store/settings';
import { Store } from '../../src/store/store';
import expected from '../fixtures/stored/expected.json';
import { piped } from '../support/line-terminal';
import { enterScratchHome } from '../support/recorded-matches';

const FIXTURES = join(__dirname, '../fixtures/stored');

// Players have files like these. If one fails, mend the program: never write the fixture again.
describe('files from version 1.0', () => {
  let scratch;
  before(() => cpSync(FIXTURES, (scratch = enterScratchHome()).home, { recursive: true }));
  after(() => scratch.leave());

  for (const game of Object.values(games)) {
    it(`opens a save of ${game.id}`, () => {
      const recorded = new SavedGame(join(FIXTURES, `${game.id}.jsonl`)).replay(game);
      const { match } = recorded;
      dealOn(match);
      const { round, hand } = match.view(0);
      expect({
        moves: match.moves.length,
        round,
        scores: [...match.runner.table.scores],
        hand: hand.toSorted().join(' '),
        finished: recorded.finished,
      }).to.eql(expected[game.id]);
    });
  }

  it('opens the settings', () => {
    const { settings } = new Store(expect.fail);
    const look = { theme: 'four-colour', color: false, ascii: true, spell: true };
    expect(settings).to.include({ name: 'Zoë', level: 'hard', pace: 'fast', ...look });
    expect(rememberedOptions(settings, games['thirty-one'], expect.fail)).to.eql({
      players: 4,
      rules: { lives: 5, 'free-ride': true },
    });
  });

  it('prints the statistics', () => {
    expect(piped(['stats']).stdout.split('\n').slice(0, 8)).to.eql([
      '                    Played     Won  Rate  Streak  Best  Recent',
      'Blackjack (rounds)',
      '  normal                12       2   17%       0     1  LLLLLWLWL-LL',
      'Hearts',
      '  normal                 1       0    0%       0     0  L',
      'Thirty-One',
      '  normal                 4       2   50%       0     2  LWWL',
      '  normal, assisted       1       1  100%       1     1  W',
    ]);
  });

  it('prints the statistics as JSON', () => {
    const about = { game: 'thirty-one', title: 'Thirty-One', level: 'normal', assisted: false };
    const counts = { played: 4, won: 2, lost: 2, drawn: 0, streak: 0, bestStreak: 2 };
    const { statistics } = JSON.parse(piped(['stats', '--json']).stdout);
    expect(statistics[2]).to.eql({ ...about, unit: 'game', ...counts, recent: 'LWWL' });
  });
});
