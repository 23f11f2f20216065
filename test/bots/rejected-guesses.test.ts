import { expect } from 'chai';
import { CardSet, RANKS, compareMoves, createBot, treeSearch } from '../../src';
import { situationOf } from '../../src/bots/decision';
import { RejectedGuess } from '../../src/bots/guess';
import { botPool } from '../../src/room/think';
import { liveMatch } from '../support/matches';
import { gameOf } from '../support/small-games';
import { hintAt } from '../support/reviews';

const hasFour = (hand) => RANKS.some((rank) => hand.count(CardSet.rank(rank)) === 4);

function demandNoFour(t) {
  if (t.hands.some(hasFour)) throw new Error('Four of a rank would have been laid down.');
}

/** Ways for correct rules to assume that nobody holds four of a rank. */
const ASSUMPTIONS = {
  'a move throws': { run: demandNoFour },
  'an allow throws': { allow: demandNoFour },
  'no move is left': { allow: (t, choice) => choice.require(!hasFour(t.hand), 'Lay them down.') },
  'naming the winners throws': { winners: demandNoFour },
};

/** Seat 0 sees no two, so a good share of its guesses give seat 1 all four. `take` is best. */
function matchOf({ run, allow, winners }, strategy) {
  const scoring = (points) => (t) => {
    run?.(t);
    t.award(t.turn, points);
    t.nextTurn();
    if (t.turn === 0) t.endRound();
  };
  const commands = { wait: { allow, run: scoring(0) }, take: { allow, run: scoring(5) } };
  const game = gameOf(
    { seats: 2, pack: { ranks: [2, 3, 4, 5] } },
    { deal: (t) => t.dealEach(7), commands, winners: (t) => winners?.(t) ?? t.leaders(), strategy },
  );
  return liveMatch(game, { seed: 1, deck: '3C 2C 3D 2D 3H 2H 4C 3S 4D 4H 5C 4S 5D 5H' });
}

const playsOut = (situation) => {
  for (let i = 0; i < 100; i++) situation.imagine().playOut(undefined, situation.random, 5);
};

const STRATEGIES = {
  'the free opponent': undefined,
  treeSearch: { hard: treeSearch({ budget: 60 }) },
  compareMoves: { hard: compareMoves({ budget: 60, tolerance: 0.1 }) },
  "a game's own thinker": {
    hard: { think: (situation) => playsOut(situation) ?? situation.moves.of('take') },
    explain: (t, command, argument, situation) => playsOut(situation),
  },
};

describe('a guessed deal that the rules reject', () => {
  it('can come up in correct rules', () => {
    const match = matchOf({ run: demandNoFour });
    expect(() => playsOut(situationOf(match.game, match.observe(0)))).to.throw(RejectedGuess);
  });

  for (const [how, assumption] of Object.entries(ASSUMPTIONS)) {
    it(`is dropped by every search and hint, when ${how}`, () => {
      for (const [name, strategy] of Object.entries(STRATEGIES)) {
        const match = matchOf(assumption, strategy);
        const bot = createBot(match.game, 'hard', { seed: 1, budget: 60 });
        expect(bot.choose(match.observe(0)), name).to.equal('take');
        expect(hintAt(match, { playouts: 60, budget: 4000 }).command, name).to.equal('take');
      }
    });
  }

  it('leaves a legal move even if it is every guess', async () => {
    const never = () => expect.fail('The rules are broken.');
    for (const strategy of Object.values(STRATEGIES)) {
      const match = matchOf({ run: never }, strategy);
      const request = { level: 'easy', seed: '1', observation: match.observe(0) };
      expect(await botPool(match.game)(request)).to.be.oneOf(['wait', 'take']);
      const bot = createBot(match.game, 'hard', { seed: 1, budget: 10 });
      expect(bot.choose(match.observe(0))).to.be.oneOf(['wait', 'take']);
    }
  });

  it("does not hide a strategy's own fault", () => {
    const match = matchOf({}, { policy: (t) => t.deck.top });
    const bot = createBot(match.game, 'normal', { seed: 1, budget: 20 });
    expect(() => bot.choose(match.observe(0))).to.throw('looked at a hidden pile');
  });
});
