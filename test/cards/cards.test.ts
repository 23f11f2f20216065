import { expect } from 'chai';
import { CardSet, HEARTS, JOKER, SPADES, card, cardText, rankOf, sortCards } from '../../src';
import { cardName, suitOf } from '../../src/cards/card';
import { Deck, cardsOf } from '../../src/cards/deck';
import { Hand } from '../../src/cards/hand';
import { FRENCH } from '../../src/cards/pack';
import { Pile } from '../../src/cards/pile';

const cards = (text) => text.split(' ').map(card);
const texts = (list) => [...list].map(cardText).join(' ');

function pileOf(text, Kind = Pile) {
  const pile = new Kind({ id: 0, seenBy: -1, pack: FRENCH, capacity: 20, hasDuplicates: true });
  if (text) cards(text).forEach((each) => pile.put(each));
  return pile;
}

describe('cards', () => {
  it('read back from their text, all 53', () => {
    const pack = cardsOf({ jokers: 1 });
    expect(new Set(pack).size).to.equal(53);
    expect(pack.map((each) => card(cardText(each)))).to.deep.equal(pack);
  });

  it('have several spellings', () => {
    expect(texts(['th', 'TH', '10♥', '10♥️', '10♡', ' 10h ', '１０Ｈ'].map(card))).to.equal(
      Array(7).fill('10H').join(' '),
    );
    for (const wrong of ['1H', '11H', '10 H', 'H', '', 'AX']) {
      expect(() => card(wrong), wrong).to.throw('is not a card');
    }
  });

  it('have names, and the joker has no suit', () => {
    expect(cardName(card('QS'))).to.equal('queen of spades');
    expect([0, 1, 2, 3]).not.to.include(suitOf(JOKER));
    expect(CardSet.suit(SPADES).has(JOKER)).to.equal(false);
  });

  it('sort by suit or rank, aces low or high', () => {
    const hand = cards('KC 2S AC 2D');
    expect(texts(sortCards(hand))).to.equal('AC KC 2D 2S');
    expect(texts(sortCards(hand, { by: 'rank', aces: 'high' }))).to.equal('2D 2S KC AC');
  });
});

describe('a card set', () => {
  it('combines with others', () => {
    const low = CardSet.where((each) => rankOf(each) < 3);
    expect(texts(low.and(CardSet.suit(HEARTS)))).to.equal('AH 2H');
    expect(texts(low.without(CardSet.rank(1)).or(CardSet.of(JOKER)))).to.equal('2C 2D 2H 2S JK');
    expect(low.size).to.equal(8);
    expect(low.ranksIn(SPADES)).to.equal(0b110);
    expect(cardText(low.best(rankOf))).to.equal('2C');
  });

  it('tells whether it shares a card with another', () => {
    const shares = (text) => CardSet.of(...cards('2C KS')).hasAny(CardSet.of(...cards(text)));
    expect(['2C 3D', 'KS', '2S KC'].map(shares)).to.deep.equal([true, true, false]);
  });
});

describe('a hand', () => {
  it('is listed in order without being rearranged', () => {
    const hand = pileOf('2S AC KC', Hand);
    expect(texts(hand.sorted({ by: 'rank', aces: 'high' }))).to.equal('2S KC AC');
    expect(texts(hand)).to.equal('2S AC KC');
  });
});

describe('a pile', () => {
  it('keeps its order when a card leaves', () => {
    const [from, to] = [pileOf('AC 5D 9H KS'), pileOf('')];
    from.move(card('5D'), to);
    expect([texts(from), texts(to)]).to.deep.equal(['AC 9H KS', '5D']);
    from.moveAll(to);
    expect([from.size, texts(to)]).to.deep.equal([0, '5D AC 9H KS']);
  });

  it('counts duplicates', () => {
    const [from, to] = [pileOf('QS QS'), pileOf('')];
    expect(from.count(CardSet.suit(SPADES))).to.equal(2);
    from.deal(to);
    expect(from.has(card('QS'))).to.equal(true);
    from.deal(to);
    expect(from.has(card('QS'))).to.equal(false);
  });

  it('refuses to give what it does not have', () => {
    expect(() => pileOf('AC').move(card('KS'), pileOf(''))).to.throw('Cannot move KS');
    expect(() => pileOf('AC').deal(pileOf(''), 2)).to.throw('Cannot deal 2');
  });

  it('is stacked with the first card named on top', () => {
    const deck = pileOf('AC AC 2C 3C 4C', Deck);
    deck.stack(cards('AC 3C AC'));
    expect(texts([...deck].reverse().slice(0, 3))).to.equal('AC 3C AC');
    expect(texts(sortCards(deck))).to.equal('AC AC 2C 3C 4C');
  });
});
