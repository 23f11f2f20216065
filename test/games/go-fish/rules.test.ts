import { expect } from 'chai';
import { CardSet, createBot, createMatch, games } from '../../../src';
import { situationOf } from '../../../src/bots/decision';
import { liveMatch, randomPlay, refusal } from '../../support/matches';

const game = games['go-fish'];

/** The hands by seat, and then the top of the deck. */
function dealt(hands, stock = '') {
  const cards = hands.map((hand) => hand.split(' '));
  const deal = cards[0].flatMap((_, i) => cards.map((hand) => hand[i]));
  const deck = [...deal, stock].join(' ').trim();
  return createMatch(game, { seed: 1, players: hands.length, deck });
}

const THREE = ['7C 7D 3C 4C 5C 6C 8C', '7H 7S 9C 10C JC QC KC', '2D 3D 4D 5D 6D 8D 9D'];
const lastLines = (match, seat, count) => match.log(seat).slice(-count);

describe('Go Fish', () => {
  it('deals seven cards to two or three players, and five to more', () => {
    const sizes = [2, 3, 4, 6].map((players) => createMatch(game, { seed: 1, players }).view(0));
    expect(sizes.map(({ hand }) => hand.length)).to.eql([7, 7, 5, 5]);
    expect(createMatch(game).scores).to.have.length(3);
  });

  it('hands over every card of the rank, lays a book down and lets the asker go again', () => {
    const match = dealt(THREE);
    match.play('a robin 7');
    expect(lastLines(match, 2, 3)).to.eql([
      'The player asks Robin for sevens.',
      'Robin hands over two sevens.',
      'The player lays down a book of sevens.',
    ]);
    expect([match.turn, match.scores]).to.eql([0, [1, 0, 0]]);
  });

  it('draws in secret after a miss, and passes the turn even if that makes a book', () => {
    const match = dealt(['7C 7D 7H 4C 5C 6C 8C', '2H 2S 9C 10C JC QC KC'], '7S');
    match.play('6');
    expect(lastLines(match, 1, 4)).to.eql([
      'The player asks you for sixes.',
      'You have none. Go fish!',
      'The player draws a card.',
      'The player lays down a book of sevens.',
    ]);
    expect(match.turn).to.equal(1);
  });

  it('shows a draw of the rank that was asked for, and goes again', () => {
    const match = dealt(THREE, '3H');
    match.play('ask 1 3');
    expect(lastLines(match, 2, 1)).to.eql(['The player draws 3H, shows it and goes again.']);
    expect(match.turn).to.equal(0);
  });

  it('lays down a book that was dealt, and refills an empty hand at once', () => {
    const match = dealt(['7C 7D 7H 7S 5C 5D 5H', '5S 2S 9C 10C JC QC KC'], 'AH');
    expect(match.scores).to.eql([1, 0]);
    match.play('a 5');
    expect([match.turn, match.view(0).hand]).to.eql([0, ['AH']]);
  });

  it('refuses a rank that is not held, and a request to oneself', () => {
    const match = dealt(THREE);
    expect(refusal(match, 'a wren A')).to.equal('You need an ace to ask for one.');
    expect(refusal(match, 'a wren 2')).to.equal('You need a two to ask for one.');
    expect(refusal(match, 'a 0 7')).to.equal('Ask one of the other players.');
  });

  it('ends with all thirteen books laid, and nobody asks or is asked without cards', () => {
    for (const players of [2, 3, 6]) {
      const match = liveMatch(game, { seed: players, players });
      for (const { runner } of randomPlay(match, 1, 5000)) {
        const { table: t } = runner;
        expect(t.out).to.eql(t.hands.map((hand) => hand.size === 0));
        const moves = runner.legal();
        for (const move of moves.list()) expect(t.out[moves.argumentOf(move)]).to.equal(false);
      }
      const { scores } = match.runner.table;
      expect(scores.reduce((sum, each) => sum + each)).to.equal(13);
      expect(scores[match.winners[0]]).to.equal(Math.max(...scores));
    }
  });

  it('gives a player who has asked for a rank one of it in every guessed deal', () => {
    const match = dealt(THREE, 'KH');
    match.play('a wren 7');
    const situation = situationOf(game, match.observe(1));
    const sevens = CardSet.rank(7);
    for (let guess = 0; guess < 300; guess++) {
      const { hands } = situation.imagine().table;
      expect([hands[0].hasAny(sevens), hands[2].hasAny(sevens)]).to.eql([true, false]);
    }
    const asks = (level, seed) => createBot(game, level, { seed }).choose(match.observe(1));
    expect(asks('hard', 1)).to.equal('ask 0 7');
    // Twelve asks are legal, and `normal` tries each on only a few guesses.
    const normal = Array.from({ length: 20 }, (_, seed) => asks('normal', seed));
    expect(normal.filter((ask) => ask === 'ask 0 7')).to.have.length.above(12);
  });

  it('has an easy player that asks anyone for the rank of which it holds most', () => {
    const seen = dealt(THREE).observe(0);
    const asks = Array.from({ length: 20 }, (_, seed) => createBot(game, 'easy', { seed }));
    expect([...new Set(asks.map((bot) => bot.choose(seen)))].sort()).to.eql(['ask 1 7', 'ask 2 7']);
  });
});
