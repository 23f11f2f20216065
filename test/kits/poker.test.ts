import { expect } from 'chai';
import { evaluateCards } from 'phe';
import { cardText, pokerHand, pokerValue, rankOf, suitOf } from '../../src';
import { SeededRandom } from '../../src/cards/random';
import { PACK, cardsIn, countEveryHand, randomCards } from '../support/poker';

/** From the weakest: the cards, their name, and the five that count if there are more. */
// prettier-ignore
const HANDS = [
  ['7C 2D', 'seven high'],
  ['2C 3D 5H 7S 9C JD AH', 'ace high', 'AH JD 9C 7S 5H'],
  ['6C 6D', 'a pair of sixes'],
  ['4C 9S 2D AH 9D 7C 3H', 'a pair of nines', '9S 9D AH 7C 4C'],
  ['9C 9D JH JS 4C 4D 2S', 'two pair, jacks and nines', 'JH JS 9C 9D 4C'],
  ['KH QC QD QS 2C 3D 8H', 'three queens', 'QC QD QS KH 8H'],
  ['AH 2C 3D 4S 5H KD AS', 'a straight to the five', '5H 4S 3D 2C AH'],
  ['AH 2C 3D 4S 5H 6D 6S', 'a straight to the six', '6D 5H 4S 3D 2C'],
  ['10H JC QD KS AH 2D 3D', 'a straight to the ace', 'AH KS QD JC 10H'],
  ['2H 4H 6H 8H 10H QH QS', 'a flush, queen high', 'QH 10H 8H 6H 4H'],
  ['2C 2D 2H AS AH KD KS', 'a full house, twos over aces', '2C 2D 2H AS AH'],
  ['2C 2D 2H 3S 3H 3D KS', 'a full house, threes over twos', '3S 3H 3D 2C 2D'],
  ['5C 5D 5H 5S 9H 9D 9S', 'four fives', '5C 5D 5H 5S 9H'],
  ['AC 2C 3C 4C 5C 6D KC', 'a straight flush to the five', '5C 4C 3C 2C AC'],
  ['9S 10S JS QS KS AS AD', 'a royal flush', 'AS KS QS JS 10S'],
];

const theirRank = (cards) =>
  evaluateCards(
    cards.map((card) =>
      cardText(card)
        .replace('10', 'T')
        .replace(/.$/, (suit) => suit.toLowerCase()),
    ),
  );

describe('poker hands', () => {
  for (const [cards, name, five = cards] of HANDS) {
    it(`call ${cards} ${name}`, () => {
      const hand = pokerHand(cardsIn(cards));
      expect([hand.name, hand.cards.map(cardText).join(' ')]).to.eql([name, five]);
    });
  }

  it('put those in order', () => {
    const values = HANDS.map(([cards]) => pokerValue(cardsIn(cards)));
    expect(values).to.eql([...new Set(values)].sort((a, b) => a - b));
  });

  it('come in the known numbers, over all hands of five', () => {
    expect(countEveryHand(5)).to.eql({
      counts: [40, 624, 3744, 5108, 10_200, 54_912, 123_552, 1_098_240, 1_302_540],
      distinct: 7462,
    });
  });

  it('are ordered as phe orders them, and are worth what their five cards are', () => {
    const random = new SeededRandom(1);
    // Short packs make the rare hands common.
    const packs = [PACK, PACK.filter((c) => rankOf(c) < 7), PACK.filter((c) => suitOf(c) > 1)];
    const hands = Array.from({ length: 9000 }, (_, i) =>
      randomCards(random, 5 + random.below(3), packs[i % 3]),
    );
    hands.sort((a, b) => pokerValue(a) - pokerValue(b));
    hands.slice(1).forEach((hand, i) => {
      const gain = pokerValue(hand) - pokerValue(hands[i]);
      expect(Math.sign(theirRank(hands[i]) - theirRank(hand))).to.equal(Math.sign(gain));
      expect(theirRank(pokerHand(hand).cards)).to.equal(theirRank(hand));
    });
  });

  it('are chosen from seven cards at most', () => {
    expect(() => pokerValue(PACK.slice(0, 8))).to.throw(/at most 7 cards, not 8/);
  });
});
