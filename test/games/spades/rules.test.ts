import { expect } from 'chai';
import { cardText, checkGame, games } from '../../../src';
import { wholeSuit } from '../../support/hearts';
import { refusal } from '../../support/matches';
import { choice, instructionsFor, lastLines, scores } from '../../support/positions';
import { blindPosition, position } from '../../support/spades';

const SUITS_APART = [...'CDHS'].map(wholeSuit);

/**
 * Scores a deal in which the seats took these tricks. The last trick is really played, and goes to
 * seat 3, which holds the spades; the earlier ones are written in.
 */
function scored(bids, tricks, { rules = {}, before = [0, 0], bags = 0 } = {}) {
  return finished(position(SUITS_APART, bids, '', rules), tricks, before, bags);
}

function finished(match, tricks, before, bags = 0) {
  const { table } = match.runner;
  while (table.vars.tricks < 12) match.play(match.legal()[0]);
  tricks.forEach((count, seat) => (table.vars.tricksWon[seat] = count - Number(seat === 3)));
  table.scores.splice(0, 4, ...[...before, ...before].slice(0, 4));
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

  describe('with jokers', () => {
    const jokers = (hands, plays) => position(hands, '3 3 3 3', plays, { jokers: true });
    const NO_CLUBS = wholeSuit('H').slice(3);

    it('has no 2C or 2D, and without the option no jokers', () => {
      const cards = (rules) =>
        games.spades.layout.cards(rules, 4).map(games.spades.layout.pack.text);
      expect(cards({ jokers: true }))
        .to.have.length(52)
        .and.include.members(['LJ', 'BJ', '2H', '2S']);
      expect(cards({ jokers: false }))
        .to.have.length(52)
        .and.include.members(['2C', '2D']);
    });

    for (const [name, plays, taker] of [
      ['the little joker beats the ace', 'AS LJ 2S 3S', 1],
      ['the big joker beats the little one', 'AS LJ BJ 3S', 2],
    ]) {
      it(name, () => {
        const match = jokers(['AS', 'LJ', 'BJ 2S', '3S'], '');
        match.runner.table.vars.broken = true;
        for (const card of plays.split(' ')) match.play(card);
        expect(match.turn).to.equal(taker);
      });
    }

    it('holds a joker back until spades are broken, and breaks them with one', () => {
      const hands = ['AC BJ', `LJ ${NO_CLUBS}`, 'KC', 'QC'];
      expect(refusal(jokers(hands, ''), 'big joker')).to.include('until they are broken');
      expect(jokers(hands, 'AC LJ KC QC').view(0)).to.deep.nested.include({
        turn: 1,
        'vars.broken': true,
      });
    });

    it('makes a joker follow spades, and spades follow a joker', () => {
      const hands = [`BJ ${wholeSuit('S').replace(' 2S', '')}`, 'LJ', '2S'];
      expect(jokers(hands, '').legal()).to.have.length(13);
      expect(jokers(hands, 'AS').legal()).to.eql(['play LJ']);
      expect(jokers(hands, 'BJ LJ').legal()).to.eql(['play 2S']);
      expect(refusal(jokers(hands, 'AS'), '3C')).to.equal(
        'You must follow suit: spades. LJ is a trump.',
      );
    });
  });

  describe('without partners', () => {
    const rules = { partners: false };

    it('lets each bid up to 13', () => {
      expect(position([], '13 13', '', rules).legal()).to.have.length(14);
    });

    it('scores each bid, nil and bag alone', () => {
      const match = scored('3 0 0 5', [5, 0, 2, 6], { rules, bags: 8 });
      expect(scores(match)).to.eql([32 - 100, 100, -100 + 2 - 100, 51]);
      expect(match.view(0).lasting.bags).to.eql([0, 0, 0, 1]);
      expect(lastLines(match, 8)).to.eql([
        'You bid 3, take 5 tricks and score 30, plus 2 for bags.',
        'You reach ten bags, and lose 100.',
        "West's nil wins 100.",
        "North's nil loses 100.",
        'North scores 2 points for bags.',
        'North reaches ten bags, and loses 100.',
        'East bid 5, takes 6 tricks and scores 50, plus 1 for a bag.',
        'In all: you -68, West 100, North -198, East 51.',
      ]);
    });

    for (const [name, before, winners] of [
      ['has one winner', [470, 0, 460, 0], [0]],
      ['plays on when the lead is tied', [470, 0, 470, 0], undefined],
      ['ends when anyone falls to -200', [0, 10, 0, -230], [1]],
    ]) {
      it(name, () =>
        expect(scored('3 4 3 3', [3, 4, 3, 3], { rules, before }).winners).to.eql(winners),
      );
    }
  });

  describe('with blind nil', () => {
    const BEHIND = [0, 100, 0, 100];
    const BIDS = 'blind nil, 3, 4, 3';
    const SWAP = 'g AC KC, g AC 2H';

    for (const [name, before, rules, unseen] of [
      ['nobody at 99 behind', [0, 99, 0, 99], {}, [0, 0, 0, 0]],
      ['a side at 100 behind', [-50, 50, -50, 50], {}, [13, 0, 13, 0]],
      ['nobody without the option', BEHIND, { 'blind-nil': false }, [0, 0, 0, 0]],
      [
        'all who trail the leader, without partners',
        [0, 1, 100, -5],
        { partners: false },
        [13, 0, 0, 13],
      ],
    ]) {
      it(`deals face down to ${name}, and deals the same cards`, () => {
        const { table } = blindPosition(before, SUITS_APART, '', rules).runner;
        expect(table.unseen.map(({ size }) => size)).to.eql(unseen);
        const dealt = table.hands.map((hand) => [...hand, ...table.unseen[hand.seat]]);
        expect(dealt.map((cards) => cards.map(cardText).join(' '))).to.eql(SUITS_APART);
      });
    }

    it('shows a seat the same before it looks, whatever it holds', () => {
      const [one, other] = [SUITS_APART, SUITS_APART.toReversed()].map((hands) => {
        const match = blindPosition(BEHIND, hands);
        const moves = ['easy', 'normal', 'hard'].map((level) => choice(level, match));
        return [match.observe(0), match.scene(0), match.journal.lines(0), moves];
      });
      expect(one).to.eql(other);
      expect(one[0]).to.deep.include({ hand: [], legal: ['blind nil', 'look'] });
    });

    it('offers it to each partner in turn, until one bids it', () => {
      const legal = (moves) => blindPosition(BEHIND, [], moves).legal();
      expect(legal('look')).to.have.length(14);
      expect(legal('look, 5, 3')).to.eql(['blind nil', 'look']);
      expect(legal('blind nil, 3')).to.have.length(14);
      expect(refusal(blindPosition(BEHIND, [], 'look'), 'blind nil')).to.include("can't blind now");
    });

    it('reads the bid however it is put, and takes no other bid for it', () => {
      for (const text of ['blind nil', 'Blind-Nil', 'bid blind', 'b blind nil', 'nil'])
        expect(blindPosition(BEHIND, [], text).view(0).vars.blind[0], text).to.equal(true);
      for (const text of ['b', 'bid 3', '3'])
        expect(refusal(blindPosition(BEHIND), text)).to.include('p to look at your cards');
    });

    it('swaps two cards after the bids, unseen by the others, and the usual seat leads', () => {
      const match = blindPosition(BEHIND, SUITS_APART, 'look, 4, 3, blind nil, 3, g AH KH');
      expect(match.view(0).hand).to.have.length(15);
      match.play('g AH 2C');
      expect(match.view(2).hand).to.have.length(13).and.include.members(['AH', '2C']);
      expect(match.view(0)).to.include({ phase: 'playing', turn: 0 });
      expect(lastLines(match, 2, 2)).to.eql([
        'The player gives two cards to you.',
        'They are AH 2C.',
      ]);
      expect(JSON.stringify([match.journal.lines(1), match.observe(1).history])).not.to.match(
        /AH|KH|2C/,
      );
    });

    it('has no swap without partners', () => {
      const match = blindPosition([0, 100, 50, 50], [], BIDS, { partners: false });
      expect(match.view(0)).to.include({ phase: 'playing', turn: 0 });
    });

    for (const [name, tricks, points] of [
      ['wins 200', [0, 4, 4, 5], 200 + 40],
      ['loses 200, and its trick is a bag', [1, 4, 4, 4], -200 + 40 + 1],
    ]) {
      it(name, () => {
        const match = blindPosition(BEHIND, SUITS_APART, `${BIDS}, ${SWAP}`);
        expect(scores(finished(match, tricks, [0, 100]))[0]).to.equal(points);
      });
    }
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
    const house = { partners: false, jokers: true, 'blind-nil': true };
    expect(instructionsFor(games.spades, { rules: house }).split('COMMANDS')[0])
      .to.include('The big joker')
      .and.include('BLIND NIL')
      .and.not.include('partner');
  });

  it('passes the checker', () => {
    expect(checkGame(games.spades, { games: 1, rules: { target: 100 } }).findings).to.eql([]);
  });
});
