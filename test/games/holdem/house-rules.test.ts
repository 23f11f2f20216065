import { expect } from 'chai';
import { checkGame, createBot, createMatch, games } from '../../../src';
import { SeededRandom } from '../../../src/cards/random';
import { holdem } from '../../support/holdem';
import { refusal } from '../../support/matches';
import { choice, instructionsFor, lastLines, played, scores } from '../../support/positions';

const sum = (numbers) => numbers.reduce((a, b) => a + b);
const vars = (match) => match.view(0).vars;
/** Each seat's hand beats the next one's. */
const IN_ORDER = { hands: ['AC AD', 'KC KD', 'QC QD', '4C 9D'], board: '3S 5S 8D JC 2H' };

describe("Hold'em's house rules", () => {
  describe('an ante', () => {
    it('is paid before the blinds, and makes a call no cheaper', () => {
      const match = holdem([100, 100, 100], '', { ante: 3 });
      expect(vars(match)).to.deep.include({ stacks: [92, 87, 97], bets: [5, 10, 0], toMatch: 10 });
      expect(lastLines(match, 3)[0]).to.equal('Everyone antes 3.');
      expect(refusal(match, 'r 19')).to.include('is 20');
      expect(lastLines(played(match, 'r pot'), 1)).to.eql(['Wren raises to 44.']);
    });

    // prettier-ignore
    const cases = [
      ['goes to the big blind when all fold', [100, 100, 100], 'f, f', [92, 111, 97]],
      ['wins only its like from each, when it is short', [2, 100, 100], 'c, k, k, k, k, k, k, k', [6, 109, 87]],
      ['comes before a blind that there is not enough for', [100, 7, 100], 'f', [110, 0, 97]],
      ['leaves the whole blind to call, when both blinds are all in', [3, 3, 100, 100], 'c, c, k, k, k, k, k, k', [12, 0, 107, 87]],
      ['puts two players all in with no move', [3, 2], '', [5, 0]],
      ['gives the last with chips its blind back', [3, 100], '', [6, 97]],
    ];
    for (const [name, stacks, moves, after] of cases) {
      it(name, () => {
        const match = holdem(stacks, moves, { ante: 3, ...IN_ORDER });
        expect([match.turn, scores(match)]).to.eql([undefined, after]);
      });
    }

    it('leaves a game with refill its moves, however high it is', () => {
      for (const stacks of ['4,9', '1,1', '2,9,5']) {
        const match = createMatch(games.holdem, { rules: { refill: true, stacks, ante: 50 } });
        for (let move = 0; move < 20; move++) match.play(match.legal()[0]);
        expect(sum(match.scores)).to.equal(0);
      }
    });
  });

  describe('a rebuy', () => {
    const broke = (stacks, moves) => holdem(stacks, moves, { rebuy: true, ...IN_ORDER });

    it('gives the first stack again, and leaves the score net', () => {
      const match = broke([100, 40], 'a, c');
      expect([match.turn, match.legal(), scores(match)]).to.eql([1, ['rebuy', 'leave'], [40, -40]]);
      expect(lastLines(played(match, 'y'), 1)).to.eql(['Robin buys 40 chips.']);
      match.nextRound();
      expect([vars(match).stacks, scores(match)].flat()).to.eql([135, 30, 40, -40]);
    });

    it('is offered to each who is broke, and one who declines is out', () => {
      const match = played(broke([100, 40, 30], 'a, a, c'), 'n, y');
      match.nextRound();
      expect([match.view(0).out, scores(match)].flat()).to.eql([false, true, false, 70, -40, -30]);
    });

    it('ends the game when all but one have declined', () => {
      expect(broke([100, 40], 'a, c, n').winners).to.eql([0]);
    });

    it('is not offered to one with chips left', () => {
      expect(broke([40, 100], 'a, c').betweenRounds).to.equal(true);
      expect(refusal(broke([40, 100], ''), 'rebuy')).to.be.a('string');
    });

    for (const level of ['easy', 'normal', 'hard']) {
      it(`is taken by ${level}, but not for ever`, () => {
        const rules = { rebuy: true, chips: 6, ante: 1, rise: 1 };
        const match = createMatch(games.holdem, { seed: 1, players: 3, rules });
        const bot = createBot(games.holdem, level, { seed: 1, budget: 20 });
        while (!match.over) match.play(bot.choose(match.observe(match.turn)));
        expect(match.scores.toSorted((a, b) => a - b)).to.eql([-36, -36, 72]);
      });
    }
  });

  it('conserves chips under antes and rebuys, whatever the stacks and moves', () => {
    const random = new SeededRandom('antes');
    for (let seed = 0; seed < 80; seed++) {
      const stacks = Array.from({ length: 2 + (seed % 8) }, () => 1 + random.below(30));
      const rules = { stacks, blind: 1 + random.below(8), ante: 1 + random.below(9), rebuy: true };
      const match = createMatch(games.holdem, { seed, rules, rounds: 8 });
      while (!match.over) {
        const legal = match.legal();
        match.play(legal[random.below(Math.min(3, legal.length))]);
        expect(sum(match.scores)).to.equal(0);
        expect(Math.min(...vars(match).stacks)).to.be.at.least(0);
      }
    }
  });

  it('lets a stack that has grown past the limit bet any of it', () => {
    const match = holdem(new Array(4).fill(10_000_000), 'a, c, c, f', IN_ORDER);
    match.nextRound();
    expect(scores(match)).to.eql([30_000_010, 9_999_990, 0, 0]);
    const legal = played(match, 'c').legal();
    expect([legal[1], legal.at(-2), legal.length]).to.eql(['raise 20', 'raise 30000010', 10_002]);
    expect(vars(played(match, 'r 20000001')).toMatch).to.equal(20_000_001);
  });

  // prettier-ignore
  const sizes = [
    ['', 'r 3x', 30], ['', 'raise 2.5X', 25], ['r 30', 'r 3 x', 90], ['', 'r 100x', 500],
    ['c, c, k', 'b 2x', 20], ['c, c, k', 'r 50%', 15], ['c, c, k', 'bet 150% of the pot', 45],
    ['c, c, k', 'r 2x pot', 60], ['c, c, k', 'r 1%', 10], ['r 30', 'r 50%', 65],
  ];
  for (const [moves, typed, total] of sizes) {
    it(`reads "${typed}" after "${moves}" as ${total}`, () => {
      expect(vars(played(holdem([500, 500, 500], moves), typed)).toMatch).to.equal(total);
    });
  }

  it('refuses a multiple that is less than a raise', () => {
    expect(refusal(holdem([500, 500, 500]), 'r 1.5x')).to.include('least');
  });

  it('has normal play a short stack for all of it, and more hands for antes', () => {
    const hands = ['AC 9D', '2H 3H'];
    expect(choice('normal', holdem([40, 40], 'r 20', { hands, blind: 2 }))).to.equal('allin');
    const first = (ante) =>
      choice('normal', holdem([900, 900, 900], '', { ante, hands: [...hands, 'QC 8D'] }));
    expect([first(0), first(5)]).to.eql(['fold', 'raise 50']);
  });

  it('passes the checker with all of them', () => {
    const rules = { ante: 2, rebuy: true, chips: 12 };
    expect(checkGame(games.holdem, { games: 2, players: 3, rules }).findings).to.eql([]);
  });

  it('teaches those in force', () => {
    expect(instructionsFor(games.holdem)).not.to.match(/an ante of|buy that first/);
    const text = instructionsFor(games.holdem, { rules: { ante: 3, rebuy: true } });
    expect(text).to.include('an ante of 3').and.include('buy that first stack again');
  });
});
