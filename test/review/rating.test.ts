import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { LEVELS } from '../../src/engine/define/strategy';
import { games } from '../../src/index';
import { accuracyOf, meanCostsOf, unaidedSteps } from '../../src/review/accuracy';
import { sampleOf } from '../../src/review/levels';
import { summaryOf } from '../../src/review/report';
import { RecordedMatch } from '../../src/room/recorded-match';
import { ratingOf } from '../../src/store/ratings';
import { ratingLines } from '../../src/ui/rating-report';
import { until } from '../support/hosts';
import { saveText, startRecorded } from '../support/recorded-matches';
import { playedBy, reviewOf } from '../support/reviews';
import { run, scratch } from '../support/run';

const STORED = join(__dirname, '../fixtures/stored');

/** A game of 100 decisions, in which the player and then each level lost so much at each. */
function game(player, [random, easy, normal, hard] = [8, 4, 2, 1]) {
  const costs = Object.entries({ player, random, easy, normal, hard });
  return { decisions: 100, ...Object.fromEntries(costs.map(([who, at]) => [who, [at, at / 10]])) };
}

describe('a rating', () => {
  const ratingAt = (...costs) => ratingOf([game(...costs)]).rating;

  it('is that of the level whose decisions cost as much, and in proportion between two', () => {
    const costs = [99, 10, 8, 4, 3, 2, 1, 0.5, 0];
    expect(costs.map((cost) => ratingAt(cost))).to.eql([
      0, 250, 500, 1000, 1250, 1500, 2000, 2250, 2500,
    ]);
  });

  it('rises as the cost falls, even where the levels are tied or out of order', () => {
    for (const levels of [
      [4, 5, 1, 2],
      [3, 1, 0, 0],
      [0, 0, 0, 0],
    ]) {
      const ratings = [6, 4.5, 3, 1.5, 0.5, 0].map((cost) => ratingAt(cost, levels));
      expect(ratings).to.eql(ratings.toSorted((a, b) => a - b));
      expect(ratings[0]).to.be.below(ratings[5]);
    }
  });

  it('is of the latest twenty games, with an error that falls as their root', () => {
    const [one, many] = [[game(3)], [...Array(5).fill(game(8)), ...Array(20).fill(game(3))]].map(
      ratingOf,
    );
    expect(many).to.include({ rating: 1250, ratedGames: 20 });
    expect(many.ratingError).to.be.closeTo(one.ratingError / Math.sqrt(20), 2);
    expect([many.ratingTrend.length, many.ratingTrend[4], many.ratingTrend[24]]).to.eql([
      25, 500, 1250,
    ]);
  });

  it('is not decided by one game for high stakes', () => {
    expect(
      ratingOf([game(800, [800, 400, 200, 100]), ...Array(6).fill(game(1))]).rating,
    ).to.be.above(1500);
  });

  it('does not place a player by one decision that cost nothing', () => {
    const rating = ratingOf([{ ...game(0, [3, 1, 0, 0]), decisions: 1 }]);
    expect(ratingLines(rating, true)).to.eql([
      '  Rating 2000 +/- 750, too soon to place, from 1 game',
    ]);
  });

  it('is not sure of itself for having reached the end of the scale', () => {
    const { rating, ratingError } = ratingOf([game(0.5, [8, 4, 1, 1])]);
    expect(rating).to.equal(2500);
    expect(ratingError).to.be.above(100);
  });

  it('is charted against the levels', () => {
    const rating = {
      rating: 1750,
      ratingError: 60,
      ratedGames: 3,
      ratingTrend: [1000, 1499, 1750],
    };
    expect(ratingLines(rating, false)).to.eql([
      '  Rating 1750 ± 60, between normal and hard, from 3 games',
      '    normal 1500       ▅▅▅',
      '      easy 1000 ▁▁▁██████',
    ]);
  });

  it('asks the levels at about 24 decisions, in step with no round', () => {
    const steps = [...Array(100).keys()];
    const sample = sampleOf(steps, LEVELS, 'a');
    expect(sample.steps.length).to.be.within(22, 26);
    for (const round of [2, 3, 4, 5])
      expect(new Set(sample.steps.map((step) => step % round)).size).to.equal(round);
    expect(sampleOf([7], ['random'], 'a')).to.eql({ steps: [7], levels: Array(4).fill('random') });
  });

  it('and the accuracy put the levels of Blackjack in order', () => {
    const [random, easy, hard] = ['random', 'easy', 'hard'].map((level) => {
      const instead = (match) => match.runner.legal().can('bet') && 'bet 1';
      const played = playedBy(games.blackjack, level, { seed: 1, rounds: 20 }, { instead });
      const review = reviewOf(played, {}, LEVELS);
      return [review.accuracy, ratingOf([meanCostsOf(review.unaided)]).rating];
    });
    for (const i of [0, 1]) expect(easy[i]).to.be.above(random[i]).and.below(hard[i]);
    expect(hard).to.eql([100, 2000]);
  });
});

