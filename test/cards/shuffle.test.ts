import { expect } from 'chai';
import { createMatch, games } from '../../src';
import { SeededRandom } from '../../src/cards/random';
import { Runner } from '../../src/engine/run/runner';
import { resolveSetup } from '../../src/engine/define/setup';

/** Pearson's statistic for equally likely cells, in standard deviations from its mean. */
function surprise(counts, freedom = counts.length - 1) {
  const expected = counts.reduce((a, b) => a + b) / counts.length;
  const chiSquare = counts.reduce((sum, n) => sum + (n - expected) ** 2 / expected, 0);
  return Math.abs(chiSquare - freedom) / Math.sqrt(2 * freedom);
}

const game = games['thirty-one'];
const runner = new Runner(game, resolveSetup(game));

/** The shuffled deck, each card as a number from 0 to 51. */
function shuffled(seed, round = 1) {
  runner.startMatch(seed);
  runner.table.dealer.startRound(round, runner.table.out);
  runner.table.reshuffle();
  return [...runner.table.deck].map((card) => (card >> 4) * 13 + (card & 15) - 1);
}

describe('the shuffle', () => {
  const DEALS = 20_000;

  for (const [across, deal] of Object.entries({
    'neighbouring seeds': (n) => shuffled(n),
    'the rounds of one seed': (n) => shuffled('one', n + 1),
  })) {
    it(`puts each card in each place equally often, across ${across}`, () => {
      const counts = Array(52 * 52).fill(0);
      for (let n = 0; n < DEALS; n++) deal(n).forEach((card, at) => counts[card * 52 + at]++);
      // Each deal fills every row and column once, which scales the statistic by 52/51.
      expect(surprise(counts, 51 * 52)).to.be.below(4);
    });

    it(`leaves no trace of one top card in the next, across ${across}`, () => {
      const tops = Array.from({ length: DEALS }, (_, n) => deal(n)[51]);
      const counts = Array(52 * 52).fill(0);
      for (let n = 1; n < DEALS; n++) counts[tops[n - 1] * 52 + tops[n]]++;
      expect(surprise(counts)).to.be.below(4);
    });
  }

  it('draws without the bias of a plain remainder', () => {
    const random = new SeededRandom('bias');
    const thirds = [0, 0, 0];
    for (let n = 0; n < 30_000; n++) thirds[random.below(3 * 2 ** 29) % 3]++;
    expect(surprise(thirds)).to.be.below(4);
  });

  it('deals the same cards for a seed in every release', () => {
    const hands = [7, '7', 'queen ♠'].map((seed) => createMatch(game, { seed }).view(0).hand);
    expect(hands.map((hand) => hand.join(' '))).to.deep.equal([
      '10D 5C JS',
      '10D 5C JS',
      'QH 6D 6S',
    ]);
  });
});
