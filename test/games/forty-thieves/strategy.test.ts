import { expect } from 'chai';
import { createBot, games } from '../../../src';
import { liveMatch } from '../../support/matches';
import { position } from '../../support/patience';
import { finish, verdictOn, wander } from '../../support/solving';

const game = games['forty-thieves'];

describe("Forty Thieves' solver", () => {
  it('gives a line that wins by the real rules, with auto-play or without', () => {
    for (const autoPlay of ['off', 'on']) {
      const match = liveMatch(game, { seed: 'e24', rules: { 'auto-play': autoPlay } });
      expect(verdictOn(match)).to.equal('won');
    }
  });

  it('proves a loss where no card can move', () => {
    const columns = 'KC KC KD KD KH KH KS KS 10C 10C'
      .split(' ')
      .map((card, i) => `${i < 2 ? 'AC ' : ''}${card}`);
    expect(verdictOn(position('forty-thieves', { columns, deck: '5H 5S' }))).to.equal(
      'cannot be won',
    );
  });
});

describe("Forty Thieves' players", () => {
  it('never circle, whether or not the notes are kept', () => {
    const match = wander(liveMatch(game, { seed: 2, rules: { 'auto-play': 'on' } }), 40, 1);
    expect(finish(match, 'normal', { forgetting: true })).not.to.be.empty;
  });

  it('hint the same however the deck lies', () => {
    const hint = (match, seed) => createBot(game, 'hard', { seed }).choose(match.observe(0));
    const one = liveMatch(game, { seed: 3 });
    for (let made = 0; made < 12; made++) {
      const other = liveMatch(game, { seed: 3 });
      for (const { text } of one.moves) other.play(text);
      other.runner.table.deck.shuffle(other.runner.table.random);
      const move = hint(one, 1);
      expect(hint(other, 2)).to.equal(move);
      one.play(move);
    }
  });
});
