import { expect } from 'chai';
import { createMatch, games } from '../../../src';
import { isStuck } from '../../../src/engine/run/stuck';
import { refusal } from '../../support/matches';
import { pilesOf, position } from '../../support/patience';
import { played } from '../../support/positions';

const spider = (piles, rules = {}) => position('spider', piles, { suits: 4, ...rules });
const TO_SIX = 'KS QS JS 10S 9S 8S 7S 6S';
const TEN = '5S 5S 4S 4S 3S 3S 2S 2S AS AS';
const suitsHome = (count) => 'KS '.repeat(count);

describe('Spider', () => {
  it('deals 54 of 104 cards, in as many suits as the option says', () => {
    for (const suits of [1, 2, 4]) {
      const { columns, under, deck } = createMatch(games.spider, {
        seed: 1,
        rules: { suits },
      }).view(0).piles;
      expect(under.map(({ length }) => length)).to.eql([5, 5, 5, 5, 4, 4, 4, 4, 4, 4]);
      expect([deck.length, new Set(columns.map(([card]) => card.at(-1))).size]).to.eql([50, suits]);
    }
  });

  it('builds in any suit, but moves only a run of one', () => {
    const piles = { columns: ['8H 7S 6S', '9C', '8D'] };
    expect(pilesOf(played(spider(piles), '1 3'))[2]).to.equal('8D 7S 6S');
    expect(refusal(spider(piles), '8H 2')).to.equal(
      '8H is covered: cards move together only if they go down in one suit.',
    );
  });

  it('refuses a row while a column is empty, and names it', () => {
    const columns = ['KS QS', 'KS', 'KS', '', 'KS', 'KS', 'KS', 'KS', 'KS', 'QS'];
    expect(refusal(spider({ columns, deck: TEN }), 'p')).to.equal(
      'Fill column 4 before you deal a row.',
    );
  });

  it('deals a row all the same when there are too few cards to fill the columns', () => {
    const match = played(spider({ columns: [TO_SIX], deck: TEN }), 'p');
    expect(pilesOf(match)[9]).to.equal('AS');
  });

  it('is not stuck while runs can be split to fill the gaps', () => {
    const match = spider({ columns: [TO_SIX, TO_SIX], deck: TEN, home: suitsHome(6) });
    expect(refusal(match, 'p')).to.match(/^Fill columns 3, 4, .* and 10 /);
    expect(isStuck(match.runner)).to.equal(false);
  });

  it('is won on the move that completes the eighth suit', () => {
    const piles = { columns: [`${TO_SIX} 5S 4S 3S 2S`, 'AS'], home: suitsHome(7) };
    const match = played(spider(piles, { 'auto-play': 'off' }), '2 1');
    expect([match.winners, match.view(0).scores]).to.eql([[0], [104]]);
  });

  it('turns up the card beneath a suit that goes home', () => {
    const match = played(spider({ columns: [`${TO_SIX} 5S 4S 3S 2S`, 'AS'], under: ['9H'] }), '2');
    expect([pilesOf(match)[0], match.view(0).scores]).to.eql(['9H', [13]]);
  });

  it('finishes itself once it only remains to join the runs', () => {
    const piles = { columns: [TO_SIX, '3S 2S', '5S 4S', 'AS'], home: suitsHome(7) };
    expect(played(spider(piles), '4 2').winners).to.eql([0]);
    expect(played(spider(piles, { 'auto-play': 'off' }), '4 2').over).to.equal(false);
  });

  it('asks which of two equal cards is meant, only if both could go', () => {
    expect(refusal(spider({ columns: ['7S', '7S', '8S'] }), '7S 3')).to.equal(
      'Which one: 7S from column 1 or 7S from column 2?',
    );
    expect(played(spider({ columns: ['7S KS', '7S', '8S'] }), '7S 3').moves[0].text).to.equal(
      'move 2 3',
    );
  });
});
