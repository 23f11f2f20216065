import { expect } from 'chai';
import { costOfCall, createBot, games, pokerValue } from '../../../src';
import { dealOn } from '../../../src/engine/match/match';
import { chanceOfWinning, sampleShowdowns } from '../../../src/games/holdem/bots/hard';
import { HandReader, remember } from '../../../src/games/holdem/bots/actions';
import { anyHolding, infer } from '../../../src/games/holdem/bots/inference';
import { outsOf } from '../../../src/games/holdem/bots/normal';
import { holdem } from '../../support/holdem';
import { liveMatch, randomPlay } from '../../support/matches';
import { cards, choice, reasonFor, situationOf } from '../../support/positions';

const REFILL = { refill: true, rise: 0 };
const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;

/** Two players with 100 blinds. Seat 0 holds `hand`, and seat 1 has the button. */
const headsUp = (hand, board, moves) =>
  holdem([200, 200], moves, { hands: [hand, '2H 3H'], board, blind: 2 });

/** Hard's moves in seat 0, each with what it saw, against a function of the legal moves. */
function sparring(partner, rounds) {
  const match = liveMatch(games.holdem, { seed: 1, players: 2, rules: REFILL, rounds });
  const bot = createBot(games.holdem, 'hard', { seed: 1, budget: 150 });
  const made = [];
  while (!match.over) {
    const seen = match.observe(match.turn);
    const move = match.turn === 0 ? bot.choose(seen) : partner(seen.legal);
    if (match.turn === 0) made.push({ seen, move });
    match.play(move);
    dealOn(match);
  }
  return made;
}

describe("Hold'em's easy", () => {
  // prettier-ignore
  const cases = [
    ['9C 9D', 'KS 8D 4C', 'r 6', 'raise 18'],
    ['AC QD', 'KS 8D 4C', 'c', 'raise 6'],
    ['8C 8H', 'KS 8D 4C', 'r 6', 'call'],
    ['JC 10D', 'KS 8D 4C', 'r 6', 'call'],
    ['AC JD', 'KS 8D 4C', 'c', 'check'],
    ['AC 9C', 'KS 8D 4C', 'r 6', 'fold'],
    ['AC AD', 'KS 8D 4C', 'a', 'call'],
    ['KC 4D', 'KS 8D 4C', 'c, k', 'raise 4'],
    ['5C 5D', 'KS KD 4C', 'c, k', 'raise 4'],
    ['QC 4D', 'KS 8D 4C', 'c, k, k, r 50', 'call'],
    ['AC QD', 'KS KD 4C', 'c, k, k, r 2', 'fold'],
    ['AC QD', 'KS KD KC', 'c, k', 'check'],
    ['AC QD', 'KS KD 4C 4S', 'c, k, k, k', 'check'],
    ['5D 2C', '5C 6D 7S 8S 9D', 'c, k, k, k, k, k', 'check'],
    ['10D 2C', '5C 6D 7S 8S 9D', 'c, k, k, k, k, k', 'raise 4'],
  ];
  for (const [hand, board, moves, move] of cases) {
    it(`plays ${move} with ${hand} on ${board} after ${moves}`, () => {
      expect(choice('easy', headsUp(hand, board, moves))).to.equal(move);
    });
  }
});

for (const level of ['normal', 'hard']) {
  describe(`Hold'em's ${level}`, () => {
    // prettier-ignore
    const cases = [
      ['AC AD', 'KS 8D 4C', 'a', /call/],
      ['7C 2D', 'KS 8D 4C', 'a', /fold/],
      ['KC KD', 'KS 8D 4C', 'r 6', /raise/],
      ['AS QS', 'KS 8S 4S 9D JD', 'r 6, c, k, k, k, k, k, r 8', /raise|allin/],
      ['7C 5D', 'KS QD 2C 9D JC', 'r 6, c, k, k, k, k, k, r 12', /fold|raise/],
      ['QS JS', 'KS 10S 4C', 'r 6, c, k, r 6', /call|raise/],
      ['9C 8C', 'KS 8D 4H 2S JD', 'r 6, c, k, r 8, c, k, r 186', /fold/],
      ['AC 8C', 'KS 8D 4H', 'c, k, k, r 24', /fold/],
      ['8C 8H', 'KS 8D 4H 2S JD', 'r 6, c, k, r 8, c, k, r 186', /call/],
    ];
    for (const [hand, board, moves, move] of cases) {
      it(`plays ${move} with ${hand} on ${board} after ${moves}`, () => {
        expect(choice(level, headsUp(hand, board, moves))).to.match(move);
      });
    }
  });
}

