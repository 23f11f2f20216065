import { expect } from 'chai';
import { cardText, checkGame, games } from '../../../src';
import { wholeSuit } from '../../support/hearts';
import { refusal } from '../../support/matches';
import { instructionsFor, lastLines, scores } from '../../support/positions';
import { position } from '../../support/spades';

const SUITS_APART = [...'CDHS'].map(wholeSuit);

/**
 * Scores a deal in which the seats took these tricks. The last trick is really played, and goes to
 * seat 3, which holds the spades; the earlier ones are written in.
 */
function scored(bids, tricks, { rules = {}, before = [0, 0], bags = 0 } = {}) {
  const match = position(SUITS_APART, bids, '', rules);
  const { table } = match.runner;
  while (table.vars.tricks < 12) match.play(match.legal()[0]);
  tricks.forEach((count, seat) => (table.vars.tricksWon[seat] = count - Number(seat === 3)));
  table.scores.splice(0, 4, ...before, ...before);
  table.lasting.bags.splice(0, 4, bags, 0, bags, 0);
  while (match.turn !== undefined) match.play(match.legal()[0]);
  return match;
}

describe('Spades', () => {
  describe('the bidding', () => {
    it('goes once round, and the first bidder leads', () => {
      const match = position([], '3 nil 4 2');
      expect(match.view(0)).to.include({ phase: 'playing', turn: 0 });
      expect(lastLines(match, 4)).to.eql([
        'You bid 3.',
        'West bids nil.',
        'North bids 4.',
        'East bids 2.',
      ]);
    });

    it('reads nil, however it is typed', () => {
      for (const text of ['nil', 'NIL', 'b nil', 'bid 0', '0']) {
        expect(
          position([])
            .play(text)
            .map((move) => move.text),
        ).to.eql(['bid 0']);
      }
    });

    it('refuses more tricks than there are, with the reason', () => {
      expect(refusal(position([]), 'b 14')).to.equal('There are only 13 tricks.');
      expect(refusal(position([]), 'b -1')).to.equal('The least bid is 0, which is nil.');
      expect(refusal(position([], '9 9'), 'b 5')).to.equal(
        'Your partner bid 9 of the 13 tricks, so you can bid at most 4.',
      );
      expect(position([], '13 1').legal()).to.eql(['bid 0']);
    });
  });

  describe('the play', () => {
    const hands = ['AC AS 2D', `2S ${wholeSuit('H').slice(3)}`, 'KC', 'QC'];

    it('keeps spades from being led until one has been played', () => {
      expect(refusal(position(hands, '3 3 3 3'), 'AS')).to.equal(
        "You can't lead spades until they are broken.",
      );
      const match = position(hands, '3 3 3 3', 'AC 2S KC QC');
      expect(match.view(0)).to.deep.nested.include({ turn: 1, 'vars.broken': true });
    });

    it('lets a hand of only spades lead one', () => {
      expect(position([wholeSuit('S')], '13 1 0 1').legal()).to.have.length(13);
    });

    it('says when a nil has failed', () => {
      expect(lastLines(position(hands, '3 0 3 3', 'AC 2S KC QC'), 1)).to.eql([
        "West's nil has failed.",
      ]);
    });

    it('shows the bids, tricks, bags and trumps, with the partner opposite', () => {
      const { status, seats } = position(hands, '3 0 4 2', 'AC 2S KC QC').scene(0);
      expect(status).to.equal(
        'Trumps: spades, broken. You and North: 0 of 7. West and East: 0 of 2.',
      );
      expect(seats.map(({ beside }) => beside[0].note)).to.eql([
        '0 of 3',
        'took 1',
        '0 of 4',
        '0 of 2',
      ]);
      expect([seats[0].score, seats[2].role]).to.eql(['0 points, 0 bags', 'partner']);
      expect(seats[0].hand.groups.at(-1).map(cardText)).to.eql(['AS']);
    });
  });

  describe('the score', () => {
    it('is ten a trick bid and one a bag, or ten off a trick bid', () => {
      const match = scored('3 4 2 4', [4, 3, 3, 3]);
      expect(scores(match)).to.eql([52, -80, 52, -80]);
      expect(match.view(0).lasting.bags).to.eql([2, 0, 2, 0]);
      expect(lastLines(match, 3)).to.eql([
        'You and North bid 5, take 7 tricks and score 50, plus 2 for bags.',
        'West and East bid 8, take 6 tricks and lose 80.',
        'You and North have 52. West and East have -80.',
      ]);
    });

    it("counts a failed nil's tricks as bags, or towards the partner's bid", () => {
      const tricks = [1, 4, 3, 5];
      expect(scores(scored('0 4 4 5', tricks))[0]).to.equal(-139);
      expect(scores(scored('0 4 4 5', tricks, { rules: { 'nil-tricks': 'count' } }))[0]).to.equal(
        -60,
      );
    });

    it('pays each nil apart', () => {
      expect(scores(scored('0 4 4 5', [0, 4, 4, 5]))[0]).to.equal(140);
      expect(scores(scored('0 4 0 5', [0, 6, 2, 5]))[0]).to.equal(2);
    });

    it('counts bags apart from the score', () => {
      const table = { before: [-31, 0], bags: 9 };
      const match = scored('2 4 1 5', [2, 4, 2, 5], table);
      expect([scores(match)[0], match.view(0).lasting.bags[0]]).to.eql([-100, 0]);
      expect(
        scores(scored('2 4 1 5', [2, 4, 2, 5], { ...table, rules: { bags: false } }))[0],
      ).to.equal(0);
    });

    it('charges twice for twenty bags', () => {
      expect(scores(scored('1 1 0 1', [12, 0, 0, 1], { bags: 9 }))[0]).to.equal(
        10 + 11 + 100 - 200,
      );
    });

    it('ends the game at the target or at -200, unless the sides are level', () => {
      const winners = (before) => scored('3 4 3 3', [3, 4, 3, 3], { before }).winners;
      expect([winners([440, 0]), winners([440, 440]), winners([-260, 0])]).to.eql([
        [0, 2],
        [1, 3],
        [1, 3],
      ]);
      expect([winners([439, 0]), winners([450, 440])]).to.eql([undefined, undefined]);
    });
  });

  it('teaches the options in force', () => {
    expect(instructionsFor(games.spades))
      .to.include('every tenth one costs 100')
      .and.include('do not help');
    const rules = { target: 250, bags: false, 'nil-tricks': 'count' };
    expect(instructionsFor(games.spades, { rules }))
      .to.include('250 points')
      .and.include('no penalty')
      .and.include('count towards');
  });

  it('passes the checker', () => {
    expect(checkGame(games.spades, { games: 1, rules: { target: 100 } }).findings).to.eql([]);
  });
});
