import { expect } from 'chai';
import { CardSet, HEARTS, card, games } from '../../src';
import { situationOf } from '../../src/bots/decision';
import { Recollection } from '../../src/engine/knowledge/recollection';
import { Sight } from '../../src/learn/features/sight';
import { temperatureIn } from '../../src/learn/policy';
import { liveMatch } from '../support/matches';

const guessAt = (match) => situationOf(match.game, match.observe(match.turn)).imagine();

describe('the learner, in a game of tricks with two of each card,', () => {
  it('counts both copies, held and unseen', () => {
    const deck = 'AH AH 10H 10H KH 9C 9C 9D 9D 9S 9S JC'.split(' ');
    const others = 'JC QC QC KC KC 10C 10C AC AC JD JD QD QD KD KD 10D 10D AD AD JS JS QS QS KS'
      .concat(' KS 10S 10S AS AS 9H 9H JH JH QH QH KH')
      .split(' ');
    const dealing = deck.flatMap((own, i) => [own, ...others.slice(3 * i, 3 * i + 3)]);
    const world = guessAt(liveMatch(games.pinochle, { seed: 1, deck: dealing }));
    const sight = new Sight(world, new Recollection(world.game, world.table));
    sight.look();
    const counts = (cards) => [sight.countHeld(cards), sight.countUnseen(cards)];
    expect(counts(CardSet.suit(HEARTS))).to.eql([5, 7]);
    expect(counts(CardSet.of(card('KH')))).to.eql([1, 1]);
  });

  it('does not take a high bid for a bet, and so does not mix its moves', () => {
    const temperature = (id) => temperatureIn(guessAt(liveMatch(games[id], { seed: 1 })));
    expect(temperature('pinochle')).to.equal(0);
    expect(temperature('holdem')).to.be.above(0);
  });
});
