import { expect } from 'chai';
import { meanOf } from '../../../src/bots/statistics';
import { createBot } from '../../../src';
import { SeededRandom } from '../../../src/cards/random';
import game from '../../../src/games/rock-scissors-paper';
import { playedBy, reviewOf } from '../../support/reviews';

const WORDS = ['rock', 'paper', 'scissors'];

/** The game with a `normal` dealer who throws these, as indexes into `WORDS`, by the round. */
function reciting(throwIn) {
  const strategy = {
    ...game.definition.strategy,
    normal: (t, moves) => moves.of(WORDS[throwIn(t.round)]),
  };
  return { ...game, definition: { ...game.definition, strategy } };
}

/** A review of the real game's level against such a dealer. */
function reviewAgainst(throwIn, level, rounds, blunder = () => false) {
  const bot = createBot(game, level, { seed: 1 });
  const instead = (match) => blunder(match.view(0).round) || bot.choose(match.observe(0));
  return reviewOf(playedBy(reciting(throwIn), 'random', { seed: 1, rounds }, { instead }));
}

describe('a review of Rock-Scissors-Paper', () => {
  it('finds no mistake against a random dealer', () => {
    for (let seed = 0; seed < 8; seed++) {
      const review = reviewOf(
        playedBy(game, 'random', { seed, rounds: 300 }, { others: 'random' }),
      );
      expect(review.prices).to.have.length(300);
      expect(review.mistakes).to.eql([]);
    }
  });

  it('finds a planted blunder, at close to its true cost', () => {
    const blunder = (round) => round === 40 && WORDS[(round + 2) % 3];
    const [worst] = reviewAgainst((round) => round % 3, 'normal', 60, blunder).mistakes;
    expect(worst).to.include({ round: 40, played: 'rock', best: 'scissors' });
    expect(worst.cost).to.be.closeTo(2, 2 * worst.error);
    expect(worst.error).to.be.within(0.01, 0.3);
  });

  it('costs less from level to level against a dealer who mostly rotates', () => {
    const cycle = [0, 1, 2, 0, 1, 2, 0];
    const costs = ['random', 'easy', 'normal', 'hard'].map((level) => {
      const { prices } = reviewAgainst((round) => cycle[round % cycle.length], level, 300);
      return meanOf(prices.map(({ cost }) => cost));
    });
    costs.slice(1).forEach((cost, i) => expect(cost).to.be.below(costs[i]));
  });

  it('is not swayed by the throw that the player had not seen', () => {
    const random = new SeededRandom(1);
    const throws = Array.from({ length: 40 }, () => Math.min(1, random.below(5)));
    const [one, other] = [0, 2].map(
      (last) => reviewAgainst((round) => throws[round] ?? last, 'easy', 40).prices,
    );
    expect(one).to.have.length(40).and.eql(other);
  });
});
