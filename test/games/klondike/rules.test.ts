import { expect } from 'chai';
import { createBot, createMatch, games } from '../../../src';
import { isStuck } from '../../../src/engine/run/stuck';
import { liveMatch, refusal } from '../../support/matches';
import { pilesOf, position } from '../../support/patience';
import { lastLines, played } from '../../support/positions';

/** A face-down card in the last column keeps the game from finishing itself. */
function klondike({ columns = [], under = [], ...piles }, rules = {}) {
  const row = (given, last) =>
    Array.from({ length: 7 }, (_, i) => given[i] ?? (i === 6 ? last : ''));
  return position(
    'klondike',
    { columns: row(columns, 'JD'), under: row(under, 'QD'), ...piles },
    rules,
  );
}

describe('Klondike', () => {
  it('deals in rows, with the last card of each column face up', () => {
    const { piles } = createMatch(games.klondike, { deck: 'KS 2C 3C 4C 5C 6C 7C QH' }).view(0);
    expect(piles.columns.slice(0, 2)).to.eql([['KS'], ['QH']]);
    expect(piles.under.map(({ length }) => length)).to.eql([0, 1, 2, 3, 4, 5, 6]);
    expect(piles.deck).to.have.length(24);
  });

  it('moves a run or a part of one, and turns up what it uncovers', () => {
    const piles = { columns: ['9H 8S 7H', '10C', '9D'], under: ['4C 5C'] };
    const match = played(klondike(piles), '1 2');
    expect(pilesOf(match).slice(0, 2)).to.eql(['5C', '10C 9H 8S 7H']);
    expect(lastLines(match, 2)).to.eql([
      'You move 9H 8S 7H to column 2.',
      '5C turns up in column 1.',
    ]);
    expect(pilesOf(played(klondike(piles), '1 3')).slice(0, 3)).to.eql(['9H', '10C', '9D 8S 7H']);
  });

  it('fills a gap only with a king', () => {
    const match = klondike({ columns: ['QS'], waste: 'KH' });
    expect(refusal(match, '1 2')).to.equal(
      "QS can't go to column 2: the first card must be a king.",
    );
    expect(refusal(match, '1 w')).to.equal('No card can be moved to the waste.');
    expect(pilesOf(played(match, 'w 2'))[1]).to.equal('KH');
  });

  it('draws three, and then turns the waste over in the same order', () => {
    const match = played(klondike({ deck: '3C 4C 5C 6C' }, { draw: 3 }), 'p');
    expect(pilesOf(match, 'waste')).to.eql(['3C 4C 5C']);
    expect(refusal(match, '4C h')).to.equal('4C is covered.');
    expect(pilesOf(played(match, 'p, p, p'), 'waste')).to.eql(['3C 4C 5C']);
  });

  it('goes through the deck only as often as the option allows', () => {
    const match = played(klondike({ deck: '3C' }, { passes: 2 }), 'p, p, p');
    expect(refusal(match, 'p')).to.equal('That was your last time through the deck.');
  });

  it('lets a card come back from home, and asks which if two could', () => {
    const match = klondike({ columns: ['6H'], home: '5C 5S 4H 4D' });
    expect(refusal(match, 'h 1')).to.equal('Which one: 5C from home or 5S from home?');
    expect(played(match, '5S 1').moves[0].text).to.equal('move hs 1');
    expect([pilesOf(match)[0], match.view(0).scores]).to.eql(['6H 5S', [17]]);
  });

  it('plays an ace from the waste drawing one, but not drawing three', () => {
    const scoreAfter = (draw) => played(klondike({ deck: 'AC' }, { draw }), 'p').view(0).scores[0];
    expect([1, 3].map(scoreAfter)).to.eql([1, 0]);
  });

  it('finishes itself when the last card turns up, unless the deck could still hold it back', () => {
    const piles = {
      columns: ['QH', 'KS'],
      under: ['KH'],
      deck: 'QS KC',
      waste: 'QC KD',
      home: 'JC QD JH JS',
    };
    const winnersOf = (rules) => played(position('klondike', piles, rules), '1 2').winners;
    expect([{}, { draw: 3 }, { passes: 1 }].map(winnersOf)).to.eql([[0], undefined, undefined]);
  });

  it('is stuck drawing three from 9C AH 9S once that has been seen, and not drawing one', () => {
    const dealing = (draw) => klondike({ deck: '9C AH 9S' }, { draw, 'auto-play': 'off' });
    const stuckAfter = (draw, moves) => isStuck(played(dealing(draw), moves).runner);
    expect(['', 'p', 'p, p'].map((moves) => stuckAfter(3, moves))).to.eql([false, true, true]);
    expect(stuckAfter(1, 'p, p, p, p')).to.equal(false);
  });

  it('loses by conceding', () => {
    const match = played(klondike({ home: '2C' }), 'concede');
    expect([match.over, match.winners, match.view(0).scores]).to.eql([true, [], [2]]);
  });
});

