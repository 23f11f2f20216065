import { expect } from 'chai';
import { cardsCommand, cardsText, sets } from '../../src';
import { Candidates } from '../../src/bots/candidates';
import { CAREFULLY, QUICKLY, withBestSets } from '../../src/learn/best-sets';
import { liveMatch } from '../support/matches';
import { cards } from '../support/positions';
import { gameOf } from '../support/small-games';

const HAND = 'AC 2C 3D 4H 4H 5S 6C 7D 8H 9S 10C JD QH KS KS KD';
const WANTED = cards('2C 7D 4H');

const game = gameOf(
  { seats: 1, pack: { decks: 2 } },
  {
    deal: (t) => t.dealEach(16),
    commands: { give: cardsCommand({ takes: sets.any(4), run() {} }), keep: { run() {} } },
  },
);

describe('the sets that the learner chooses among', () => {
  const { runner } = liveMatch(game, { seed: 1, deck: HAND });
  const legal = runner.legal();
  const { moves: spread } = new Candidates().fill(legal, runner.table);
  const worth = (move) => legal.cardsOf(move).filter((card) => WANTED.includes(card)).length;
  const score = (moves) => moves.map((move) => ({ value: worth(move) }));

  for (const [name, care] of Object.entries({ QUICKLY, CAREFULLY })) {
    it(`have the best one, each card both in and out, and the other commands (${name})`, () => {
      const moves = withBestSets(spread, legal, score, care);
      const found = moves.map((move) => legal.cardsOf(move)).filter(({ length }) => length > 0);
      expect(Math.max(...spread.map(worth))).to.be.below(4);
      expect(found.map(cardsText)).to.include('2C 4H 4H 7D');
      expect(moves.every((move) => legal.isLegal(move))).to.equal(true);
      expect(moves).to.include(legal.of('keep')).and.have.length.below(20);
      for (const card of cards(HAND))
        expect(new Set(found.map((set) => set.includes(card))).size).to.equal(2);
    });
  }
});
