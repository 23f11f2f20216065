import { expect } from 'chai';
import { createBot, games } from '../../../src';
import { meanOf } from '../../../src/bots/statistics';
import { dealOn } from '../../../src/engine/match/match';
import { chanceOfPatience } from '../../../src/games/gin-rummy/bots/hard';
import patient from '../../bench/gin-rummy/patient';
import { played, position } from '../../support/gin-rummy';
import { liveMatch } from '../../support/matches';
import { guesses, share, situationOf } from '../../support/positions';

const game = games['gin-rummy'];

/** What seat 0 makes of an opponent after some rounds in which it never knocked itself. */
function patienceOf(opponent, seed) {
  const match = liveMatch(game, { seed, rules: { target: 1000 } });
  const easy = createBot(game, 'easy', { seed });
  while (match.runner.table.round < 6 || match.turn !== 0) {
    const seen = match.observe(match.turn);
    match.play(
      match.turn === 0 ? easy.choose(seen).replace('knock', 'discard') : opponent.choose(seen),
    );
    dealOn(match);
  }
  return chanceOfPatience(situationOf(match));
}

describe("Gin Rummy's card reading", () => {
  const meanPatience = (opponent) =>
    meanOf([1, 2, 3, 4, 5, 6].map((seed) => patienceOf(opponent, seed)));

  it('tells a player who holds out for gin from one who knocks at once', () => {
    expect(meanPatience(patient)).to.be.above(0.8);
    expect(meanPatience(createBot(game, 'easy', { seed: 1 }))).to.be.below(0.2);
  });

  it('gives a review deals in which the card that was taken makes a meld', () => {
    const match = position(
      '5H 6H 8C 8D KC QD JH 3C AS 4S',
      '2C 2D 2S 10C 10D 10H AD 3S 4D 6S',
      '9H',
    );
    played(match, 'n', 'h', 'd 6S');
    const hands = guesses(match, 1000).map(([, theirs]) => theirs);
    const melders = ['9C', '9D', '9S', '7H', '8H', '10H'];
    expect(hands.every((hand) => hand.length === 10 && hand.includes('9H'))).to.equal(true);
    // By chance alone it would be about 0.4.
    expect(
      share(hands, (hand) => melders.filter((each) => hand.includes(each)).length > 1),
    ).to.be.above(0.7);
  });
});
