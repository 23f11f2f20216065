import { expect } from 'chai';
import fc from 'fast-check';
import { CardSet, HEARTS, card, defineGame, defineTable } from '../../src';
import { situationOf } from '../../src/bots/decision';
import { SeededRandom } from '../../src/cards/random';
import { slotHolds } from '../../src/engine/knowledge/memory';
import { liveMatch } from '../support/matches';

const SEVENS = CardSet.rank(7);

/** A table whose cards the test moves by hand, with seat 0 looking on. */
function tableOf({ pack = {}, deck = '' } = {}) {
  const piles = { waste: 'faceUp', stock: 'faceDown', own: 'hidden each' };
  const game = defineGame(defineTable({ seats: 3, pack, piles }), {
    ...{ id: 'cards', title: 'Cards', summary: 'Cards.', instructions: 'Wait.' },
    deal: (t) => t.dealEach(3),
    commands: { wait: { help: 'wait', run: () => {} } },
  });
  const match = liveMatch(game, { seed: 1, deck });
  function guesses(read, count = 200) {
    const situation = situationOf(game, JSON.parse(JSON.stringify(match.observe(0))));
    return Array.from({ length: count }, () => read(situation.imagine().table));
  }
  return { match, t: match.runner.table, guesses };
}

const distinct = (values) => [...new Set(values.map(String))];
const share = (values) => values.filter(Boolean).length / values.length;
const SEVEN_TO_SEAT_1 = '2C 7H 2D 3C 4H 3D 4C 5H 4D 7S';

describe('a seat remembers', () => {
  for (const decks of [1, 2]) {
    it(`the order of a deck after a whole pass through it, with ${decks} packs`, () => {
      const { t, guesses } = tableOf({ pack: { decks } });
      const order = () => distinct(guesses(({ deck }) => [...deck], 30));
      expect(order()).to.have.length(30);
      t.deck.deal(t.waste, t.deck.size);
      t.waste.deal(t.deck, t.waste.size);
      expect(order()).to.deep.equal([String([...t.deck])]);
      t.deck.deal(t.waste, 3);
      t.deck.deal(t.hands[1]);
      expect(order()).to.deep.equal([String([...t.deck])]);
      expect(share(guesses(({ hands }) => hands[1].has(t.hands[1].top)))).to.equal(1);
      t.deck.shuffle(t.random);
      expect(order()).to.have.length(30);
    });
  }

  it('a card put under the deck, and no more', () => {
    const { t, guesses } = tableOf();
    t.waste.moveUnder(t.deck.deal(t.waste), t.deck);
    expect(distinct(guesses(({ deck }) => deck.at(0)))).to.deep.equal([String(t.deck.at(0))]);
    expect(distinct(guesses(({ deck }) => deck.at(1))).length).to.be.above(30);
  });

  it('no order in cards that were shuffled face up and put away at once', () => {
    const { t, guesses } = tableOf();
    t.deck.deal(t.waste, 3);
    t.waste.shuffle(t.random);
    t.waste.moveAll(t.stock);
    expect(distinct(guesses(({ stock }) => [...stock]))).to.have.length(6);
  });

  it('a pile that was turned up and then down, only if it looked', () => {
    const { t, match, guesses } = tableOf();
    t.deck.deal(t.stock, 4);
    t.stock.turnUp(1);
    t.stock.turnDown(1);
    expect(distinct(guesses(({ stock }) => [...stock])).length).to.be.above(100);
    t.stock.turnUp();
    t.hands[0].turnDown();
    t.stock.turnDown();
    expect(match.view(0).piles.stock).to.deep.equal([null, null, null, null]);
    expect(match.view(0).hand).to.have.length(3);
    expect(distinct(guesses(({ stock }) => [...stock]))).to.deep.equal([String([...t.stock])]);
  });

  it('that a hand holds one of a set, until one may have left', () => {
    const { t, guesses } = tableOf({ deck: SEVEN_TO_SEAT_1 });
    const holdsSeven = () => share(guesses(({ hands }) => hands[1].hasAny(SEVENS)));
    t.hands[1].revealSome(SEVENS);
    t.hands[1].move(card('4H'), t.waste);
    expect(holdsSeven()).to.equal(1);
    expect(distinct(guesses(({ hands }) => [...hands[1].toSet().and(SEVENS)][0]))).to.have.length(
      4,
    );
    t.hands[1].move(card('7H'), t.waste);
    expect(holdsSeven()).to.be.below(0.3);
    expect(() => t.hands[1].revealSome(SEVENS)).to.throw('the pile has none of those cards');
  });

  it('that only the cards drawn since can have filled a void', () => {
    const { t, guesses } = tableOf({ deck: SEVEN_TO_SEAT_1 });
    t.hands[2].revealNone(CardSet.suit(HEARTS));
    t.deck.deal(t.hands[2]);
    const hearts = guesses(({ hands }) => hands[2].count(CardSet.suit(HEARTS)), 1000);
    expect(distinct(hearts).sort()).to.deep.equal(['0', '1']);
    expect(share(hearts)).to.be.closeTo(13 / 46, 0.06);
  });

  it('a card handed openly between two other hands', () => {
    const { t, guesses } = tableOf({ deck: SEVEN_TO_SEAT_1 });
    t.hands[1].reveal(card('4H'));
    t.hands[1].moveOpenly(card('7H'), t.hands[2]);
    const isRight = ({ hands }) => hands[1].has(card('4H')) && hands[2].has(card('7H'));
    expect(share(guesses(isRight))).to.equal(1);
  });

  it('nothing false, whatever is done to the cards', () => {
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(1, 2), (seed, decks) => {
        const { t, match, guesses } = tableOf({ pack: { decks, ranks: [6, 7, 8] } });
        const random = new SeededRandom(seed);
        for (let step = 0; step < 60; step++) {
          handleCards(t, random);
          if (random.below(5) === 0) match.play('wait');
          match.journal.knowledge(0).piles.forEach((known, id) => {
            if (known) expect(fits([...t.piles[id]], known)).to.equal(true);
          });
        }
        const sizes = ({ piles }) => piles.map((pile) => pile.size);
        expect(guesses(sizes, 1)).to.deep.equal([sizes(t)]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

function handleCards(t, random) {
  const oneOf = (items) => items[random.below(items.length)];
  const [from, to] = [oneOf(t.piles.filter((pile) => pile.size > 0)), oneOf(t.piles)];
  const some = oneOf([...from]);
  const set = oneOf([CardSet.rank(6 + random.below(3)), CardSet.suit(random.below(4))]);
  oneOf([
    () => from.deal(to),
    () => from.move(some, to),
    () => from.moveOpenly(some, to),
    () => from.moveUnder(some, to),
    () => from.moveAll(to),
    () => from.shuffle(random),
    () => from.reveal(some),
    () => (from.hasAny(set) ? from.revealSome(set) : from.revealNone(set)),
    () => from.turnUp(oneOf([undefined, 0, 1])),
    () => from.turnDown(oneOf([undefined, 0, 1])),
  ])();
}

/** Whether the true cards can fill the slots. */
function fits(cards, { slots, isOrdered }) {
  if (cards.length !== slots.length) return false;
  if (isOrdered) return cards.every((each, i) => slotHolds(slots[i], each));
  const filled = [];
  const place = (each, tried) =>
    slots.some(
      (slot, i) =>
        !tried.has(i) &&
        slotHolds(slot, each) &&
        tried.add(i) &&
        (!filled[i] || place(filled[i], tried)) &&
        (filled[i] = each),
    );
  return cards.every((each) => place(each, new Set()));
}
