import { expect } from 'chai';
import { games } from '../../src/index';
import { comparedWithHard, dailyMatch, lineToShare, runOfDays } from '../../src/room/daily';
import { botPool } from '../../src/room/think';
import { resultOf } from '../../src/store/endings';
import { statisticsOf } from '../../src/store/statistics';
import { statsReport } from '../../src/ui/stats-report';
import { playOn } from '../support/recorded-matches';
import { playedBy } from '../support/reviews';
import { run, scratch } from '../support/run';
import { useTerminals } from '../ui/screen/launch';

describe("today's deal", () => {
  const { launch } = useTerminals();
  const handOn = (date, name) =>
    dailyMatch(games.hearts, date, { name, hasTried: false }).match.view(0).hand;

  it('is the same for everyone on a date, and another on the next', () => {
    expect(handOn('2026-12-25', 'Ada')).to.eql(handOn('2026-12-25', 'Bob'));
    expect(handOn('2026-12-25', 'Ada')).to.not.eql(handOn('2026-12-26', 'Ada'));
    const [a, b] = [1, 2].map(() => run(['daily', 'gin-rummy'], { input: ['n'] }).stdout);
    expect(a).to.include('Your hand contains').and.equal(b);
  });

  it('counts the days in a row, across a month and a year', () => {
    const played = new Set(['2026-11-29', '2026-12-30', '2026-12-31']);
    const dates = ['2026-12-31', '2027-01-01', '2027-01-02'];
    expect(dates.map((date) => runOfDays(played, date))).to.eql([2, 2, 0]);
    expect(runOfDays(played.add('2027-01-01'), '2027-01-01')).to.equal(3);
  });

  it('ends with a line to share, which names no card and owns up to help', () => {
    const [first, second] = [false, true].map((hasTried) =>
      lineToShare(playOn(dailyMatch(games.blackjack, '2026-12-25', { hasTried })), 3),
    );
    expect(first).to.match(
      /^cardtable daily blackjack, 2026-12-25: (won|did not win), with [\d.]+ chips\. Streak 3\.$/,
    );
    expect(second).to.equal(first.replace('. Streak', ' (assisted). Streak'));
  });

  it('gives a game with no end a number of rounds, which hard plays too', async () => {
    const recorded = dailyMatch(games.blackjack, '2026-12-25', { hasTried: false });
    expect(recorded.setup.rounds).to.equal(20);
    const line = await comparedWithHard(recorded, botPool(games.blackjack));
    expect(line).to.match(
      /^In your seat, hard (won|did not win), with [\d.]+ chips\. You did not win, with 100 chips\.$/,
    );
  });

  it('counts the first try as unassisted, and the second as assisted', async () => {
    const home = scratch();
    for (let tries = 0; tries < 2; tries++) {
      const terminal = launch(['daily', '--plain'], { home });
      await terminal.waitFor('(y or n)?');
      await terminal.press(
        'n\rresign\r',
        /In your seat, hard[^]*a new deal tomorrow[^]*resigned.*Streak 1/,
      );
      terminal.type('n\r');
      await terminal.exited;
    }
    const { statistics } = JSON.parse(
      run(['stats', '--json'], { env: { CARDTABLE_HOME: home } }).stdout,
    );
    expect(statistics.map(({ played, assisted }) => [played, assisted])).to.eql([
      [1, false],
      [1, true],
    ]);
  });
});

describe('the record', () => {
  const resultsOf = (game, options) =>
    [1, 2].map((seed) => resultOf(playedBy(game, 'normal', { seed, ...options }), 'save'));

  it('has the average score, and what the mistakes of each reviewed game cost', () => {
    const results = resultsOf(games.hearts, { rounds: 1 });
    const reviews = new Map(results.map(({ id }, i) => [id, { unit: 'point', cost: 9.5 - 4 * i }]));
    const [record] = statisticsOf(results, reviews);
    expect(record.averageScore).to.equal((results[0].score + results[1].score) / 2);
    expect(statsReport([record]).join('\n')).to.match(
      /average score [^]*mistakes cost 9\.5, 5\.5 points/,
    );
  });

  it("adds up a game's feats, and keeps the best of its bests", () => {
    const results = resultsOf(games.blackjack, { rounds: 2, deck: ['AS', '9D', 'KH', '7S'] });
    const [{ feats }] = statisticsOf(results);
    expect(feats.blackjacks.count).to.be.within(2, 4);
    expect(feats['most chips'].best).to.be.at.least(101.5);
    const report = statsReport(statisticsOf(results)).join();
    expect(report).to.include(`blackjacks ${feats.blackjacks.count}, most chips`);
  });
});
