import { expect } from 'chai';
import { dealOn } from '../../src/engine/match/match';
import { games } from '../../src/index';
import { summaryOf } from '../../src/review/report';
import { RecordedMatch } from '../../src/room/recorded-match';
import { playedBy, reviewOf } from '../support/reviews';
import { gameOf } from '../support/small-games';

const QUICK = { budget: 2000, playouts: 20 };

/** Three turns of taking a sure point, or a coin's toss between nothing and one. */
const wager = (strategy = {}) =>
  gameOf(
    { seats: 1, vars: { turns: 0 } },
    {
      commands: {
        take: {
          takes: ['sure', 'toss'],
          run(t, way) {
            t.award(0, way === 0 ? 1 : t.random.below(2));
            if (++t.vars.turns === 3) t.endRound();
          },
        },
      },
      winners: () => undefined,
      strategy: { easy: (t, moves) => moves.of('take', 0), ...strategy },
    },
  );

const secondIsToss = (match) => match.moves.length === 1 && 'take toss';
const wagered = (game) => playedBy(game, 'easy', { seed: 1, rounds: 2 }, { instead: secondIsToss });

describe('a review', () => {
  it('prices a move at what it was expected to lose, whatever came of it', () => {
    const { prices, mistakes } = reviewOf(wagered(wager()));
    expect(prices.map(({ round }) => round)).to.eql([1, 1, 1, 2, 2, 2]);
    expect(mistakes).to.eql([prices[1]]);
    expect(prices[1]).to.include({ played: 'take toss', best: 'take sure' });
    expect(prices[1].cost).to.be.closeTo(0.5, 3 * prices[1].error);
    expect(prices[0]).to.include({ cost: 0, best: 'take sure' });
  });

  it('splits the result into play and luck', () => {
    const review = reviewOf(wagered(wager()));
    expect(review.result).to.equal(review.recorded.match.standings[1][0]);
    expect(review.luck - review.cost).to.be.closeTo(review.result, 1e-9);
    const page = summaryOf(review, { hasGraph: true });
    expect(page[0]).to.match(
      /^Of your 6 decisions, 1 was a mistake, at a cost of 0\.\d+ points\.$/,
    );
    expect(page.length).to.be.at.most(20);
  });

  it("takes a game's own appraisal and unit", () => {
    const appraise = ({ moves }, given) =>
      given.map((move) => ({ mean: -2 * moves.argumentOf(move) }));
    const review = reviewOf(wagered(wager({ review: { unit: 'chip', appraise } })));
    expect(review.prices[1]).to.include({ cost: 2, error: 0 });
    expect(summaryOf(review, { hasGraph: false }).join()).to.include('take toss cost 2 chips');
  });

  it('calls no difference within its error a mistake', () => {
    const appraise = ({ moves }, given) =>
      given.map((move) => ({ mean: -moves.argumentOf(move), error: 0.5 }));
    const review = reviewOf(wagered(wager({ review: { appraise } })));
    expect([review.prices[1].cost, review.mistakes]).to.eql([1, []]);
  });

  it('leaves out forced moves, bets and the round in progress', () => {
    const hearts = playedBy(games.hearts, 'easy', { seed: 1, rounds: 2 });
    const { prices } = reviewOf(hearts.copyTo(hearts.steps.length - 5), QUICK);
    expect(prices[0].played).to.match(/^give \w+ \w+ \w+$/);
    expect(prices[0].best).to.match(/^give \w+ \w+ \w+$/);
    expect(prices.length).to.be.within(4, 13);
    expect(prices.every(({ round }) => round === 1)).to.equal(true);
    const blackjack = reviewOf(playedBy(games.blackjack, 'easy', { seed: 1, rounds: 4 }), QUICK);
    expect(blackjack.prices.map(({ played }) => played).join())
      .to.match(/stand/)
      .and.not.match(/bet/);
  });

  it('is not swayed by cards that the player had not seen', () => {
    const costs = ['KH QH 9H', '2C 3D 4S'].map((theirs) => {
      const [a, b, c] = theirs.split(' ');
      const deck = ['AS', a, '5S', b, '7D', c, '8C', '2H'];
      const { header } = playedBy(games['thirty-one'], 'easy', { seed: 1, rounds: 1, deck });
      const recorded = new RecordedMatch(games['thirty-one'], { header, records: [] });
      dealOn(recorded.match);
      recorded.play('knock', 'decision');
      recorded.play('knock', 'automatic');
      return { prices: reviewOf(recorded, QUICK).prices, scores: recorded.match.standings[0] };
    });
    expect(costs[0].scores).to.not.eql(costs[1].scores);
    expect(costs[0].prices).to.have.length(1).and.eql(costs[1].prices);
  });
});
