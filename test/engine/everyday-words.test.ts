import { expect } from 'chai';
import { createMatch, games } from '../../src';
import { legalOffers } from '../../src/room/offers';
import { keyAndMeaning } from '../../src/ui/screen/prompt/line-prompt';
import { refusal } from '../support/matches';
import { dealt, played } from '../support/positions';

const FISH = { players: 2, deck: '7C 7H' };
const THREE_FISH = { players: 3, deck: '7C 7H' };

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
    ['go-fish', THREE_FISH, [], 'ask 7 from wren', 'ask wren 7'],
    ['go-fish', THREE_FISH, [], 'wren, any sevens', 'ask wren 7'],
    ['euchre', {}, [], 'p', 'pass'],
    ['euchre', {}, [], 'order it up', 'order'],
    ['euchre', {}, [], 'pick it up alone', 'order alone'],
    ['euchre', {}, ['n', 'n', 'n', 'n'], 'call clubs', 'name clubs'],
    ['euchre', { deck: '9C' }, ['n', 'n', 'n', 'n', 'name clubs'], 'p 9c', 'play 9c'],
    ['hearts', { deck: '2C 2D 2H 2S 3C 3D 3H 3S 4C' }, [], 'p 2c 3c 4c', 'give 2c 3c 4c'],
    ['spades', {}, [], 'bid 3 tricks', 'bid 3'],
    ['spades', { deck: '9C' }, ['3', '3', '3', '3'], 'p 9c', 'play 9c'],
    ['gin-rummy', {}, [], 'take', 'hit'],
    ['gin-rummy', { deck: '2C' }, ['hit'], 'throw 2c', 'discard 2c'],
    ...['thirty-one', 'crazy-eights', 'klondike', 'spider'].map((id) => [id, {}, [], 'draw', 'p']),
    ...['bet $10', '$10', 'bet 10$', 'bet $ 10', 'bet $10.00', 'bet 10 chips'].map((typed) => [
      'blackjack',
      {},
      [],
      typed,
      'bet 10',
    ]),
    ['blackjack', { rules: { chips: 5000 } }, [], 'bet $1,000', 'bet 1000'],
    ['blackjack', { deck: '5C 9D 6H 8S' }, ['bet 1'], 'double down', 'double'],
    ['blackjack', { deck: '5C 9D 6H 8S' }, ['bet 1'], 'hit me', 'hit'],
    ['holdem', {}, [], 'call $2', 'call'],
    ['holdem', {}, [], 'raise by 10', 'raise 12'],
    ['holdem', {}, [], 'raise min', 'raise 4'],
    ['holdem', {}, [], 'raise all in', 'allin'],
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

  for (const [id, options, typed, reason] of [
    ['go-fish', { players: 3, deck: 'KC' }, 'k', 'Which player? Type ask Robin k or ask Wren k.'],
    ['go-fish', { players: 3 }, 'k', 'You need a king to ask for one.'],
    ['holdem', {}, 'call 20', 'It costs 2 to call, not 20.'],
    ['euchre', {}, 'up', 'I don\'t know "up".'],
  ]) {
    it(`${id}: "${typed}" is told "${reason}"`, () => {
      expect(refusal(createMatch(games[id], { seed: 1, ...options }), typed)).to.include(reason);
    });
  }

  it("are the words of the bar: Gin's knock needs no card", () => {
    const hands = ['AC 2C 3C 4D 5D 6D 7H 8H 9H 2S', 'KC KD QS JH 9C 8D 7S 5H 4S 3H'];
    const match = played(dealt(games['gin-rummy'], hands, 'AS'), 'hit');
    expect(legalOffers(match).map(keyAndMeaning)).to.eql([
      ['d', 'discard a card'],
      ['k', 'knock'],
    ]);
  });

  it('do not make a move of half a name', () => {
    expect(refusal(createMatch(games.holdem), 'all')).to.include('Did you mean "allin"?');
  });
});
