import { join } from 'node:path';
import { expect } from 'chai';
import {
  CardSet,
  card,
  createBot,
  createMatch,
  games,
  perSeat,
  rankOf,
  treeSearch,
} from '../../src';
import { thinned } from '../../src/bots/candidates';
import { situationOf } from '../../src/bots/decision';
import { HabitLikelihood } from '../../src/bots/free/likelihood';
import { experienceOf } from '../../src/bots/free/practice';
import { Tendencies } from '../../src/bots/free/tendencies';
import { LikelyDeals } from '../../src/bots/likely-deals';
import { loadGame } from '../../src/catalog/loader';
import { countLegal } from '../../src/engine/view/observation';
import { useHome } from '../support/home';
import { gameOf } from '../support/small-games';

const end = (t) => t.endRound();
const choiceIn = (match, game, seed = 1) =>
  createBot(game, 'normal', { seed, budget: 100 }).choose(match.observe(match.turn));

function playedOut(game, limit) {
  const match = createMatch(game, { seed: 1 });
  const moves = [];
  while (!match.over && moves.length < limit) {
    moves.push(choiceIn(match, game));
    match.play(moves.at(-1));
  }
  return { moves, winners: match.winners };
}

function worldOf(game) {
  const situation = situationOf(game, createMatch(game, { seed: 1 }).observe(0));
  return { world: situation.imagine(), random: situation.random };
}

function likelyDeals(decision, budget) {
  const world = decision.imagine();
  const { habits, usualChoices } = experienceOf(world, budget);
  const tendencies = new Tendencies(usualChoices, world.game.commands, decision);
  return new LikelyDeals(
    decision,
    decision.imagine,
    new HabitLikelihood(decision, habits, tendencies),
  );
}

describe('search', () => {
  const betting = (raise, strategy) =>
    gameOf(
      { seats: 1 },
      { strategy, commands: { fold: { run: end }, raise: { run: end, ...raise } } },
    );
  const WIDE = { takes: { min: 1, max: 10_000_000 } };

  it('weighs a command before its argument, and each argument in turn', () => {
    const allow = (t, choice, first) => choice.between(1, first === 0 ? 1 : 4, 'No.');
    const raise = { arguments: [{ takes: ['low', 'high'] }, { takes: { min: 1, max: 4 }, allow }] };
    const { world, random } = worldOf(betting(raise));
    const { weights, size } = world.candidates();
    expect(weights.slice(0, size)).to.eql([1 / 2, 1 / 4, 1 / 16, 1 / 16, 1 / 16, 1 / 16]);
    const picks = Array.from({ length: 2000 }, () =>
      world.legal().text(world.decide(undefined, random)),
    );
    const shareOf = (text) => picks.filter((each) => each === text).length / picks.length;
    expect(shareOf('fold')).to.be.closeTo(1 / 2, 0.04);
    expect(shareOf('raise low 1')).to.be.closeTo(1 / 4, 0.04);
  });

  it('thins a wide range to its ends and the amounts that the game names', () => {
    const named = { pot: () => 300, lots: () => 1e9 };
    const { world } = worldOf(betting({ ...WIDE, named }));
    const { moves, size } = world.candidates();
    const texts = moves.slice(0, size).map((move) => world.legal().text(move));
    expect(texts).to.eql(['fold', 'raise 1', 'raise 300', 'raise 10000000']);
    expect(thinned(101, (n) => n, [])).to.eql([0, 2, 5, 15, 25, 39, 51, 76, 100]);
  });

  it('finds the best of ten million amounts without listing them', () => {
    const run = (t, amount) => (t.award(0, amount === 300 ? 5 : -1), end(t));
    for (const strategy of [undefined, { normal: treeSearch({ budget: 100 }) }]) {
      const game = betting({ ...WIDE, named: { pot: () => 300 }, run }, strategy);
      const seen = createMatch(game, { seed: 1 }).observe(0);
      Object.defineProperty(seen, 'legal', { get: () => expect.fail('The list was read.') });
      expect(countLegal(seen)).to.equal(10_001);
      expect(createBot(game, 'normal', { seed: 1, budget: 100 }).choose(seen)).to.equal(
        'raise 300',
      );
      expect(createBot(game, 'random', { seed: 1 }).choose(seen)).to.match(/^raise \d+$/);
    }
  });
});

