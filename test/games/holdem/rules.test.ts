import { expect } from 'chai';
import { checkGame, createMatch, games } from '../../../src';
import { SeededRandom } from '../../../src/cards/random';
import { holdem } from '../../support/holdem';
import { liveMatch, refusal } from '../../support/matches';
import { instructionsFor, lastLines, played, scores } from '../../support/positions';

const sum = (numbers) => numbers.reduce((a, b) => a + b);
const commands = (match) => [...new Set(match.legal().map((move) => move.split(' ')[0]))].join(' ');
const raises = (match) => match.legal().filter((move) => move.startsWith('raise'));
const vars = (match) => match.view(0).vars;
const seatIn = (line, { names }) => ['You', ...names.slice(1)].indexOf(line.split(' ')[0]);
const DEEP = [500, 500, 500];

/** Plays a game at random. Gives each hand's players and button, and who was said to post. */
function blindsOfGame(seed) {
  const random = new SeededRandom(seed);
  const stacks = Array.from({ length: 3 + random.below(7) }, () => 2 + random.below(20));
  const match = liveMatch(games.holdem, { seed, rules: { stacks, rise: 3 } });
  const hands = [];
  const poster = (blind, from) => {
    const lines = match.journal.lines(0).slice(from);
    const line = lines.find((each) => each.endsWith(`for the ${blind} blind.`));
    return line && seatIn(line, match);
  };
  for (let [from, players] = [0, stacks.map((_, seat) => seat)]; ; match.nextRound()) {
    const [small, big] = [poster('small', from), poster('big', from)];
    hands.push({ players, small, big, button: match.view(0).dealer });
    while (match.turn !== undefined) {
      const moves = match.runner.legal();
      match.play(moves.text(moves.pick(random)));
    }
    if (match.over) return hands;
    [from, players] = [match.journal.lines(0).length, match.runner.table.seatsIn()];
  }
}

