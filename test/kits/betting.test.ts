// Hold'em's tests cover the rules of betting. These show that the kit serves a game of another shape.
import { expect } from 'chai';
import { BETTING_VARS, awardPots, checkGame, createMatch, defineGame } from '../../src';
import { defineTable, noLimitBetting, pokerValue, seatsInHand, stake } from '../../src';

const betting = noLimitBetting({
  afterStreet(t) {
    const seats = seatsInHand(t);
    if (seats.length > 1) for (const seat of seats) t.hands[seat].turnUp();
    awardPots(t, (seat) => pokerValue([...t.hands[seat]]));
    t.endRound();
  },
});

const game = defineGame(defineTable({ seats: [2, 6], vars: { ...BETTING_VARS } }), {
  id: 'five-card',
  title: 'Five-card poker',
  summary: 'One street.',
  instructions: 'Bet on five cards.',
  commands: betting.commands,
  deal(t) {
    t.vars.stacks.fill(20);
    t.dealEach(5);
    stake(t, t.turn, 2);
    betting.open(t, t.seatAfter(t.turn), 2);
  },
});

describe('the betting kit, in five-card poker with one blind', () => {
  it('passes the checker', () => {
    expect(checkGame(game, { games: 2 }).findings).to.eql([]);
  });

  it('pays the better hand', () => {
    const match = createMatch(game, { rounds: 1, deck: 'AC 2C AD 3D 9C 4H 8D 5S 7H 6C' });
    for (const move of ['r pot', 'c']) match.play(move);
    expect(match.scores).to.eql([-6, 6]);
  });
});
