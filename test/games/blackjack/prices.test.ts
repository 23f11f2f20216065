import { expect } from 'chai';
import { estimateOf, meanOf } from '../../../src/bots/statistics';
import { dealOn } from '../../../src/engine/match/match';
import blackjack from '../../../src/games/blackjack';
import { botPool, hintFor } from '../../../src/room/think';
import { facing, played, pricesIn } from '../../support/blackjack';
import { choice, situationOf } from '../../support/positions';
import { playedBy, reviewOf } from '../../support/reviews';

const BET = 10;
const RANKS = 'A 2 3 4 5 6 7 8 9 10'.split(' ');
const hint = async (match) => (await hintFor(match, botPool(blackjack))).text;

/** From an independent calculation: stand, hit and double, on a bet of 1 and a fresh shoe. */
const PUBLISHED = [
  [{}, '10 6', '10', [-0.540954, -0.534676, -1.069351]],
  [{}, '5 6', '6', [-0.150826, 0.341332, 0.682665]],
  [{}, '10 2', '4', [-0.211115, -0.210364, -0.420729]],
  [{ decks: 1, soft17: 'hit' }, '7 7', 'A', [-0.560383, -0.523378, -1.05934]],
];

/** The first round's worth with best play, over every deal from six decks. */
function worthOfRound(rules) {
  const deals = RANKS.flatMap((up) =>
    RANKS.flatMap((first, i) => RANKS.slice(i).map((second) => [first, up, second])),
  );
  return deals.reduce((sum, deal) => {
    const left = (rank, dealt) =>
      (rank === '10' ? 96 : 24) - deal.slice(0, dealt).filter((each) => each === rank).length;
    const [first, up, second] = deal;
    const chance = deal.reduce((all, rank, i) => (all * left(rank, i)) / (312 - i), 1);
    const peeked = up === '10' ? left('A', 3) / 309 : 0;
    const match = played(`${first}C ${up}D ${second}H 5S`, 'b 10', rules);
    const isNatural = first === 'A' && second === '10';
    const best = isNatural && up !== 'A' ? 1.5 : Math.max(...Object.values(pricesIn(match))) / BET;
    const worth = (1 - peeked) * best - (isNatural ? 0 : peeked);
    return sum + (first === second ? 1 : 2) * chance * worth;
  }, 0);
}

/** What a command brings by the real rules, standing on every hand after it. */
function playedOut(match, command) {
  const situation = situationOf(match);
  return Array.from({ length: 20_000 }, () => {
    const world = situation.imagine();
    world.play(world.legal().of(command));
    world.playOut((t, moves) => moves.of('stand'), situation.random, 10);
    return world.table.points[0];
  });
}

describe("Blackjack's prices", () => {
  for (const [rules, hand, up, values] of PUBLISHED) {
    it(`match the known ones for ${hand} against ${up}`, () => {
      const prices = pricesIn(facing(hand, up, rules));
      ['stand', 'hit', 'double'].forEach((command, i) =>
        expect(prices[command] / BET).to.be.closeTo(values[i], 1e-6),
      );
    });
  }

  it("add up, splits and all, to a little less than basic strategy's house edge of 0.406%", () => {
    expect(-100 * worthOfRound({})).to.be.within(0.4, 0.406);
  });

  it('surrender 7 7 against an ace, with one deck and a dealer who hits soft 17', async () => {
    const match = facing('7 7', 'A', { decks: 1, soft17: 'hit', surrender: 'late' });
    expect(pricesIn(match).surrender).to.be.closeTo(-5, 1e-9);
    expect([choice('normal', match), choice('hard', match)]).to.eql(['surrender', 'surrender']);
    expect(await hint(match)).to.match(/^Hint: surrender/);
  });

  it('overrule basic strategy, and the hint says so', async () => {
    const match = facing('10 2', '4');
    expect([choice('normal', match), choice('hard', match)]).to.eql(['stand', 'hit']);
    expect(await hint(match)).to.equal(
      'Hint: hit (basic strategy says stand, but on the cards left this gains 0.075% of the bet).',
    );
  });

  it('count the cards of earlier rounds, and insure when over a third are tens', () => {
    const match = played('2C 9D 3C 8D 4C 5C 4D 2D AS 3D 9S', 'b 10, h, h, h, k', { decks: 1 });
    dealOn(match);
    match.play('b 10');
    const { insure, decline } = pricesIn(match);
    expect(insure - decline).to.be.closeTo(5 * ((3 * 16) / 42 - 1), 1e-9);
    expect(choice('hard', match)).to.equal('insure');
  });

  it('do not depend on the hole card', () => {
    const [one, other] = ['5S', 'KS'].map((hole) => pricesIn(played(`8C 9D 8H ${hole}`, 'b 10')));
    expect(one).to.eql(other);
  });

  it('value a split lower without the chips or the right to double after it', () => {
    const split = (rules) => pricesIn(facing('8 8', '6', rules)).split;
    expect(split({ chips: 20 })).to.be.below(split({ 'double-after-split': false }));
    expect(split({ 'double-after-split': false })).to.be.below(split({}));
  });

  it('agree with the rules on the last of several hands, with insurance lost', () => {
    const match = played('8C AD 8H 5S 3C 9C 2D', 'b 10, y, v, x', { decks: 1 });
    const results = playedOut(match, 'double');
    expect(pricesIn(match).double).to.be.closeTo(meanOf(results), 3 * estimateOf(results).error);
  });

  for (const left of [0, 1, 2]) {
    it(`agree with the rules when the shoe is down to ${left}`, () => {
      const match = played('7C 3D 4H 2S', 'b 10', { decks: 1 });
      const { deck, discard } = match.runner.table;
      while (deck.size > left) deck.deal(discard);
      for (const command of ['stand', 'double']) {
        const results = playedOut(match, command);
        expect(pricesIn(match)[command]).to.be.closeTo(
          meanOf(results),
          3 * estimateOf(results).error,
        );
      }
    });
  }

  it('cost less from level to level in a review, with no error', () => {
    const options = { seed: 1, rounds: 50, rules: { decks: 1, 'flat-bets': true } };
    const costs = ['random', 'easy', 'normal', 'hard'].map((level) => {
      const { prices } = reviewOf(playedBy(blackjack, level, options));
      expect(prices.every(({ error }) => error === 0)).to.equal(true);
      return meanOf(prices.map(({ cost }) => cost));
    });
    costs.slice(1).forEach((cost, i) => expect(cost).to.be.below(costs[i]));
    expect(costs[3]).to.be.below(1e-9);
  });
});
