import { expect } from 'chai';
import { compareMoves, createBot, createMatch, defineGame, defineTable } from '../../src';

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

function decide(options) {
  let playouts = 0;
  const evaluate = (t) => (playouts++, t.points[0]);
  const hard = compareMoves({ budget: 400, evaluate, ...options });
  const about = { id: 'toy', title: 'Toy', summary: 'A toy.', instructions: 'Choose.' };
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
