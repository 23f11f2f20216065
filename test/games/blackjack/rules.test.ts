import { expect } from 'chai';
import { createBot, createMatch } from '../../../src';
import { SeededRandom } from '../../../src/cards/random';
import { resolveSetup } from '../../../src/engine/define/setup';
import { instructionsOf } from '../../../src/engine/language/help';
import { Runner } from '../../../src/engine/run/runner';
import blackjack from '../../../src/games/blackjack';
import { isSoft, totalOf } from '../../../src/games/blackjack/rules';
import type { Table } from '../../../src/games/blackjack/rules';
import { played } from '../../support/blackjack';
import { liveMatch, refusal } from '../../support/matches';

const LATE = { surrender: 'late' };

/** Yields the table at the end of each round of random play. */
function* randomRounds(rules, rounds) {
  const runner = new Runner(blackjack, resolveSetup(blackjack, { rules }));
  const random = new SeededRandom('rounds');
  runner.startMatch('shoe');
  for (let round = 0; round < rounds; round++) {
    runner.startRound();
    runner.playOut(undefined, random, 100);
    yield runner.table as unknown as Table;
  }
}

describe('Blackjack', () => {
  describe('counts', () => {
    for (const [cards, total, soft] of [
      ['AC AD 7C', 19, true],
      ['AC AD KC', 12, false],
      ['AC 4D AH 6C', 12, false],
      ['AC AD AH AS 7C', 21, true],
    ] as const) {
      it(`${cards} as ${soft ? 'soft' : 'hard'} ${total}`, () => {
        const { deck, hand } = liveMatch(blackjack, { deck: cards }).runner.table;
        deck.deal(hand, cards.split(' ').length);
        expect([totalOf(hand), isSoft(hand)]).to.deep.equal([total, soft]);
      });
    }
  });

  describe('settles a bet of 10:', () => {
    const ROUNDS: [string, string, string, number, object?][] = [
      ['a higher hand wins', '10C 9D KC 10D', 'k', 10],
      ['a lower hand loses', '10C 9D 8C 10D', 'k', -10],
      ['equal hands push', '10C 9D 9C 10D', 'k', 0],
      ['the dealer draws on 16, and may bust', '10C 6D 2C 10D 6H', 'k', 10],
      ['a bust loses though the dealer would bust', '10C 6D 6C 10D KH KS', 'h', -10],
      ['21 stands by itself', '5C 9D 6C 10D KH', 'h', 10],
      ['blackjack pays 3:2', 'AC 9D KC 10D', '', 15],
      ['blackjack pays 6:5', 'AC 9D KC 10D', '', 12, { payout: '6:5' }],
      ['blackjack pays 1:1', 'AC 9D KC 10D', '', 10, { payout: '1:1' }],
      ['the dealer draws nothing against blackjack', 'AC 6D KC 5D KH', '', 15],
      ['two blackjacks push', 'AC KD KC AD', '', 0],
      ['a blackjack under a ten ends the round', '5C QD 6C AD', '', -10, LATE],
      ['a blackjack under an ace waits for insurance', '5C AD 6C QD', 'n', -10],
      ['insurance pays 2:1', '5C AD 6C QD', 'y', 0],
      ['insurance is lost, and the hand goes on', '10C AD KC 8D', 'y, k', 5],
      ['an insured blackjack wins the bet if the dealer has one', 'AC AD KC QD', 'y', 10],
      ['an insured blackjack wins the bet if the dealer has none', 'AC AD KC 5D', 'y', 10],
      ['a double wins twice', '5C 9D 6C 10D 9H', 'x', 20],
      ['a double gets one card only', '2C 9D 3C 10D 2H', 'x', -20],
      ['a double may bust', '10C 6D 6C 10D KH', 'x', -20],
      ['split aces draw KC and 6H against 19', 'AC 9D AH 10D KC 6H', 'v', 0],
      ['split aces are not split again', 'AC 9D AH 10D AS AD', 'v', -20],
      ['21 after a split pushes with 21', 'KC 6D QH 5D AS AD 10H', 'v', 0],
      ['the dealer plays if one split hand stands', '8C 6D 8H KD 9S KS 9H 7C', 'v, h, k', 0],
      ['a split hand may double', '8C 9D 8H KD 3S KS AH', 'v, x, k', 20],
      ['surrender costs half', '10C 10D 6C 5D', 'r', -5, LATE],
      ['surrender follows lost insurance', '10C AD 6C 5D', 'y, r', -10, LATE],
      ['the dealer stands on soft 17', '10C 6D 8C AD 4H', 'k', 10],
      ['the dealer hits soft 17', '10C 6D 8C AD 4H', 'k', -10, { soft17: 'hit' }],
      ['the dealer never hits hard 17', '10C 7D 8C KD 4H', 'k', 10, { soft17: 'hit' }],
    ];
    for (const [name, deck, moves, net, rules] of ROUNDS) {
      it(name, () => {
        const view = played(deck, moves ? `b 10, ${moves}` : 'b 10', rules).view(0);
        expect(view).to.deep.include({ turn: null, points: [net], scores: [100 + net] });
      });
    }
  });

  describe('refuses', () => {
    const EIGHTS = '8C 6D 8D 10D 8H 8S 8C';
    const REFUSALS: [string, string, string, RegExp, object?][] = [
      [EIGHTS, 'b 100', 'split', /takes 100 more, and you have none to spare/],
      [EIGHTS, 'b 51', 'double', /takes 51 more, and you have 49 to spare/],
      [EIGHTS, 'b 40, v', 'split', /takes 40 more, and you have 20 to spare/],
      ['8C AD 8D 5D', 'b 67', 'insure', /takes 33.5 more, and you have 33 to spare/],
      ['8C AD 8D 5D', 'b 41, y', 'double', /38.5 to spare/],
      ['8C AD 8D 5D', 'b 1', 'hit', /y to insure, n to decline/],
      [EIGHTS, 'b 1, v, v, v', 'split', /four hands/],
      ['8C 6D 9D 10D', 'b 1', 'split', /equal value/],
      ['2C 6D 2D 10D 2H', 'b 1, h', 'split', /two cards/],
      ['2C 6D 2D 10D 2H', 'b 1, h', 'double', /first two cards/],
      [EIGHTS, 'b 1, v', 'double', /after a split/, { 'double-after-split': false }],
      [EIGHTS, 'b 1', 'surrender', /no surrender/],
      [EIGHTS, 'b 1, v', 'surrender', /that you were dealt/, LATE],
      ['2C 6D 2D 10D 2H', 'b 1, h', 'surrender', /that you were dealt/, LATE],
    ];
    for (const [deck, moves, move, reason, rules] of REFUSALS) {
      it(`${move} after ${moves} with ${deck}`, () => {
        expect(refusal(played(deck, moves, rules), move)).to.match(reason);
      });
    }

    const BETS: [string, RegExp, object?][] = [
      ['0', /least that you can bet is 1/],
      ['-5', /least that you can bet is 1/],
      ['2.7', /"2.7" is not a whole number/],
      ['abc', /"abc" is not a whole number/],
      ['101', /only 100 chips/],
      ['99999999999999999999', /only 100 chips/],
      ['10001', /limit is 10000/, { chips: 50_000 }],
      ['2', /every bet is 1/, { 'flat-bets': true }],
    ];
    for (const [bet, reason, rules] of BETS) {
      it(`a bet of ${bet}`, () => {
        const match = createMatch(blackjack, { seed: 1, rules: { ...rules } });
        expect(refusal(match, `b ${bet}`)).to.match(reason);
        expect(match.view(0)).to.deep.include({ phase: 'betting', round: 1 });
      });
    }
  });

  for (const bet of ['bet $12', 'b £12', '$12', 'bet twelve']) {
    it(`takes "${bet}" for a bet of 12`, () => {
      const deck = '8C 6D 9H 10D';
      expect(played(deck, bet).view(0)).to.deep.equal(played(deck, 'b 12').view(0));
    });
  }

  it('completes one split hand before the next gets its second card', () => {
    const match = played('8C 6D 8H 10D 2S 3S 4S', 'b 10, v, h');
    expect(match.view(0).piles.boxes).to.deep.equal([['8C', '2S', '3S'], ['8H'], [], []]);
    match.play('k');
    expect(match.view(0).piles.boxes[1]).to.deep.equal(['8H', '4S']);
  });

  it('turns the hole card but draws nothing once every hand is bust', () => {
    const { piles } = played('8C 2D 8H 3D 9S KS 9H KH', 'b 10, v, h, h').view(0);
    expect(piles).to.deep.include({ house: ['2D', '3D'], hole: [] });
  });

  it('says why each hand was paid as it was', () => {
    const match = played('8C 9D 8H KD 3S KS AH', 'b 10, v, x, k');
    expect(match.journal.lines(0).slice(-4)).to.deep.equal([
      'The dealer turns over KD: hard 19.',
      'On hand 1 you win 20 chips: 21 beats 19.',
      'On hand 2 you push: you both have 19.',
      'You have 120 chips.',
    ]);
  });

  it('repeats the last bet on Enter, unless it is now too much', () => {
    const match = createMatch(blackjack, { deck: '10C 9D 8C KD 10C 9D 8C KD' });
    for (const move of ['b 40', 'k', '', 'k']) match.play(move);
    expect(match.scores).to.deep.equal([20]);
    expect(refusal(match, '')).to.equal('You have only 20 chips.');
  });

  it('ends, with no winner, when less than a chip is left', () => {
    const match = played('10C 10D 6C 5D', 'b 1, r', { ...LATE, chips: 1 });
    expect(match.view(0).scores).to.deep.equal([0.5]);
    expect(match.winners).to.deep.equal([]);
  });

  it('plays on credit with flat bets', () => {
    const match = played('5C 9D 6C KD 2H', 'b 1, x', { 'flat-bets': true, chips: 1 });
    expect(match.view(0).scores).to.deep.equal([-1]);
    expect(match.over).to.be.false;
  });

  it('keeps chips exact to tenths over a long run', () => {
    let tenths = 1000;
    for (const t of randomRounds({ 'flat-bets': true, payout: '6:5', ...LATE }, 20_000)) {
      tenths += Math.round(t.points[0] * 10);
      if (t.scores[0] !== tenths / 10) expect.fail(`${t.scores[0]} chips in round ${t.round}`);
    }
  });

  describe('the shoe', () => {
    it('holds as many decks as asked for', () => {
      const size = (rules) => createMatch(blackjack, { rules }).view(0).piles.deck.length;
      expect([size({}), size({ decks: 1 }), size({ decks: 8 })]).to.deep.equal([312, 52, 416]);
    });

    for (const penetration of [0, 0.5, 0.75]) {
      it(`is shuffled after the round that reaches a penetration of ${penetration}`, () => {
        let dealtBefore = 0;
        for (const t of randomRounds({ 'flat-bets': true, penetration }, 300)) {
          expect(t.discard.size).to.equal(dealtBefore >= 312 * penetration ? 0 : dealtBefore);
          dealtBefore = 312 - t.deck.size;
        }
      });
    }

    it('is refilled from the discards in the middle of a round, and then shuffled whole', () => {
      let [refills, wasRefilled, leftBefore] = [0, false, 0];
      for (const t of randomRounds({ 'flat-bets': true, decks: 1, penetration: 0.9 }, 2000)) {
        expect(t.piles.reduce((sum, pile) => sum + pile.size, 0)).to.equal(52);
        if (wasRefilled) expect(t.discard.size).to.equal(0);
        wasRefilled = !wasRefilled && leftBefore > 5 && t.deck.size > leftBefore;
        refills += Number(wasRefilled);
        leftBefore = t.deck.size;
      }
      expect(refills).to.be.above(5);
    });
  });

  it('never lets a player stake more than they have', () => {
    for (let seed = 0; seed < 40; seed++) {
      const match = createMatch(blackjack, { seed, rules: { chips: 5 }, rounds: 30 });
      const bot = createBot(blackjack, 'random', { seed });
      while (!match.over) match.play(bot.choose(match.observe(0)));
      expect(match.scores[0]).to.be.at.least(0);
    }
  });

  it('teaches the rules that are in force', () => {
    const text = (rules) => instructionsOf(blackjack, resolveSetup(blackjack, { rules })).join(' ');
    const changed = {
      ...LATE,
      soft17: 'hit',
      payout: '6:5',
      'double-after-split': false,
      decks: 2,
    };
    for (const rule of ['instead surrender', 'hits a soft 17', 'wins 12', 'may not', '2 decks']) {
      expect(text(changed)).to.include(rule);
      expect(text({})).not.to.include(rule);
    }
  });
});
