import { expect } from 'chai';
import { CardSet, SPADES, card, rankOf } from '../../src';
import { situationOf } from '../../src/bots/decision';
import { liveMatch } from '../support/matches';
import { gameOf } from '../support/small-games';

const SEVENS = CardSet.rank(7);

/** The share of seat 1's guesses that give seat 0, which holds 7S and 2C, one of the cards. */
function shareHolding(cards, command, text) {
  const commands = { go: { run: (t) => t.nextTurn(), ...command } };
  const game = gameOf({ seats: 2 }, { deal: (t) => t.dealEach(2), commands });
  const match = liveMatch(game, { seed: 1, deck: '7S 3D 2C 4D' });
  match.play(text);
  const situation = situationOf(game, match.observe(1));
  const guesses = Array.from({ length: 200 }, () =>
    situation.imagine().table.hands[0].hasAny(cards),
  );
  return guesses.filter(Boolean).length / guesses.length;
}

const holdsRank = (t, choice) => choice.where((rank) => t.hand.hasAny(CardSet.rank(rank)), 'No.');

describe('an open move proves that its maker holds', () => {
  it('the rank that it had to hold, as a lone argument or one of several', () => {
    expect(shareHolding(SEVENS, { takes: 'rank', allow: holdsRank }, 'go 7')).to.equal(1);
    const both = [{ takes: 'seat' }, { takes: 'rank', allow: holdsRank }];
    expect(shareHolding(SEVENS, { arguments: both }, 'go 1 7')).to.equal(1);
  });

  it('one of the cards that a requirement or a bound asked about', () => {
    const either = (t, choice) =>
      choice.require(t.hands[t.turn].has(card('AH')) || t.hand.has(card('7S')), 'No.');
    expect(shareHolding(CardSet.of(card('AH'), card('7S')), { allow: either }, 'go')).to.equal(1);
    expect(shareHolding(CardSet.of(card('7S')), { allow: either }, 'go')).to.be.within(0.2, 0.8);
    const spades = CardSet.suit(SPADES);
    const allow = (t, choice) => choice.between(0, t.hand.count(spades), 'No.');
    const bid = { takes: { min: 0, max: 2 }, allow };
    expect(shareHolding(spades, bid, 'go 1')).to.equal(1);
    expect(shareHolding(spades, bid, 'go 0')).to.be.below(0.7);
  });

  it('nothing, if the move is secret or its test cannot be followed', () => {
    const secret = { takes: 'rank', allow: holdsRank, secret: true };
    expect(shareHolding(SEVENS, secret, 'go 7')).to.be.below(0.4);
    const allow = (t, choice) =>
      choice.where((rank) => [...t.hand].some((each) => rankOf(each) === rank), 'No.');
    expect(shareHolding(SEVENS, { takes: 'rank', allow }, 'go 7')).to.be.below(0.4);
  });
});