describe('the free opponent', () => {
  useHome();

  /** One card goes to and fro, and nothing scores. With a goal, digging through the deck wins. */
  const patience = (goal) =>
    gameOf(
      { seats: 1, piles: { left: 'faceUp', right: 'faceUp', dug: 'faceUp' }, vars: { moves: 0 } },
      {
        deal: (t) => t.deck.deal(t.left),
        commands: {
          concede: { run: end },
          shift: {
            run: (t) => (t.vars.moves++, t.left.size ? t.left.deal(t.right) : t.right.deal(t.left)),
          },
          dig: {
            allow: (t, choice) => choice.require(goal !== undefined, 'No.'),
            run: (t) => t.deck.deal(t.dug) && t.dug.size === goal && end(t),
          },
        },
        winners: (t) => (t.dug.size === goal ? [0] : []),
      },
    );

  it('takes the shortest way to a win', () => {
    expect(playedOut(patience(3), 50)).to.eql({ moves: ['dig', 'dig', 'dig'], winners: [0] });
  });

  it('concedes only when it has gone round in circles, whatever a counter says', () => {
    expect(playedOut(patience(undefined), 50).moves).to.eql(['shift', 'shift', 'shift', 'concede']);
  });

  it('plays for its team', () => {
    const give = (t, seat) => (t.award(seat, 1), end(t));
    const allow = (t, choice) => choice.except(t.seat, 'No.');
    const game = gameOf(
      { seats: 4, teams: 2 },
      { commands: { give: { takes: 'seat', allow, run: give } } },
    );
    expect(playedOut(game, 1).moves).to.eql(['give 2']);
  });

  it('prefers the deals that explain what another player did', () => {
    const showdown = (t) => {
      const [bettor, caller] = t.hands.map((hand) => rankOf(hand.top));
      t.award(0, 2 * Math.sign(bettor - caller));
      end(t);
    };
    const game = gameOf(
      { seats: 2, phases: ['betting', 'showing'], pack: { ranks: [2, 3, 4, 5, 6, 7, 8, 9] } },
      {
        deal: (t) => t.dealEach(1),
        commands: {
          bet: { phase: 'betting', run: (t) => (t.nextTurn(), (t.phase = 'showing')) },
          check: { phase: 'betting', run: end },
          show: { phase: 'showing', run: showdown },
        },
      },
    );
    const match = createMatch(game, { seed: 1, deck: '2C 5D' });
    match.play('bet');
    const decision = situationOf(game, match.observe(1));
    const deals = likelyDeals(decision, 40);
    const meanRank = (guess) =>
      Array.from({ length: 1000 }, () => rankOf(guess().table.hands[0].top)).reduce(
        (a, b) => a + b,
      ) / 1000;
    expect(meanRank(decision.imagine)).to.be.closeTo(5.5, 0.3);
    expect(meanRank(() => deals.next())).to.be.above(6.5);
  });

  it('bluffs against a player who has kept folding, and not against one who has kept calling', () => {
    const showdown = (t) => {
      const [first, second] = t.hands.map((hand) => rankOf(hand.top));
      t.award(0, 4 * Math.sign(first - second));
      end(t);
    };
    const game = gameOf(
      { seats: 2, phases: ['betting', 'answering'], pack: { ranks: [2, 3, 4, 5, 6, 7, 8, 9] } },
      {
        deal: (t) => (t.dealEach(1), (t.turn = 0)),
        winners: () => undefined,
        commands: {
          bet: { phase: 'betting', run: (t) => (t.nextTurn(), (t.phase = 'answering')) },
          check: { phase: 'betting', run: end },
          call: { phase: 'answering', run: showdown },
          fold: { phase: 'answering', run: (t) => (t.award(0, 1), end(t)) },
        },
      },
    );
    const betsOnLowCards = (answer) => {
      const match = createMatch(game, { seed: 1 });
      const choices = [];
      for (let round = 1; choices.length < 10; round++) {
        const isLow = rankOf(card(match.observe(0).hand[0])) <= 4;
        if (round > 60 && isLow) choices.push(choiceIn(match, game));
        match.play('bet');
        match.play(answer);
      }
      return choices.filter((move) => move === 'bet').length;
    };
    expect(betsOnLowCards('fold')).to.be.at.least(8);
    expect(betsOnLowCards('call')).to.equal(0);
  });

  it('counts what a lasting variable will cost in later rounds', () => {
    const borrow = (t) => (t.award(t.turn, 1), t.lasting.debt[t.turn]++, end(t));
    const lending = (interest) =>
      gameOf(
        { seats: 2, lasting: { debt: perSeat(0) } },
        {
          deal: (t) => t.lasting.debt.forEach((debt, seat) => t.award(seat, -interest * debt)),
          winners: (t) => (t.round === 6 ? t.leaders() : undefined),
          commands: { borrow: { run: borrow }, wait: { run: end } },
        },
      );
    expect(playedOut(lending(0), 1).moves).to.eql(['borrow']);
    expect(playedOut(lending(3), 1).moves).to.eql(['wait']);
  });

  it('makes a legal move on any budget', () => {
    const game = games['go-fish'];
    const match = createMatch(game, { seed: 3 });
    for (const budget of [-1, 0, 0.5, 1]) {
      const bot = createBot(game, 'hard', { seed: 1, budget });
      expect(bot.choose(match.observe(0))).to.be.oneOf(match.legal());
    }
  });

  it('moves the same way whatever it has practised before', () => {
    const game = games['go-fish'];
    const match = createMatch(game, { seed: 3 });
    const first = [1, 2, 3, 4].map((seed) => choiceIn(match, { ...game }, seed));
    choiceIn(createMatch(game, { seed: 4 }), game);
    expect([1, 2, 3, 4].map((seed) => choiceIn(match, game, seed))).to.eql(first);
  });

  it('tells the truth in Cheat, and expects others to', async () => {
    const game = await loadGame(join(__dirname, '../../docs/examples/cheat.ts'));
    const match = createMatch(game, { seed: 1, deck: 'AC 2C 3C' });
    const lay = (seed) => createBot(game, 'normal', { seed }).choose(match.observe(0));
    // It bluffs about one time in sixteen.
    expect([0, 1, 2, 3, 4, 5].map(lay).filter((move) => /^lay A/.test(move)).length).to.be.above(4);
    match.play('lay AC');
    match.play('claim');
    const decision = situationOf(game, match.observe(1));
    const deals = likelyDeals(decision, 400);
    const isTrue = () => deals.next().table.claim.hasAny(CardSet.rank(1));
    expect(Array.from({ length: 400 }, isTrue).filter(Boolean).length).to.be.above(160);
  });
});
