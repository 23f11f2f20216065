import { expect } from 'chai';
import { createBot, games } from '../../src/index';
import { playedBy, reviewOf } from '../support/reviews';

const QUICK = { budget: 12_000, playouts: 60 };
/** A wasted ask in Go Fish costs under half a book, which takes the whole budget to see. */
const IN_FULL = { playouts: 1 };

/** The cards for seat 0 of so many, with the others' left to chance by way of filler. */
function dealing(hand: string, seats: number, fillers: string, after = '') {
  const filler = fillers.split(' ');
  const cards = hand.split(' ').flatMap((card) => [card, ...filler.splice(0, seats - 1)]);
  return `${cards.join(' ')} ${after}`.trim();
}

const first = (move: string) => (legal: string[]) => legal.includes(move) && move;

/** By game: how it is dealt and begins, and the bad move to make at the first chance. */
const BLUNDERS = {
  'thirty-one': [{ deck: dealing('AS KS 2D', 2, '2C 3H 4D', 'QS') }, first('discard AS')],
  blackjack: [{ deck: '10C 6D KH 10S', rounds: 6 }, first('hit')],
  'crazy-eights': [
    {},
    // An eight can always be played later, so to keep one costs little.
    (legal, { hand }) =>
      hand.length === 1 && !hand[0].startsWith('8') && legal.length > 1 && first('pick')(legal),
  ],
  'gin-rummy': [
    { deck: dealing('5H 6H 7H 9C 9D 9S JS QS KS 4C', 2, '2C 3D 4S 6C 7D 8S 10C JD QH KC', 'AD') },
    first('discard 9D'),
  ],
  hearts: [
    {
      deck: dealing('2C AC QS 3S', 4, '3C 4C 5C 6C 7C 8C 9C 10C JC QC KC 2D'),
      rules: { pass: 'hold' },
    },
    (legal, { piles: { trick } }) =>
      trick.length === 3 &&
      trick.every((card) => /^(\d+|J)S$/.test(card)) &&
      legal.length > 1 &&
      first('play QS')(legal),
  ],
  // Seat 2 shows that it holds a three, and seat 1 that it has none.
  'go-fish': [
    {
      deck: dealing(
        '2C 2D 5H 3C 3D 6H 4C',
        3,
        '9C AS 9D 3S 10C 6C 10D 3H JC 8H JD 7C QC 7D',
        'KC KD KH',
      ),
      opening: ['ask 1 4', 'ask 0 9', 'ask 1 3'],
    },
    first('ask 1 3'),
  ],
  cribbage: [
    { deck: dealing('5C 5D 5S JH 2C 9D', 2, 'AH 3H 7C 8S QD KS') },
    (legal) => legal.find((move) => /^discard 5C( 5D)?$/.test(move)),
  ],
  spades: [{ deck: dealing('AS KS', 4, '2C 3C 4C 5C 6C 7C') }, first('bid 0')],
  euchre: [
    { deck: dealing('9C 10C 9D 10D 9H', 4, 'JS JC AS KS QS 10S AC KC QC AD KD QD JD AH KH', '9S') },
    first('order alone'),
  ],
  holdem: [
    { deck: dealing('AS AH', 6, '2C 7D 3C 8D 4C 9H 2D 7H 3D 8H'), rounds: 3 },
    first('fold'),
  ],
  freecell: [{ rules: { deal: 1 } }, first('concede')],
  klondike: [{}, first('concede')],
  spider: [{}, first('concede')],
  tripeaks: [{ rules: { deals: 'winnable' } }, first('concede')],
  'forty-thieves': [{}, (legal) => legal.some((move) => move.endsWith(' h')) && 'concede'],
  pyramid: [{ rules: { deals: 'winnable' } }, first('concede')],
};

/** The first seed on which the chance to blunder comes up. */
function withBlunder(game, { opening, ...options }, choose) {
  for (let seed = 1; seed < 40; seed++) {
    let step = -1;
    const instead = (match) => {
      const blunder = step < 0 && choose(match.legal(), match.view(0));
      if (blunder) step = match.moves.length;
      return blunder;
    };
    const recorded = playedBy(
      game,
      createBot(game, 'normal', { seed }),
      { seed, rounds: 1, ...options },
      { opening, instead },
    );
    if (step >= 0) return { recorded, step };
  }
  throw new Error('The chance to blunder never came.');
}

describe('a planted blunder', () => {
  for (const [id, [options, choose]] of Object.entries(BLUNDERS)) {
    it(`is among the three costliest in ${id}`, () => {
      const { recorded, step } = withBlunder(games[id], options, choose);
      const { mistakes } = reviewOf(recorded, id === 'go-fish' ? IN_FULL : QUICK);
      const costliest = mistakes.slice(0, 3);
      expect(
        costliest.map((each) => each.step),
        JSON.stringify(costliest),
      ).to.include(step);
    });
  }
});
