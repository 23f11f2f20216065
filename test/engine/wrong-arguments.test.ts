import { expect } from 'chai';
import { card, checkGame, createBot, createMatch, deadwoodOf, games, int, oneOf } from '../../src';

const game = games['thirty-one'];
const match = createMatch(game, { seed: 1 });

describe('wrong arguments to the library', () => {
  for (const [call, message] of [
    [() => createMatch('hearts'), /needs a game: one of `games`.* the text "hearts"/],
    [() => createMatch(game, null), /options of createMatch\(\) must be an object/],
    [() => createMatch(game, { players: '2' }), 'players must be a number, not the text "2"'],
    [() => createMatch(game, { rounds: '2' }), /rounds must be a whole number.* the text "2"/],
    [() => createMatch(game, { rules: 'lives=2' }), 'rules must be an object'],
    [() => createMatch(game, { name: 7 }), 'name must be text, not 7'],
    [() => createMatch(game, { deck: {} }), 'deck must be cards as text'],
    [() => match.view('0'), 'seat must be a number, not the text "0"'],
    [() => match.play(), 'move must be text, as from legal(), not undefined'],
    [() => createBot('hearts', 'hard'), /createBot\(\) needs a game: one of `games`/],
    [() => createBot(game), 'level must be random, easy, normal or hard, not undefined'],
    [() => createBot(game, 'hard').choose(match.view(0)), 'match.observe(seat), not a view'],
    [() => createBot(game, 'hard').choose(match), 'needs an observation'],
    [() => createBot(games.hearts, 'hard').choose(match.observe(0)), /hearts.* of thirty-one/],
    [() => checkGame(game, { games: '2' }), /games must be a whole number.* the text "2"/],
    [() => createMatch(game, 7), 'must be an object, like { seed: 7 }, not 7'],
    [() => createMatch(game, { rule: {} }), 'no option "rule". Did you mean "rules"?'],
    [() => createMatch(game, { rules: [] }), /rules must be an object.* not a list/],
    [() => createMatch(game, { seed: {} }), 'seed must be text or a number'],
    [() => createBot(game, 'hard', { budget: NaN }), 'budget must be a number'],
    [() => int(5, 'No bounds.'), 'needs bounds'],
    [() => card(7), 'card() needs text like QS, not 7'],
    [() => oneOf('low', 'high'), 'oneOf() needs its words in a list'],
    [() => int(5, 1, 9), 'a whole number needs bounds, as in int(5, [1, 9], help)'],
    [() => deadwoodOf([card('AS')]), 'For a list, use CardSet.of(...cards)'],
  ]) {
    it(`are named: ${message}`, () => expect(call).to.throw(message));
  }
});