describe('accuracy', () => {
  it("is 100 for no cost, 50 for half of random's, and 25 for all of it", () => {
    const at = (cost) => accuracyOf([{ cost, levels: { random: 4 } }, { cost }]);
    expect([0, 2, 4].map(at)).to.eql([100, 50, 25]);
  });

  const { header, records } = playedBy(games.blackjack, 'random', { seed: 2, rounds: 4 });
  const withEvents = (at, ...events) =>
    new RecordedMatch(games.blackjack, {
      header,
      records: records.toSpliced(at, 0, ...events.map((event) => ({ event }))),
    });

  it('leaves out a hinted decision, and all from a peek or from a move taken back', () => {
    const all = [...records.keys()];
    const unaided = (...events) => unaidedSteps(withEvents(3, ...events), 0);
    expect(unaided()).to.eql(all);
    expect(unaided('hint')).to.eql(all.toSpliced(3, 1));
    expect(unaided('peek')).to.eql([0, 1, 2]);
    expect(unaided('undo', 'redo')).to.eql([0, 1]);
  });

  it('leaves them out in a review between moves too', () => {
    const { unaided, prices } = reviewOf(withEvents(0, 'peek').excerpt());
    expect([unaided.length, prices.length > 0]).to.eql([0, true]);
  });

  it('is not lowered by a mistake that was made after a hint', () => {
    const before = reviewOf(withEvents(0), {}, ['random']);
    const after = reviewOf(withEvents(before.mistakes[0].step, 'hint'), {}, ['random']);
    expect(after.accuracy).to.be.above(before.accuracy);
    expect(summaryOf(after, {})[0]).to.match(
      /^Accuracy: \d+ of 100, leaving out 1 decision made with help\.$/,
    );
  });
});

/** It has no strategy, and no code for a review. */
const TAKE_MORE = `
  const { defineGame, defineTable } = require('cardtable');
  module.exports = defineGame(defineTable({ seats: 2, pack: { decks: 0 } }), {
    id: 'take', title: 'Take', summary: 'Take.', instructions: 'Take a number.',
    deal() {},
    commands: { take: { help: 'take N', takes: { min: 1, max: 9 }, run(t, n) {
      t.award(t.turn, n);
      if (t.turn === 1) t.endRound(); else t.nextTurn();
    } } },
    winners: (t) => t.leaders(),
  });`;

describe('finished games come to be rated', () => {
  let home;
  const at = (...names) => join(home, ...names);
  const cardtable = (words, input = [], rating = 'off') =>
    run(words, { input, env: { CARDTABLE_HOME: home, CARDTABLE_RATING: rating } });
  const records = (...flags) =>
    JSON.parse(cardtable(['stats', '--json', ...flags]).stdout).statistics;
  beforeEach(() => (home = scratch()));

  /** Plays a game of an author's to its end, as one of the user's own. */
  function finishTake(flags, rating) {
    for (const folder of ['games', 'saves']) fs.mkdirSync(at(folder));
    fs.writeFileSync(at('games', 'take.js'), TAKE_MORE);
    const call = ['take', '--level', 'random', '--save', at('saves', 'take.jsonl'), ...flags];
    expect(cardtable(call, ['n', 'take 1', 'n'], rating).stdout).to.include('play again');
  }

  it("unasked, after the program has ended, in an author's game, and past the lock of a kill", async () => {
    fs.writeFileSync(at('reviews.jsonl.lock'), '1');
    finishTake([], 'on');
    expect(fs.existsSync(at('reviews.jsonl'))).to.equal(false);
    await until(() => !fs.existsSync(at('reviews.jsonl.lock')));
    const [{ rating, ratingError, accuracies }] = records();
    expect([rating < 500, ratingError > 0, accuracies[0] < 25]).to.eql([true, true, true]);
  });

  it('unless the deal was chosen, which leaves an accuracy and drills', () => {
    finishTake(['--seed', '1'], 'off');
    const { accuracy } = JSON.parse(cardtable(['review', '--json']).stdout);
    expect(records()[0])
      .to.deep.include({ accuracies: [accuracy] })
      .and.not.have.property('rating');
    expect(cardtable(['drill'], ['take 9']).stdout).to.include('Right. Last time: take 1.');
  });

  it('after a line that a kill has torn, and past a save that will not open', () => {
    fs.cpSync(join(STORED, 'rated'), home, { recursive: true });
    const [whole] = records();
    const lines = fs.readFileSync(at('reviews.jsonl'), 'utf8').trimEnd().split('\n');
    const [torn] = lines.splice(6, 1);
    fs.writeFileSync(at('reviews.jsonl'), [...lines.slice(0, -1), torn.slice(0, 150)].join('\n'));
    const [first] = fs.readFileSync(at('statistics.jsonl'), 'utf8').match(/blackjack\.[\w.-]+/);
    fs.writeFileSync(at('finished', first), saveText(startRecorded(games.blackjack)).slice(9));
    expect(cardtable(['stats']).stdout).to.match(/from 7 games[^]*Not rated yet: 2 games/);
    const { stdout, stderr } = cardtable(['stats', '--wait']);
    expect([whole.ratedGames, stdout.match(/from (\d) games/)[1]]).to.eql([9, '8']);
    expect(stderr).to.include(first);
  });

  it("and the first release's reviews still show", () => {
    fs.cpSync(join(STORED, 'first-rules'), home, { recursive: true });
    expect(cardtable(['stats']).stdout).to.include('mistakes cost 373.4 chips');
  });
});
