import { expect } from 'chai';
import { createBot, createMatch, games } from '../../src';
import { SeededRandom } from '../../src/cards/random';
import { dealOn } from '../../src/engine/match/match';
import { commandsIn } from '../../src/judge/lines';
import { oddsOf } from '../../src/judge/odds';
import { pricingOf } from '../../src/judge/pricing';
import { pricesOf } from '../../src/review/price';
import { liveMatch } from '../support/matches';
import { judgementOf } from '../support/reviews';
import { roomOf } from '../support/rooms';
import { gameOf } from '../support/small-games';

const QUICK = { budget: 3000, playouts: 1 };

/** A few random moves into a game, at a priced choice of more than one. */
function choiceIn(game) {
  const [match, random] = [liveMatch(game, { seed: 3 }), new SeededRandom(1)];
  const isPriced = (move) => !pricingOf(game).unpriced?.includes(move.split(' ')[0]);
  const isChoice = () =>
    match.legal().filter(isPriced).length > 1 && !match.isInMidCommand(match.turn);
  while (match.moves.length < 2 || !isChoice()) {
    const moves = match.legal().filter((move) => move !== 'concede');
    match.play(moves[random.below(moves.length)]);
    dealOn(match);
  }
  return match;
}

describe('one judge', () => {
  for (const game of Object.values(games)) {
    it(`gives odds, why and a review the same numbers in ${game.title}`, () => {
      const match = choiceIn(game);
      const odds = oddsOf(judgementOf(match, QUICK));
      const costs = odds.map(({ cost }) => cost);
      expect(odds.length).to.be.at.least(Math.min(3, match.legal().length));
      expect([costs[0], costs]).to.eql([0, costs.toSorted((a, b) => a - b)]);
      for (const { reason } of odds)
        expect(reason)
          .to.match(/^[^{}]{3,}$/)
          .and.not.match(/NaN|undefined/);

      const last = odds.at(-1);
      expect(oddsOf(judgementOf(match, QUICK), last.line)[1]).to.eql(last);
      const before = match.moves.map(({ seat, text }) => ({ seat, moves: [text] }));
      const step = {
        seat: match.turn,
        moves: last.line.map((move) => commandsIn([move], game)[0]),
        decision: true,
      };
      const played = { steps: [...before, step], seat: match.turn };
      const [price] = pricesOf(liveMatch(game, { seed: 3 }), played, {
        ...pricingOf(game),
        ...QUICK,
      });
      expect(price).to.include({ played: last.move, cost: last.cost, error: last.error });
    });
  }
});

/** One choice between coins that win the game, and score nothing, with these chances in tenths. */
const coins = (strategy = {}) =>
  gameOf(
    { seats: 1, vars: { isWon: false } },
    {
      commands: {
        toss: {
          takes: { min: 1, max: 6 },
          run(t, tenths) {
            t.deck.deal(t.hand);
            t.vars.isWon = t.random.below(10) < tenths;
            t.endRound();
          },
        },
      },
      winners: (t) => (t.vars.isWon ? [0] : []),
      strategy,
    },
  );

describe('match.odds', () => {
  it("begins with hard's move, which can be played", () => {
    const match = createMatch(games.euchre, { seed: 2 });
    const odds = match.odds(match.turn);
    expect(odds.map(Object.keys)).to.eql(Array(3).fill(['move', 'cost', 'error', 'reason']));
    const hard = createBot(games.euchre, 'hard', { seed: 'hint' });
    expect(odds[0].move).to.equal(hard.choose(match.observe(match.turn)));
    expect(odds.map(({ move }) => move)).to.have.members(match.legal());
  });

  it('is empty for a seat that is not to move, and refuses one that there is not', () => {
    const match = createMatch(games.euchre, { seed: 2 });
    expect(match.odds((match.turn + 1) % 4)).to.eql([]);
    expect(() => match.odds(4)).to.throw(RangeError, 'There is no seat 4');
  });

  it('prices a game that is only won or lost by the chance of winning it', () => {
    const [best, ...others] = createMatch(
      coins({ hard: { think: ({ moves }) => moves.of('toss', 6) } }),
    ).odds(0);
    expect(others.map(({ move }) => move)).to.eql(['toss 5', 'toss 4', 'toss 3']);
    others.forEach(({ cost, error }, i) => expect(cost).to.be.closeTo((i + 1) / 10, 3 * error));
    expect(best.reason).to.match(
      /^you win the game (5\d|6\d)% of the time, against (4\d|5\d)% for toss 5$/,
    );
  });

  it('overrules a hard that is only a rule of thumb, where that is clearly wrong', () => {
    const hard = (_, moves) => moves.of('toss', 1);
    expect(createMatch(coins({ hard })).odds(0)[0].move).to.equal('toss 6');
  });

  it("leaves the size of a stake to the player's taste", () => {
    const [, ...others] = createMatch(games.blackjack, { seed: 1 }).odds(0);
    expect(others.map(({ cost, reason }) => [cost, reason])).to.eql(
      Array(3).fill([0, 'a matter of taste']),
    );
  });
});

describe('odds in a room', () => {
  it('count as help, but a move that is refused does not', async () => {
    const { room, clients } = roomOf(coins(), ['Ada']);
    const hints = () => room.recorded.records.filter(({ event }) => event === 'hint').length;
    expect(await clients[0].hint({ why: 'toss 9' })).to.be.a('string');
    expect(hints()).to.equal(0);
    expect((await clients[0].hint('odds')).odds).to.have.length(4);
    expect(hints()).to.equal(1);
  });

  it('are for each of several people, only where hints are allowed', async () => {
    const table = (hints) =>
      roomOf(games['rock-scissors-paper'], ['Ada', 'Bob'], { hints }).clients;
    expect(await table(false)[1].hint('odds')).to.include('Hints are off');
    expect((await table(true)[1].hint('odds')).odds).to.have.length(3);
  });
});