describe("Texas Hold'em", () => {
  describe('blinds and order', () => {
    it('has the two seats after the button post, and the next act first', () => {
      const match = holdem([500, 500, 500, 500], '', { blind: 5 });
      expect([vars(match).bets, match.turn]).to.eql([[2, 5, 0, 0], 2]);
      expect(played(match, 'c, c, c').turn).to.equal(1);
      expect(played(match, 'k').turn).to.equal(0);
      expect(match.view(0).piles.board).to.eql(['AS', 'KS', 'QD']);
    });

    it('has the button of two post the small blind, and act first before the flop and last after', () => {
      const match = holdem([500, 500]);
      expect([vars(match).bets, match.turn]).to.eql([[10, 5], 1]);
      expect(played(match, 'c, k').turn).to.equal(0);
    });

    it('changes to the order for two when a third player goes out', () => {
      const match = holdem([500, 500, 20], 'a, f, c', {
        hands: ['2C 7D', 'AC AD', '4C 9D'],
        board: '3S 5S 8D JC KH',
      });
      match.nextRound();
      expect([match.view(0).dealer, vars(match).bets, match.turn]).to.eql([1, [10, 5, 0], 1]);
    });

    it('has no small blind after the big blind goes out, and then a dead button', () => {
      const hands = ['3C 8D', '2C 7D', 'AS AH', '4C 9D'];
      const match = holdem([200, 10, 200, 200], 'r 10, f, f, c', {
        hands,
        board: 'KS QH 5D JC 3H',
        blind: 2,
      });
      const next = () => (match.nextRound(), [match.view(0).dealer, vars(match).bets, match.turn]);
      expect(next()).to.eql([0, [0, 0, 2, 0], 3]);
      expect(match.journal.lines(0)).to.include('There is no small blind in this hand.');
      played(match, 'f, f');
      expect(next()).to.eql([1, [0, 0, 1, 2], 0]);
      expect(played(match, 'c, c, k').turn).to.equal(2);
    });

    it('moves the big blind on by one player in every hand, whoever goes out', () => {
      const met = new Set();
      for (let seed = 0; seed < 120; seed++) {
        const hands = blindsOfGame(seed);
        hands.slice(1).forEach(({ players, small, big, button }, index) => {
          const last = hands[index];
          expect(big, `seed ${seed}`).to.equal(players.find((p) => p > last.big) ?? players[0]);
          const other = players.find((seat) => seat !== big);
          const follower = players.includes(last.big) ? last.big : undefined;
          if (players.length === 2) expect([small, button]).to.eql([other, other]);
          else expect([small, button === big]).to.eql([follower, false]);
          if (players.length === 2 && last.players.length > 2) met.add('down to two');
          if (small === undefined) met.add('no small blind');
          if (!players.includes(button)) met.add('dead button');
        });
      }
      expect([...met]).to.have.members(['down to two', 'no small blind', 'dead button']);
    });

    for (const [river, order] of [
      ['k, k, r 10, c, c', [2, 0, 1]],
      ['r 10, r 30, c, c', [1, 2, 0]],
      ['k, k, k', [0, 1, 2]],
    ]) {
      it(`shows the hands in the order ${order} after a river of "${river}"`, () => {
        const match = holdem(DEEP, `c, c, k, k, k, k, k, r 10, c, c, ${river}`);
        const shown = match.journal.lines(0).filter((line) => / shows? /.test(line));
        expect(shown.map((line) => seatIn(line, match))).to.eql(order);
      });
    }

    it('charges the whole blind for a call when the big blind is short', () => {
      expect(vars(holdem([500, 6, 500], 'c')).bets).to.eql([5, 6, 10]);
    });

    it('deals the board out with no move if the small blind covers the big one', () => {
      const match = holdem([3, 500]);
      expect([match.turn, match.view(0).piles.board.length]).to.eql([undefined, 5]);
    });

    for (const [rise, blinds] of [
      [2, [2, 2, 4, 4, 8]],
      [0, [2, 2, 2, 2, 2]],
    ]) {
      it(`has blinds of ${blinds} with rise=${rise}`, () => {
        const match = createMatch(games.holdem, { seed: 1, players: 2, rules: { rise } });
        const blindOfHand = () => [vars(match).blind, match.play('fold')][0];
        expect(blinds.map(blindOfHand)).to.eql(blinds);
      });
    }
  });

  describe('raising', () => {
    it('is not reopened by a short all-in', () => {
      expect(commands(holdem([45, 500, 500], 'r 35, a, c'))).to.equal('fold call');
    });

    it('is not reopened for callers by a big blind all in for 12', () => {
      const match = holdem([500, 12, 500], 'c, c, a');
      expect([commands(match), commands(played(match, 'c'))]).to.eql(['fold call', 'fold call']);
    });

    it('is reopened by short all-ins that add up to a full raise', () => {
      const match = holdem([500, 90, 500, 135], 'c, c, c, k, r 60, a, c, a');
      expect([match.turn, raises(match)[0]]).to.eql([0, 'raise 185']);
      expect(commands(played(match, 'c'))).to.equal('fold call');
    });

    it('leaves 55 chips, facing 40, a fold, a call or all in', () => {
      expect(holdem([55, 500, 500], 'r 40').legal()).to.eql(['fold', 'call', 'raise 55', 'allin']);
    });

    it('takes all in for no more than the call as a call', () => {
      const match = holdem([30, 500, 500], 'r 40, a');
      expect([vars(match).toMatch, ...lastLines(match, 1)]).to.eql([
        40,
        'You are all in, calling 25.',
      ]);
    });

    for (const [typed, total] of Object.entries({
      'r pot': 35,
      'r half': 22,
      'b 20': 20,
      'bet 21': 21,
      r30: 30,
    })) {
      it(`reads "${typed}" as ${total}`, () =>
        expect(vars(holdem(DEEP, typed)).bets[2]).to.equal(total));
    }

    it('brings the pot within the least raise and the stack', () => {
      expect(vars(holdem([500, 500, 25], 'r pot')).bets[2]).to.equal(25);
      expect(vars(holdem([500, 500], 'c, k, r half')).bets[0]).to.equal(10);
    });
  });

  describe('refuses', () => {
    // prettier-ignore
    const cases = [
      [DEEP, '', 'r 19', 'The least that you can raise to is 20.'],
      [DEEP, '', 'r 0', 'The least that you can raise to is 20.'],
      [DEEP, 'r 35', 'r 59', 'The least that you can raise to is 60.'],
      [DEEP, 'c, c, k', 'b 9', 'The least that you can bet is 10.'],
      [[55, 500, 500], 'r 40', 'r 50', 'The least that you can raise to is 55, which is all your chips.'],
      [DEEP, '', 'r 501', 'The most that you can raise to is 500, which is all your chips.'],
      [DEEP, '', 'r 99999999999', 'The most that you can raise to is 500, which is all your chips.'],
      [DEEP, '', 'k', "You can't check: there is a bet, and it costs 10 to call."],
      [DEEP, 'c, c', 'f', "There's no need to fold: you can check (k) for nothing."],
      [DEEP, 'c, c', 'c', 'There is no bet to call. Type k to check.'],
      [[30, 500, 500], 'r 40', 'r 80', "You can't raise: a call takes all your chips."],
      [[500, 100], 'a', 'a', "You can't raise: nobody else could put in any more."],
      [[45, 500, 500], 'r 35, a, c', 'r pot', "You can't raise: there has been no full raise since you acted."],
    ];
    for (const [stacks, before, typed, reason] of cases) {
      it(`"${typed}" after "${before}": ${reason}`, () => {
        expect(refusal(holdem(stacks, before), typed)).to.equal(reason);
      });
    }
  });

  describe('pots', () => {
    it('go to a straight flush over a higher straight', () => {
      const match = holdem([100, 100], 'a, c', {
        hands: ['AC 9H', '6D 7H'],
        board: '2C 3C 4C 5C KD',
      });
      expect([scores(match), match.winners]).to.eql([[200, 0], [0]]);
      expect(lastLines(match, 4)).to.eql([
        'You show a straight flush to the five: 5C 4C 3C 2C AC.',
        'Robin shows a straight to the seven: 7H 6D 5C 4C 3C.',
        'You win the pot: 200 chips.',
        'Robin is out.',
      ]);
    });

    it('are split when the board plays', () => {
      const match = holdem([100, 100], 'a, c', {
        hands: ['KH 2D', 'JH 10D'],
        board: 'QC QD 7H 7S AC',
      });
      expect(scores(match)).to.eql([100, 100]);
    });

    it("of 50 for three go 17, 17 and 16 from the button's left", () => {
      const fifty = holdem([100, 100, 100, 100], 'r 16, c, f, c, k, k, k, k, k, k, k, k, k', {
        blind: 4,
      });
      expect(scores(fifty)).to.eql([98, 84 + 17, 84 + 17, 84 + 16]);
    });

    it('are limited for those all in, and uncalled chips go back', () => {
      const hands = ['AC AD', 'KC KD', '4C 9D', 'QC QH'];
      const match = holdem([20, 50, 300, 100], 'a, c, c, c', { hands, board: '3S 5S 8D JC 2H' });
      expect(scores(match)).to.eql([80, 90, 200, 100]);
      const pots = match
        .scene(0)
        .middle.slice(1)
        .map(({ label, note }) => `${label} ${note}`);
      expect(pots).to.eql(['Main pot 80', 'Side pot 1 90', 'Side pot 2 100']);
    });

    it('leave folded and unchallenged hands hidden', () => {
      const shown = (match) => match.view(0).piles.hands.map((hand) => hand[0] !== null);
      expect(shown(holdem(DEEP, 'r 30, f, f'))).to.eql([true, false, false]);
      expect(shown(holdem(DEEP, 'f, a, c'))).to.eql([true, true, false]);
    });
  });

  it('conserves chips, and pays nobody more than it could win, whatever the stacks and moves', () => {
    const random = new SeededRandom('chips');
    for (let seed = 0; seed < 150; seed++) {
      const stacks = Array.from({ length: 2 + (seed % 8) }, () => 1 + random.below(60));
      const rules = { stacks, blind: 1 + random.below(12), rise: random.below(4) };
      const match = createMatch(games.holdem, { seed, rules, rounds: 12 });
      while (!match.over) {
        const before = match.view(0);
        expect(sum(before.vars.stacks) + sum(before.vars.staked)).to.equal(sum(stacks));
        expect(Math.min(...before.vars.stacks)).to.be.at.least(0);
        const words = commands(match).split(' ');
        const word = words[random.below(words.length)];
        match.play(word === 'raise' ? raises(match)[0] : word);
        expect(sum(match.scores)).to.equal(sum(stacks));
        expect(match.scores.every((chips) => Number.isInteger(chips) && chips >= 0)).to.equal(true);
      }
      const {
        points,
        vars: { staked },
      } = match.view(0);
      const reach = (seat) => sum(staked.map((chips) => Math.min(chips, staked[seat])));
      points.forEach((gain, seat) => expect(gain + staked[seat]).to.be.within(0, reach(seat)));
    }
  });

  describe('with refill', () => {
    it('starts each hand from the first stacks, and scores what is won or lost', () => {
      const match = holdem([100, 40], 'a, c', {
        hands: ['AC AD', '4C 9D'],
        board: '3S 5S 8D JC KH',
        refill: true,
      });
      match.nextRound();
      expect([scores(match), vars(match).stacks, match.over]).to.eql([[40, -40], [95, 30], false]);
    });

    it('leaves two players a move in every hand, however high the blind', () => {
      const rules = { refill: true, stacks: '1,9', blind: 50, rise: 1 };
      const match = createMatch(games.holdem, { seed: 1, rules });
      for (let move = 0; move < 1100; move++) match.play(match.legal()[0]);
      expect(match.view(0).round).to.be.within(1000, 1101 * 2);
    });
  });

  it('passes the checker with uneven stacks', () => {
    expect(
      checkGame(games.holdem, { games: 3, players: 4, rules: { stacks: '3,40,11,25' } }).findings,
    ).to.eql([]);
  });

  it('teaches the options in force', () => {
    const text = instructionsFor(games.holdem, { rules: { stacks: '441,28', blind: 10, rise: 0 } });
    expect(text)
      .to.include('441 and 28 chips')
      .and.include('big blind, 10')
      .and.include('never rise');
  });
});
