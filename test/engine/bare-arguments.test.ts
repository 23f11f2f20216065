import { expect } from 'chai';
import { CardSet, HEARTS, createMatch, defineGame, defineTable, rankOf, KING } from '../../src';

const run = (t) => t.nextTurn();
const kings = (t, choice) => choice.only(CardSet.rank(KING), 'Only a king goes alone.');
const hearts = (t, choice) => choice.only(CardSet.suit(HEARTS), 'Only a heart.');
const pair = { arguments: [{ takes: 'card' }, { takes: 'card' }], run };
const king = { takes: 'card', allow: kings, run };
const heart = { takes: 'card', allow: hearts, run };

/** The mover holds KH KS 4C 9H. */
function matchOf(commands) {
  const deal = (t) => void t.deck.deal(t.hands[0], 4);
  const game = defineGame(defineTable({ seats: 2 }), { id: 'toy', title: 'Toy', deal, commands });
  return createMatch(game, { deck: 'KH KS 4C 9H' });
}

function outcome(commands, text, seat = 0) {
  const match = matchOf(commands);
  try {
    match.play(text);
    return match.observe(seat).history[0].text;
  } catch (error) {
    return error.message;
  }
}

describe('arguments without their command', () => {
  const never = { ...heart, allow: (t, choice) => choice.require(false, 'Not now.') };
  for (const [commands, text, expected] of [
    [{ pair, king }, '4c 9h', 'pair 4C 9H'],
    [{ pair, king }, 'KH', 'king KH'],
    [{ pair, king }, '4C', 'Only a king goes alone.'],
    [{ king, pair }, '4c 9h', 'pair 4C 9H'],
    [{ king, bid: { takes: { min: 0, max: 99 }, run } }, '50', 'bid 50'],
    [{ never, king }, 'KH', 'king KH'],
    [{ pair, never }, 'KH', 'Not now.'],
    [{ pair, king, heart }, '9H', 'heart 9H'],
    [{ pair, king, heart }, 'KH', 'Which move? Type king kh or heart kh.'],
    // The first command keeps whatever could be meant for it.
    [{ king, heart }, 'KH', 'king KH'],
    [{ king, heart }, '9H', 'Only a king goes alone.'],
  ]) {
    it(`${text}, among ${Object.keys(commands)}: ${expected}`, () => {
      expect(outcome(commands, text)).to.equal(expected);
    });
  }
});

describe('an argument that is needed only sometimes', () => {
  const isPlain = (t, card) => rankOf(card) !== KING;
  const allow = (t, choice, card) => choice.require(!isPlain(t, card), 'Only a king names one.');
  const play = { arguments: [{ takes: 'card' }, { takes: 'suit', optional: isPlain, allow }], run };

  it('is listed, asked for and refused by the arguments before it', () => {
    const legal = matchOf({ play }).legal();
    expect(legal).to.have.length(10).and.include.members(['play 4C', 'play KS hearts']);
    expect(['4c', 'ks h', 'ks', '4c h'].map((text) => outcome({ play }, text))).to.eql([
      ...['play 4C', 'play KS hearts'],
      'Type play C [S], this time with a suit: c, d, h or s.',
      'Only a king names one.',
    ]);
  });
});

describe("a past move's words", () => {
  it("leave out another seat's secret", () => {
    const commands = { king: { ...king, secret: true } };
    expect([0, 1].map((seat) => outcome(commands, 'KH', seat))).to.eql(['king KH', 'king']);
  });
});
