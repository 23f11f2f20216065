import { expect } from 'chai';
import { games } from '../../src';
import { pack } from '../../src/games/scopa/rules';
import { dealt } from '../support/positions';
import { hintAt, playedBy, reviewOf } from '../support/reviews';

/** The game with its easy level for hard, which needs no practice. */
function quick(game, review = {}) {
  const { easy } = game.definition.strategy;
  const strategy = { easy, hard: easy, review };
  return { ...game, definition: { ...game.definition, strategy } };
}

describe('a set of cards', () => {
  it('is one hint, with all of its cards marked', () => {
    const match = dealt(quick(games.scopa), ['7D KS KC', 'NB NS NC'], '3C 4S JB ND');
    const { command, cards } = hintAt(match, { playouts: 1, budget: 2000 });
    expect([command, cards.map(pack.text)]).to.eql(['play 7D 3C 4S', ['7D', '3C', '4S']]);
  });

  it('is one decision, which costs nothing if it is alike the hinted one', () => {
    // A noisy appraisal, by which the listed suits would always seem better than those typed.
    const appraise = (_, moves) => moves.map((move) => ({ mean: -move }));
    const game = quick(games.president, { appraise });
    const deck = '3C 4C 4D 4H 3D 5C 5D 5H 3H 6C 6D 6H 9C 7C 7D 7H 9D 8C 8D 8H 9H 10C 10D 10H';
    const options = { seed: 1, rounds: 1, deck };
    const opening = ['play 3C', 'play 4C', 'play 5D', 'play 6H', 'play 9H'];
    const recorded = playedBy(game, 'easy', options, { others: 'easy', opening });
    const [, price] = reviewOf(recorded, { playouts: 1 }).prices;
    expect(price).to.include({ played: 'play 9H', best: 'play 9H', cost: 0 });
  });
});

describe('a game with its own pack', () => {
  it('is reviewed from a stacked deck', () => {
    const options = { seed: 1, rounds: 1, deck: '7D NB KS NS KC NC 3C 4S JB ND' };
    const recorded = playedBy(quick(games.scopa), 'easy', options, { others: 'easy' });
    expect(reviewOf(recorded, { budget: 100, playouts: 1 }).prices).not.to.be.empty;
  });
});
