import { expect } from 'chai';
import fc from 'fast-check';
import { CardSet, JOKER, card, cardText, pipsOf, rankOf, suitOf } from '../../src';
import { deadwoodAfterDiscard, deadwoodAfterLayOffs, deadwoodOf } from '../../src';
import { meldingOf, showdownOf, unmeldedOf } from '../../src';

const PACK = [...CardSet.where((each) => each !== JOKER)];
const hand = (text) => CardSet.of(...text.split(' ').map(card));
const text = (cards) => [...cards].map(cardText).join(' ');
const pips = (cards) => [...cards].reduce((sum, each) => sum + pipsOf(each), 0);
const without = (cards, gone) => cards.filter((each) => !gone.includes(each));

// The brute-force solver shares nothing with the real one: it tries every way, on plain lists.

function isMeld(cards) {
  const ranks = cards.map(rankOf).sort((a, b) => a - b);
  const inSequence = ranks.every((rank, i) => rank === ranks[0] + i);
  const oneSuit = cards.every((each) => suitOf(each) === suitOf(cards[0]));
  return cards.length >= 3 && (ranks[0] === ranks.at(-1) || (oneSuit && inSequence));
}

const subsets = (cards) =>
  cards.reduce((all, each) => all.flatMap((some) => [some, [...some, each]]), [[]]);

function everyWay([first, ...rest]) {
  if (first === undefined) return [{ melds: [], loose: [] }];
  const mates = [suitOf, rankOf].flatMap((of) => subsets(rest.filter((c) => of(c) === of(first))));
  const melds = mates.map((some) => [first, ...some]).filter(isMeld);
  return [
    ...everyWay(rest).map((way) => ({ ...way, loose: [first, ...way.loose] })),
    ...melds.flatMap((meld) =>
      everyWay(without(rest, meld)).map((way) => ({ ...way, melds: [meld, ...way.melds] })),
    ),
  ];
}

const leastDeadwood = (cards) => Math.min(...everyWay(cards).map(({ loose }) => pips(loose)));

/** The least that loose cards can count, laying them off one at a time on whatever takes them. */
function afterLayOffs(loose, melds) {
  const tries = loose.flatMap((each) =>
    melds
      .filter((meld) => isMeld([...meld, each]))
      .map((meld) =>
        afterLayOffs(without(loose, [each]), [...without(melds, [meld]), [...meld, each]]),
      ),
  );
  return Math.min(pips(loose), ...tries);
}

const bestDefence = (cards, melds) =>
  Math.min(...everyWay(cards).map(({ loose }) => afterLayOffs(loose, melds)));

/** Cards from a few neighbouring ranks, so that sets and runs fight over them. */
const crowded = (size, fewestRanks) =>
  fc.tuple(fc.integer({ min: fewestRanks, max: 9 }), fc.nat(12)).chain(([width, start]) => {
    const lowest = 1 + (start % (14 - width));
    const pool = PACK.filter((each) => rankOf(each) >= lowest && rankOf(each) < lowest + width);
    return fc.shuffledSubarray(pool, { minLength: size, maxLength: size });
  });
const anyCards = (size) => fc.shuffledSubarray(PACK, { minLength: size, maxLength: size });
const always = (cards, test, numRuns) => fc.assert(fc.property(cards, test), { seed: 7, numRuns });

function expectTrueLayout(cards, { melds, laidOff, unmelded, deadwood }) {
  expect([...melds.flat(), ...laidOff, ...unmelded]).to.have.members(cards);
  expect(melds.every(isMeld)).to.be.true;
  expect(pips(unmelded)).to.equal(deadwood);
}

