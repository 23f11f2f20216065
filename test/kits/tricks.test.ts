import { expect } from 'chai';
import { ACE, DIAMONDS, HEARTS, JACK, JOKER, KING, QUEEN, Ranking, SPADES } from '../../src';
import { card, cardText, checkGame, defineGame, defineTable, hasShownOut } from '../../src';
import { lastTrick, trickDisplay, TRICK_PILES, TRICK_VARS, tricks } from '../../src';
import { refusal } from '../support/matches';
import { cards, dealt, played } from '../support/positions';

const BOWERS = new Ranking({ trumps: HEARTS, topTrumps: cards('JD JH') });

function gameOf(rules, prepare = (t) => t.dealEach(2)) {
  return defineGame(defineTable({ seats: [2, 4], piles: TRICK_PILES, vars: TRICK_VARS }), {
    ...{ id: 'toy', title: 'Toy', summary: 'A toy.', instructions: 'Play.', display: trickDisplay },
    deal: prepare,
    commands: { play: tricks(rules) },
  });
}

const after = (game, hands, moves = '') => played(dealt(game, hands.split(', '), ''), moves);

describe('a ranking', () => {
  it('moves its top trumps into the trump suit', () => {
    expect(BOWERS.suitOf(card('JD'))).to.equal(HEARTS);
    expect(BOWERS.cardsOf(DIAMONDS).has(card('JD'))).to.be.false;
    expect([...BOWERS.above(card('AH'))].map(cardText)).to.eql(['JD', 'JH']);
    expect(BOWERS.arrange(cards('JH AS JD AH 9D')).map((group) => group.map(cardText))).to.eql([
      ['9D', 'AS'],
      ['AH', 'JD', 'JH'],
    ]);
  });

  it('lets only a higher card of the suit, or a trump, win', () => {
    const beats = (pair) => BOWERS.beats(cards(pair)[0], cards(pair)[1]);
    expect(['AS KS', '2H AS', 'JD AH', 'JH JD'].filter((pair) => !beats(pair))).to.eql([]);
    expect(['KS AS', 'AS AS', 'AS 2C', 'AS 2H', 'AD JD'].filter(beats)).to.eql([]);
  });

  it('takes another order of ranks, and a joker', () => {
    const ranking = new Ranking({
      ranks: [JACK, QUEEN, KING, 10, ACE],
      trumps: SPADES,
      topTrumps: [JOKER],
    });
    expect(ranking.beats(card('10C'), card('KC'))).to.be.true;
    expect([ranking.beats(JOKER, card('AS')), ranking.suitOf(JOKER)]).to.eql([true, SPADES]);
  });
});

describe('the play of tricks', () => {
  it('gives the trick and the lead to the highest trump, and notes who showed out', () => {
    const match = after(gameOf({ trumps: () => SPADES }), 'AC 2D, 2S 3D, KC 4D', 'AC, 2S, KC');
    const { table } = match.runner;
    expect([match.turn, table.vars.tricksWon]).to.eql([1, [0, 1, 0]]);
    expect([0, 1, 2].map((seat) => hasShownOut(table, seat, 0))).to.eql([false, true, false]);
  });

  it('names a card that has changed suit when it refuses', () => {
    const game = gameOf({ ranking: () => BOWERS });
    const why = (hands, lead, tried) => refusal(after(game, hands, lead), tried);
    expect(why('AD 2C, JD 9D', 'AD', 'JD')).to.equal(
      'You must follow suit: diamonds. JD is a trump.',
    );
    expect(why('AH 2C, JD 9D', 'AH', '9D')).to.equal(
      'You must follow suit: hearts. JD is a trump.',
    );
    expect(why('AC 2C, 3C 9D', 'AC', '9D')).to.equal('You must follow suit: clubs.');
  });

  it('passes by a seat that sits out, and remembers who played the last trick', () => {
    const game = gameOf({}, (t) => (t.dealEach(2), (t.sitsOut[2] = true)));
    const match = after(game, '2C 2D, 3C AD, 4C 4D, AC 5D', '2C, 3C, AC, 5D, 2D, AD');
    expect(match.runner.table.roundOver).to.be.true;
    expect(lastTrick(match.runner.table)).to.eql({ cards: cards('5D 2D AD'), playedBy: [3, 0, 1] });
  });

  it('keeps a suit from being led until it is broken', () => {
    const game = gameOf({ mustBreak: SPADES }, (t) => t.dealEach(3));
    const match = after(game, 'AC AS 2D, 2S 3D 4D');
    expect(refusal(match, 'AS')).to.equal("You can't lead spades until they are broken.");
    expect(played(match, 'AC, 2S').legal()).to.include('play AS');
    expect(match.journal.lines(0)).to.include('Spades are broken.');
  });

  it('suits a game with drawing and no need to follow', () => {
    const afterTrick = (t) => {
      for (const seat of t.seatsIn(t.turn)) if (t.deck.size > 0) t.deck.deal(t.hands[seat]);
    };
    const game = gameOf({ mustFollow: () => false, afterTrick });
    const match = after(game, 'AC 2D, 2C 3D', 'AC, 3D');
    expect([match.view(0).hand.length, match.view(0).vars.voids]).to.eql([2, [0, 0]]);
    expect(checkGame(game, { games: 1, players: 2 }).findings).to.eql([]);
  });
});
