import { expect } from 'chai';
import { createMatch } from '../../../src';
import game from '../../../src/games/rock-scissors-paper';
import { liveMatch } from '../../support/matches';

describe('Rock-Scissors-Paper', () => {
  for (const [yours, dealers, scores, line] of [
    ['1', 'scissors', [1, 0], 'You win!  Rock beats Scissors!'],
    ['2', 'paper', [1, 0], 'You win! Scissors cuts paper!'],
    ['3', 'rock', [1, 0], 'You win! Paper wraps Rock!'],
    ['s', 'rock', [0, 1], 'You lose!  Rock beats Scissors!'],
    ['p', 'scissors', [0, 1], 'You lose! Scissors cuts paper!'],
    ['r', 'paper', [0, 1], 'You lose! Paper wraps Rock!'],
    ['Rock', 'rock', [0, 0], 'Tie Game!!'],
    ['scissors', 'scissors', [0, 0], 'Tie Game!!'],
    ['PAPER', 'paper', [0, 0], 'Tie Game!!'],
  ] as const) {
    it(`judges ${yours} against ${dealers}`, () => {
      const match = createMatch(game);
      match.play(dealers);
      match.play(yours);
      expect(match.scores).to.deep.equal(scores);
      expect(match.log(0)).to.deep.equal([line]);
    });
  }

  it('has the dealer throw first, unseen but for a peek', () => {
    const [rock, paper] = ['rock', 'paper'].map((thrown) => {
      const match = liveMatch(game, { seed: 1 });
      expect(match.turn).to.equal(1);
      match.play(thrown);
      return match;
    });
    expect(rock.observe(0)).to.deep.equal(paper.observe(0));
    expect(rock.scene(0)).to.deep.equal(paper.scene(0));
    expect(paper.scene(0, true).seats[1].chosen).to.equal('paper');
  });

  it('lasts as many throws as asked for, or else for ever', () => {
    const [short, endless] = [{ throws: 3 }, {}].map((rules) => createMatch(game, { rules }));
    for (const thrown of 'rppprp') [short, endless].forEach((match) => match.play(thrown));
    expect([short.over, short.winners, endless.over]).to.deep.equal([true, [0], false]);
  });

  it('shows the last ten throws and how they went', () => {
    const match = liveMatch(game);
    for (const thrown of `${'rr'.repeat(10)}rpsp`) {
      if (match.betweenRounds) match.nextRound();
      match.play(thrown);
    }
    const rows = match.scene(0).middle[0].picture.map((line) => line.trim().split(/ +/).join(' '));
    expect(rows).to.deep.equal([
      'Theirs R R R R R R R R R S',
      'Yours R R R R R R R R P P',
      `${'tie '.repeat(8)}won lost`,
    ]);
  });
});