describe("Klondike's scoring", () => {
  const standard = { scoring: 'standard', 'auto-play': 'off' };
  const vegas = { scoring: 'vegas', 'auto-play': 'off' };
  const autoPlay = { ...standard, 'auto-play': 'on' };
  const back = { columns: ['6H'], home: '5C' };
  // Each starts with 200 unless it says otherwise.
  const SCORES = [
    ['a card home from a column', { columns: ['AC'] }, standard, '1 h', 210],
    ['a card home from the waste', { waste: 'AC' }, standard, 'w h', 210],
    ['by way of a column', { columns: ['2H'], waste: 'AC' }, standard, 'w 1, 1 h', 215],
    ['a run moved', { columns: ['9H 8S', '10C'] }, standard, '1 2', 200],
    ['a card turned up', { columns: ['9H', '10C'], under: ['4C'] }, standard, '1 2', 205],
    ['what is done for you', { columns: ['AC'], under: ['9D 2C'] }, autoPlay, '1 h', 230],
    ['a card back from home', back, standard, '5C 1', 185],
    ['there and back', back, standard, '5C 1, 1 h', 195],
    ['never below 0', back, standard, '5C 1, 1 h', 10, 5],
    ['a new pass', { deck: '9C' }, standard, 'p, p, p', 100],
    ['three new passes', { deck: '9C' }, standard, 'p, p, p, p, p, p', 0],
    ['a new pass drawing three', { deck: '9C' }, { ...standard, draw: 3 }, 'p, p, p', 200],
    ['a card home in Vegas', { columns: ['AC'], under: ['9D'] }, vegas, '1 h', -47, -52],
    ['a card back in Vegas', back, vegas, '5C 1', -32, -27],
    ['the waste to a column in Vegas', { columns: ['2H'], waste: 'AC' }, vegas, 'w 1', 200],
  ];
  for (const [name, piles, rules, moves, after, before = 200] of SCORES) {
    it(`counts ${name}`, () => {
      const match = klondike(piles, rules);
      match.runner.table.scores[0] = before;
      expect(played(match, moves).view(0).scores).to.eql([after]);
      expect(match.over).to.equal(false);
    });
  }

  it('starts Vegas $52 down, with as many passes as cards are drawn', () => {
    for (const draw of [1, 3]) {
      const match = liveMatch(games.klondike, { seed: 1, rules: { ...vegas, draw, passes: 9 } });
      expect(match.scene(0).seats[0].score).to.equal('-$52');
      while (match.legal().includes('pick')) match.play('pick');
      expect(match.moves).to.have.length(24 + draw - 1);
    }
  });

  it('is won by the last card home, whatever the score', () => {
    for (const rules of [standard, vegas]) {
      const match = position('klondike', { columns: ['KS'], home: 'KC KD KH QS' }, rules);
      match.runner.table.scores[0] = 0;
      expect(played(match, '1 h').winners).to.eql([0]);
    }
  });

  it('has a player that sends home what it can before it concedes', () => {
    const choiceWith = (scoring) => {
      const match = liveMatch(games.klondike, { seed: 5, rules: { scoring, passes: 1 } });
      const bot = createBot(games.klondike, 'normal', { seed: 1 });
      for (let move; (move = bot.choose(match.observe(0))) !== 'concede';) match.play(move);
      return match.legal().filter((move) => move.endsWith(' h'));
    };
    expect(choiceWith('off')).not.to.be.empty;
    expect(['standard', 'vegas'].flatMap(choiceWith)).to.be.empty;
  });
});