describe('melds', () => {
  for (const [cards, deadwood, why] of [
    ['4C 5C 6C 6S 6H KD KS KH AD 2H', 12, 'a card serves one meld only'],
    ['QS KS AS', 21, 'Q-K-A is no run'],
    ['KC AD 2D', 13, 'a run does not go on into the next suit'],
    ['KH AH 2H', 13, 'K-A-2 is no run'],
    ['7C 7D 7H 7S 8S 9S', 0, 'four of a rank can spare one for a run'],
    ['3H 4H 5H 6H 7H 8H 9H 6C 6D', 0, 'a set can split a long run'],
    ['AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS', 0, 'a run may be a whole suit'],
  ]) {
    it(`counts ${deadwood} in ${cards}: ${why}`, () => {
      expect(deadwoodOf(hand(cards))).to.equal(deadwood);
    });
  }

  it('refuses a whole pack instead of running out of memory', () => {
    expect(() => deadwoodOf(CardSet.of(...PACK))).to.throw(RangeError, 'too many cards');
    expect(deadwoodOf(CardSet.where((each) => rankOf(each) <= 7))).to.equal(0);
  });

  it('lays out runs, sets and the rest in order', () => {
    const { melds, unmelded } = meldingOf(hand('KS 9C 5H 2D 6H 9D 7H 9S AS 4C'));
    expect([...melds, unmelded].map(text)).to.eql(['5H 6H 7H', '9C 9D 9S', 'AS 2D 4C KS']);
  });

  it("shows the knocker's spare card where it gives least away", () => {
    const knocker = hand('4H 5H 6H 7H 7C 7D 7S JC QC KC');
    const [shown, defence] = showdownOf(knocker, hand('8H 9H'));
    expect(shown.melds.map(text)).to.include('7C 7D 7H 7S');
    expect(defence.deadwood).to.equal(17);
  });

  it("breaks up the defender's own meld when lay-offs do better", () => {
    const [, defence] = showdownOf(hand('5H 6H 7H'), hand('8H 8C 8D 8S 9H'));
    expect(text(defence.laidOff)).to.equal('8H 9H');
    expect(defence.deadwood).to.equal(0);
  });

  for (const size of [10, 11]) {
    it(`agrees with brute force on hands of ${size}`, () => {
      const agrees = (cards) => {
        const [set, least] = [CardSet.of(...cards), leastDeadwood(cards)];
        expect(deadwoodOf(set)).to.equal(least);
        expect(pips(unmeldedOf(set))).to.equal(least);
        expect(meldingOf(set).deadwood).to.equal(least);
        expectTrueLayout(cards, meldingOf(set));
      };
      always(fc.oneof(anyCards(size), crowded(size, 3), crowded(size, 3)), agrees, 300);
    });
  }

  it('agrees with brute force on every discard from eleven cards', () => {
    const agrees = (cards) => {
      const set = CardSet.of(...cards);
      const left = cards.map((each) => leastDeadwood(without(cards, [each])));
      expect(cards.map((each) => deadwoodOf(set, each))).to.eql(left);
      expect(deadwoodAfterDiscard(set)).to.equal(Math.min(...left));
    };
    always(crowded(11, 3), agrees, 100);
  });

  it('agrees with brute force on lay-offs', () => {
    const agrees = (cards) => {
      const [knocker, defender] = [cards.slice(0, 10), cards.slice(10)];
      const least = leastDeadwood(knocker);
      const shows = everyWay(knocker).filter(({ loose }) => pips(loose) === least);
      const expected = Math.max(...shows.map(({ melds }) => bestDefence(defender, melds)));
      const sets = [CardSet.of(...knocker), CardSet.of(...defender)];
      const [shown, defence] = showdownOf(...sets);
      expect([shown.deadwood, defence.deadwood]).to.eql([least, expected]);
      expect(deadwoodAfterLayOffs(...sets)).to.equal(expected);
      expect(afterLayOffs(defence.laidOff, shown.melds)).to.equal(0);
      expectTrueLayout(knocker, shown);
      expectTrueLayout(defender, defence);
    };
    always(crowded(20, 5), agrees, 150);
  });
});
