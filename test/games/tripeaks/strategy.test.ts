import { expect } from 'chai';
import { cardText, createBot, games } from '../../../src';
import winnableDeals from '../../fixtures/winnable-tripeaks.json';
import { liveMatch } from '../../support/matches';
import { verdictOn, wander, worldOf } from '../../support/solving';

const dealt = (seed, rules = {}) => liveMatch(games.tripeaks, { seed, rules });

/** Tries every move of the real rules. */
function canBeWon(world) {
  if (world.table.roundOver) return world.table.scores[0] === 28;
  const next = world.scratchCopy();
  const wins = (move) => {
    next.copyFrom(world);
    next.play(move);
    return canBeWon(next);
  };
  return world.legal().list().some(wins);
}

describe("TriPeaks' solver", () => {
  it('agrees with trying every move, late in a game', () => {
    const verdicts = [];
    for (let seed = 1; seed <= 12; seed++) {
      const match = dealt(seed, { wrap: seed % 2 === 0, deals: 'winnable' });
      const line = games.tripeaks.definition.strategy.solve(worldOf(match));
      for (const move of line.slice(0, -12)) match.make(move);
      if (wander(match, 2, seed).over) continue;
      verdicts.push(canBeWon(worldOf(match)) ? 'won' : 'cannot be won');
      expect(verdictOn(match), `seed ${seed}`).to.equal(verdicts.at(-1));
    }
    expect(verdicts).to.include.members(['won', 'cannot be won']);
  });

  it('finds the same winnable deals as it always has', () => {
    for (const { seed, wrap, peaks } of winnableDeals) {
      const match = dealt(seed, { wrap, deals: 'winnable' });
      expect(match.runner.table.peaks.map(({ top }) => cardText(top)).join(' ')).to.equal(peaks);
      expect(verdictOn(match)).to.equal('won');
    }
  });
});

describe("TriPeaks' players", () => {
  const choice = (match, level, seed = 1) =>
    createBot(games.tripeaks, level, { seed }).choose(match.observe(0));

  it('start the longer run, where easy takes the first card', () => {
    const faceDown = 'AC AD 2C 2D 3C 3D 4C 4D 5C 5D 6D 7D 8D 9D 10D JD QD KD';
    const deck = `${faceDown} 6C 8H 9S 10S JS QS KH AH 2H 3H 7C`;
    const match = liveMatch(games.tripeaks, { seed: 1, deck });
    const choices = ['easy', 'normal', 'hard'].map((level) => choice(match, level));
    expect(choices).to.eql(['play 6C', 'play 8H', 'play 8H']);
  });

  it('hint the same however the unseen cards lie', () => {
    const one = dealt(3);
    for (let made = 0; made < 12; made++) {
      const other = dealt(3);
      for (const { text } of one.moves) other.play(text);
      const { deck, peaks, random } = other.runner.table;
      const faceDown = peaks.filter(({ isFaceUp }) => !isFaceUp);
      for (const place of faceDown) place.deal(deck);
      deck.shuffle(random);
      for (const place of faceDown) deck.deal(place);
      const move = choice(one, 'hard');
      expect(choice(other, 'hard', 2)).to.equal(move);
      one.play(move);
    }
  });
});