describe("Hold'em's hard", () => {
  it('counts the outs of draws that use its own cards', () => {
    const outs = (hand, board) => outsOf(cards(hand), cards(board));
    const found = [
      outs('AS 2S', 'KS 8S 7D'),
      outs('9C 6D', 'KS 8S 7D'),
      outs('AC 2D', '3S 4S KD'),
      outs('9S 6S', 'KS 8S 7D'),
      outs('2C 2D', '6S 7S 8S 9S'),
    ];
    expect(found).to.eql([9, 8, 4, 15, 0]);
  });

  it('reads the street and the stakes from the bare moves as the rules have them', () => {
    for (let seed = 0; seed < 40; seed++) {
      const match = liveMatch(games.holdem, {
        seed,
        rules: { stacks: '9,30,14,30,22', blind: 4 },
        rounds: 4,
      });
      for (const position of randomPlay(match, seed, 60)) {
        const { t, movesThisRound } = situationOf(position);
        const fold = { seat: t.seat, command: 'fold', argument: 0 };
        const { spot } = new HandReader(remember(t), [...movesThisRound(), fold]).actions.at(-1);
        expect(spot).to.include({
          street: Math.max(0, t.board.size - 2),
          leastRaise: t.vars.fullRaise,
          staked: t.vars.staked[t.seat] + spot.owed,
        });
        if (t.vars.toMatch >= t.vars.blind) expect(spot.owed).to.equal(costOfCall(t));
      }
    }
  });

  it('gives a hand less chance the more is bet against it', () => {
    const chance = (moves) =>
      +/(\d+)% going by/.exec(reasonFor(headsUp('JC JD', 'KS 8D 4C', moves), 'call'))[1];
    const [raised, twice] = [chance('r 6'), chance('r 6, r 18, r 54')];
    expect(twice).to.be.below(raised - 10);
  });

  it('prices a fold at what was staked, and folding the best hand as dear, for the review', () => {
    const match = headsUp('AS QS', 'KS 8S 4S 9D JD', 'r 6, c, k, k, k, k, k, r 8');
    const moves = ['fold', 'call', 'r 50', 'allin'].map((text) => match.read(text)[0]);
    const [fold, call, raise, allIn] = games.holdem.definition.strategy.review.appraise(
      situationOf(match),
      moves,
    );
    expect([fold, call]).to.eql([
      { mean: -6, error: 0 },
      { mean: 14, error: 0 },
    ]);
    expect(raise.mean).to.be.above(call.mean).and.at.least(allIn.mean);
  });

  it('judges its chance at a showdown better by the betting than by the cards alone', () => {
    const match = liveMatch(games.holdem, { seed: 2, players: 2, rules: REFILL, rounds: 700 });
    const bot = createBot(games.holdem, 'normal', { seed: 1 });
    const guesses = [];
    for (; !match.over; dealOn(match)) {
      const { board, hands, vars } = match.runner.table;
      if (board.size === 5 && vars.acted[1 - match.turn]) {
        const situation = situationOf(match);
        const { opponents } = infer(situation);
        const [own, other] = [match.turn, 1 - match.turn].map((seat) =>
          pokerValue([...board, ...hands[seat]]),
        );
        const [likely, random] = [opponents[0].range, anyHolding(situation.t)].map((range) =>
          chanceOfWinning(sampleShowdowns(situation, [range], 300)),
        );
        guesses.push({ likely, random, won: (1 + Math.sign(own - other)) / 2 });
      }
      match.play(bot.choose(match.observe(match.turn)));
    }
    const error = (guess) => mean(guesses.map((each) => (each[guess] - each.won) ** 2));
    expect(guesses.length).to.be.above(50);
    expect(error('likely')).to.be.below(0.9 * error('random'));
    expect(mean(guesses.map(({ likely, won }) => likely - won))).to.be.within(-0.12, 0.12);
  });

  it('bluffs a player who folds and not one who calls, and varies its bets', () => {
    const withNothing = ({ seen }) =>
      seen.round > 20 &&
      seen.piles.board.length === 5 &&
      /^[2-9]/.test(seen.hand[0]) &&
      pokerValue(cards([...seen.hand, ...seen.piles.board].join(' '))) ===
        pokerValue(cards(seen.piles.board.join(' ')));
    const caller = sparring((legal) => (legal.includes('check') ? 'check' : 'call'), 150);
    expect(caller.filter(withNothing).map(({ move }) => move))
      .to.include('check')
      .and.satisfy((moves) => moves.every((move) => move === 'check'));
    const folder = sparring((legal) => (legal.includes('check') ? 'check' : 'fold'), 60);
    expect(folder.slice(-10).filter(({ move }) => move.startsWith('raise'))).to.have.length.above(
      7,
    );
    const opens = caller.filter(
      ({ seen, move }) => seen.piles.board.length === 0 && move.startsWith('raise'),
    );
    expect(new Set(opens.map(({ move }) => move)).size).to.be.above(1);
  });

  it('moves the same whether or not it has kept its notes', () => {
    const made = sparring((legal) => legal[(legal.length * 7) % Math.min(4, legal.length)], 30);
    const afresh = ({ seen }) =>
      createBot(games.holdem, 'hard', { seed: 1, budget: 150 }).choose(seen);
    expect(made.map(afresh)).to.eql(made.map(({ move }) => move));
  });
});
