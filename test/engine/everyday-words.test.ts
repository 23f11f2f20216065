import { expect } from 'chai';
import { createMatch, games } from '../../src';
import { refusal } from '../support/matches';

const FISH = { players: 2, deck: '7C 7H' };

describe('the words that players use at a real table', () => {
  for (const [id, options, before, typed, meant] of [
    ['hearts', { deck: '2C 2D 2H 2S 3C 3D 3H 3S 4C' }, [], 'pass 2c 3c 4c', 'give 2c 3c 4c'],
    ['cribbage', { deck: '2C 2D 3C' }, [], 'throw 2c 3c', 'discard 2c 3c'],
    ['cribbage', { deck: '2C 2D 3C' }, [], 'lay 2c 3c', 'discard 2c 3c'],
    ['blackjack', { deck: '5C 9D 6H 8S' }, ['bet 1'], 'stay', 'stand'],
    ['blackjack', { deck: '5C 9D 6H 8S' }, ['bet 1'], 'stick', 'stand'],
    ['holdem', {}, [], 'all in', 'allin'],
    ['holdem', {}, [], 'All-in', 'allin'],
    ['go-fish', FISH, [], 'ask for 7s', 'ask 7'],
    ['go-fish', FISH, [], "7's", 'ask 7'],
  ]) {
    it(`${id}: "${typed}" is "${meant}"`, () => {
      const logAfter = (text) => {
        const match = createMatch(games[id], { seed: 1, ...options });
        [...before, text].forEach((move) => match.play(move));
        return match.log(0);
      };
      expect(logAfter(typed)).to.eql(logAfter(meant));
    });
  }

  it('do not make a move of half a name', () => {
    expect(refusal(createMatch(games.holdem), 'all')).to.include('Did you mean "allin"?');
  });
});
