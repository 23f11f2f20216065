import { expect } from 'chai';
import { resolveSetup } from '../../src/engine/define/setup';
import { dealOn } from '../../src/engine/match/match';
import { createBot, games } from '../../src/index';
import { commandsIn } from '../../src/judge/lines';
import { summaryOf } from '../../src/review/report';
import { RecordedMatch } from '../../src/room/recorded-match';
import { byEasy, judgementOf, playedBy, reviewOf } from '../support/reviews';

const QUICK = { budget: 400, playouts: 1 };

const lead = ([own, ...others]) => own - others.reduce((a, b) => a + b) / others.length;
const teamLead = ([ours, theirs]) => ours - theirs;
const faceDown = ({ piles }) => piles.under.flat().length;

/** What the first seat has really gained, from its view at the start and at the end. */
const GAINS = {
  hearts: ({ scores }) => -lead(scores),
  spades: ({ scores }) => teamLead(scores),
  euchre: ({ scores }) => teamLead(scores),
  pinochle: ({ scores }) => teamLead(scores),
  canasta: ({ scores }) => teamLead(scores),
  blackjack: (end, start) => end.scores[0] - start.scores[0],
  holdem: (end, start) => end.scores[0] - start.scores[0],
  'forty-thieves': ({ piles }) => piles.home.flat().length,
  spider: (end, start) => faceDown(start) - faceDown(end),
  'forty-thieves': ({ scores }) => scores[0],
};

const isPatience = (id) => games[id].definition.patience !== undefined;
const concedesSoon = (match) => match.moves.length === 5 && 'concede';

describe("a review's luck, less its cost, is the real result", () => {
  for (const [id, game] of Object.entries(games)) {
    it(`in ${id}`, () => {
      const instead = isPatience(id) ? concedesSoon : undefined;
      const recorded = playedBy(game, 'easy', { seed: 2, rounds: 2 }, { others: 'easy', instead });
      const review = reviewOf(recorded, byEasy(game, QUICK));
      const [start, end] = [recorded.dealAgain().view(0), recorded.match.view(0)];
      // A game that is only won or lost counts from the chance that the deal gave.
      const usual = isPatience(id) ? () => -review.prices[0].expected : (v) => lead(v.scores);
      expect(review.prices).to.not.eql([]);
      expect(review.luck - review.cost).to.be.closeTo((GAINS[id] ?? usual)(end, start), 1e-9);
    });
  }
});

/** One round in which the first seat follows every hint, from a judge that starts afresh each time. */
function byHints(id, options, { effort = {}, most = Infinity } = {}) {
  const game = games[id];
  const setup = resolveSetup(game, { rounds: 1, ...options });
  const recorded = RecordedMatch.start(game, setup, 'normal');
  const { match } = recorded;
  const bots = match.names.map((_, seat) => createBot(game, 'easy', { seed: seat, budget: 1 }));
  let hints = 0;
  for (dealOn(match); !match.over; dealOn(match)) {
    const seat = match.turn;
    if (seat === 0 && hints < most) {
      hints += Number(match.runner.legal().size > 1);
      const best = judgementOf(match, effort).best();
      recorded.play(commandsIn(best, game), 'decision');
    } else if (isPatience(id)) recorded.play('concede', 'automatic');
    else recorded.play(bots[seat].choose(match.observe(seat)), 'automatic');
  }
  return reviewOf(recorded, effort);
}

describe('a review of a game played by hints', () => {
  const SEEDS = { 'gin-rummy': 'g1', cribbage: 3, holdem: 4, 'crazy-eights': 2 };
  for (const id of Object.keys(games)) {
    it(`finds no cost in ${id}`, () => {
      const effort = { budget: 400, playouts: id === 'gin-rummy' ? undefined : 12 };
      const { prices } = byHints(
        id,
        { seed: SEEDS[id] ?? 1 },
        { effort, most: id in SEEDS ? 20 : 4 },
      );
      expect(prices).to.not.eql([]);
      expect(prices.filter(({ cost, played, best }) => cost > 0 || played !== best)).to.eql([]);
    });
  }

  it('speaks of no luck in FreeCell', () => {
    const review = byHints('freecell', { rules: { deal: 25 } });
    expect([review.result, review.luck]).to.eql([1, 0]);
    expect(summaryOf(review, { hasGraph: false }).join()).to.not.match(/luck|others/i);
  });

  it('lays no blame in a Klondike that was lost, and speaks of no others', () => {
    const review = byHints('klondike', { seed: 5, rules: { draw: 3, passes: 1 } });
    expect([review.result, review.cost]).to.eql([0, 0]);
    expect(summaryOf(review, { hasGraph: false }).slice(1)).to.eql([
      'The rest was down to the cards that you could not see.',
    ]);
  });
});
