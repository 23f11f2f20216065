import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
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
    [() => card(7), 'card() needs text like QS, not 7'],
    [() => oneOf('low', 'high'), 'oneOf() needs its words in a list'],
    [() => int(5, 1, 9), 'a whole number needs bounds, as in int(5, [1, 9], help)'],
    [() => deadwoodOf([card('AS')]), 'For a list, use CardSet.of(...cards)'],
  ]) {
    it(`are named: ${message}`, () => expect(call).to.throw(message));
  }

  it('are warned of once, and ignored, where the call has always worked', () => {
    const program = `
      const { createBot, createMatch, games, int } = require(process.argv[1]);
      const game = games['thirty-one'];
      createMatch(game, 7), createMatch(game, 7);
      const seen = createMatch(game, { seed: 1, rule: { lives: 1 } }).observe(0);
      const choice = (budget) => createBot(game, 'hard', { seed: 1, budget }).choose(seen);
      const anyMove = createBot('hearts', 'random').choose(seen);
      int(5, 'No bounds.');
      console.log(seen.options.lives, choice(NaN) === choice(), seen.legal.includes(anyMove));`;
    const args = ['-e', program, join(__dirname, '../../dist/index.js')];
    const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    expect(stdout).to.equal('3 true true\n');
    expect(stderr.match(/(?<=CardtableWarning: ).*/g)).to.deep.equal([
      'The options of createMatch() must be an object, like { seed: 7 }. It ignores 7.',
      'createMatch() ignores the option "rule". Did you mean "rules"?',
      'An option that is a whole number needs bounds, as in int(5, [1, 9], help).',
      'The budget must be a number of simulations. createBot() ignores NaN.',
    ]);
  });
});
