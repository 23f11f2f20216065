import { expect } from 'chai';
import {
  CLUBS,
  CardSet,
  DIAMONDS,
  HEARTS,
  NO_CARD,
  card,
  createBot,
  createMatch,
  games,
} from '../../src';
import { SeededRandom } from '../../src/cards/random';
import { LEVELS } from '../../src/engine/define/strategy';
import { DealSampler } from '../../src/engine/knowledge/deal-sampler';
import { Runner } from '../../src/engine/run/runner';

describe('a bot', () => {
  for (const game of Object.values(games)) {
    it(`plays ${game.title} legally at every level, from an observation sent as JSON`, () => {
      for (const level of LEVELS) {
        const match = createMatch(game, { seed: level, rounds: 1 });
        const bot = createBot(game, level, { seed: 1, budget: 8 });
        for (let moves = 0; !match.over && moves < 30; moves++) {
          const move = bot.choose(JSON.parse(JSON.stringify(match.observe(match.turn))));
          expect(match.legal()).to.include(move);
          match.play(move);
        }
      }
    });
  }

  it('answers a position the same way, whatever it was asked before', () => {
    const game = games['thirty-one'];
    const match = createMatch(game, { seed: 4 });
    const veteran = createBot(game, 'hard', { seed: 2, budget: 30 });
    for (let moves = 0; moves < 25 && !match.over; moves++) {
      const observation = match.observe(match.turn);
      const novice = createBot(game, 'hard', { seed: 2, budget: 30 });
      expect(veteran.choose(observation)).to.equal(novice.choose(observation));
      match.play(veteran.choose(observation));
    }
  });

  it('names the levels when given a wrong one, and refuses to move out of turn', () => {
    const game = games['thirty-one'];
    expect(() => createBot(game, 'hrad')).to.throw('Did you mean "hard"? The levels are random,');
    const waiting = createMatch(game, { seed: 1 }).observe(1);
    expect(() => createBot(game, 'easy').choose(waiting)).to.throw('Seat 1 has no move');
  });
});

describe('guessing at the hidden cards', () => {
  /** How often each deal comes up, for three hands of one card that each lack a suit. */
  function guesses(lacks) {
    const { piles } = new Runner(games['thirty-one'], { players: 3, rules: {} }).table;
    const placesFor = (each) =>
      lacks.reduce((bits, suit, hand) => bits | (CardSet.suit(suit).has(each) ? 0 : 2 << hand), 0);
    const unseen = ['2C', '2D', '2H'].map(card).map((c) => ({ card: c, places: [placesFor(c)] }));
    const position = { cards: [[], [NO_CARD], [NO_CARD], [NO_CARD], []], unseen, piles: [] };
    const sampler = new DealSampler(position, piles, new SeededRandom(1));
    const counts = {};
    for (let n = 0; n < 6000; n++) {
      piles.forEach((pile) => pile.clear());
      sampler.dealInto(piles);
      const deal = piles.map((pile) => pile.top).join();
      counts[deal] = (counts[deal] ?? 0) + 1;
    }
    return Object.values(counts);
  }

  for (const [voids, lacks, deals] of [
    ['no voids', [3, 3, 3], 6],
    ['two voids', [CLUBS, DIAMONDS, 3], 3],
    ['voids that no swap of two cards can cross', [CLUBS, DIAMONDS, HEARTS], 2],
  ]) {
    it(`makes every possible deal equally likely, with ${voids}`, () => {
      const counts = guesses(lacks);
      expect(counts).to.have.length(deals);
      for (const count of counts) expect(count / 6000).to.be.closeTo(1 / deals, 0.03);
    });
  }
});
