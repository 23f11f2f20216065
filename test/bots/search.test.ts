import { expect } from 'chai';
import {
  CardSet,
  SPADES,
  card,
  compareMoves,
  createBot,
  createMatch,
  defineGame,
  defineTable,
  games,
  likelyHands,
} from '../../src';
import { situationOf } from '../../src/bots/decision';
import { Effort, Guide } from '../../src/bots/guide';
import { Search } from '../../src/bots/search';
import { estimateOf } from '../../src/bots/statistics';
import { share } from '../support/positions';

/** Take 1 point, or gamble: a second choice then wins 5 or loses 9. */
const table = defineTable({ seats: 1, phases: ['first', 'second'] });
const settle = (points) => (t) => {
  t.award(0, points);
  t.endRound();
};
const commands = {
  safe: { phase: 'first', help: 'take 1', run: settle(1) },
  gamble: { phase: 'first', help: 'go on', run: (t) => (t.phase = 'second') },
  win: { phase: 'second', help: 'take 5', run: settle(5) },
  lose: { phase: 'second', help: 'lose 9', run: settle(-9) },
} as const;

const about = { id: 'toy', title: 'Toy', summary: 'A toy.', instructions: 'Choose.' };

function decide(options) {
  let playouts = 0;
  const evaluate = (t) => (playouts++, t.points[0]);
  const hard = compareMoves({ budget: 400, evaluate, ...options });
  const game = defineGame(table, { ...about, deal() {}, commands, strategy: { hard } } as never);
  const move = createBot(game, 'hard', { seed: 1 }).choose(createMatch(game).observe(0));
  return { move, playouts };
}

const plans =
  (gamble) =>
  ({ moves }) => [moves.of('safe'), { move: moves.of('gamble'), ...gamble }];

describe('compareMoves', () => {
  it('spends its budget, and picks the best mean result', () => {
    expect(decide({})).to.eql({ move: 'safe', playouts: 400 });
  });

  it("follows a plan's own policy", () => {
    const policy = (_, moves) => moves.of('win');
    expect(decide({ candidates: plans({ policy }) }).move).to.equal('gamble');
  });

  it('lets evidence overrule a head start, once there is enough', () => {
    const candidates = plans({ headStart: 100 });
    expect(decide({ candidates, budget: 10 }).move).to.equal('gamble');
    expect(decide({ candidates }).move).to.equal('safe');
  });

  it('stops early within a tolerance', () => {
    const { move, playouts } = decide({ tolerance: 0.5 });
    expect(move).to.equal('safe');
    expect(playouts).to.be.below(200);
  });

  it('does not search when every plan starts with the same move', () => {
    const candidates = ({ moves }) => [moves.of('gamble'), { move: moves.of('gamble') }];
    expect(decide({ candidates })).to.eql({ move: 'gamble', playouts: 0 });
  });

  it('redeals and weighs each guess', () => {
    const calls = { redealt: 0, weighed: 0 };
    const redeal = () => () => calls.redealt++;
    decide({ budget: 20, guesses: 3, redeal, plausibility: () => () => ++calls.weighed });
    expect(calls).to.eql({ redealt: 30, weighed: 30 });
  });
});

describe('the search', () => {
  it('prefers a sure point to a toss between 5 and -9, whose mean it finds', () => {
    const game = defineGame(table, { ...about, deal() {}, commands } as never);
    const decision = situationOf(game, createMatch(game).observe(0));
    const guide = new Guide(decision, { budget: 800, evaluate: (t) => t.points[0] });
    const [safe, gamble] = new Search(guide, guide.plans(), new Effort(800)).race();
    expect(decision.moves.text(safe.plan.move)).to.equal('safe');
    expect(estimateOf(safe.results)).to.eql({ mean: 1, error: 0 });
    // 400 tosses.
    const { mean, error } = estimateOf(gamble.results);
    expect(error).to.be.closeTo(7 / 20, 0.01);
    expect(mean).to.be.closeTo(-2, 3 * error);
  });
});

describe('likelyHands', () => {
  function othersHands(likelihood) {
    const game = games['thirty-one'];
    const match = createMatch(game, { seed: 1, deck: '2C 5H 3C 6H 4C 7H 5C' });
    const decision = situationOf(game, match.observe(0));
    const redeal = likelyHands(decision, likelihood);
    return Array.from({ length: 3000 }, () => {
      const { table } = decision.imagine();
      redeal(table);
      expect(new Set(table.piles.flatMap((pile) => [...pile])).size).to.equal(52);
      return table.hands[1].toSet();
    });
  }

  it('deals each hand as often as it is likely', () => {
    // Of 48 unseen cards they hold 3, so the odds on the ace go from 1 to 15 to 10 to 15.
    const hands = othersHands((_, cards) => (cards.has(card('AS')) ? 10 : 1));
    expect(share(hands, (hand) => hand.has(card('AS')))).to.be.closeTo(0.4, 0.05);
  });

  it('finds the hands that are possible, and stays with them', () => {
    const hands = othersHands((_, cards) => Number(cards.and(CardSet.suit(SPADES)).size === 2));
    expect(share(hands, (hand) => hand.and(CardSet.suit(SPADES)).size === 2)).to.equal(1);
    expect(new Set(hands.map((hand) => [...hand].join())).size).to.be.above(1000);
  });
});
