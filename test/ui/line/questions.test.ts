import { join } from 'node:path';
import { writeFileSync } from 'node:fs';
import { expect } from 'chai';
import { run, scratch } from '../../support/run';

/** Seat 0 holds the clubs to the queen and the ace of hearts. West's one club is the king. */
const HANDS = [
  '2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC AH AC',
  'KC 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD',
  'AD 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH',
  '2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS',
].map((hand) => hand.split(' '));
const DECK = HANDS[0].flatMap((_, i) => HANDS.map((hand) => hand[i])).join(' ');

/** What is said in answer to the last line. */
function answer(args, lines) {
  const { stdout } = run(args, { input: ['n', ...lines] });
  return stdout.split('Enter a command:').at(-2).split('\n').slice(1).join('\n').trim();
}
const hearts = (lines, ...more) =>
  answer(
    ['hearts', '--seed', '1', '--level', 'easy', '--rule', 'pass=hold', '--deck', DECK, ...more],
    lines,
  );

describe('the words that ask about the table', () => {
  it('say the hand, and sort it the other way', () => {
    const game = ['thirty-one', '--deck', 'KC 2S 2H 3S 5C'];
    expect(answer(game, ['hand'])).to.match(/^Your hand contains: 5C KC 2H\n/);
    expect(answer(game, ['sort'])).to.match(/^Your hand contains: 2H 5C KC\n/);
    expect(answer(game, ['sort', 'sort'])).to.match(/^Your hand contains: 5C KC 2H\n/);
  });

  it('sort as they are told to', () => {
    const game = ['thirty-one', '--deck', 'KC 2S 2H 3S 5C'];
    expect(answer(game, ['sort suit'])).to.match(/^Your hand contains: 5C KC 2H\n/);
    expect(answer(game, ['sort', 'sort by Rank'])).to.match(/^Your hand contains: 2H 5C KC\n/);
    expect(answer(game, ['sort size'])).to.equal('Type sort, sort suit or sort rank.');
  });

  it('say the whole table, with the goal', () => {
    expect(hearts(['table'])).to.match(
      /^Round 1, ends at 100\.\nYour hand contains[^]*West: 0[^]*Trick \d/,
    );
  });

  it('say what has happened since the last move', () => {
    const said = answer(
      ['thirty-one', '--seed', '1', '--deck', 'KC 2S 2H 3S 5C 4D'],
      ['p', 'd 2h', 'last'],
    );
    expect(said)
      .to.match(/^You discard 2H\nThe dealer/)
      .and.not.include('You pick');
  });

  it('say what has gone, and what the others are known to lack', () => {
    const said = hearts(['seen']);
    expect(said).to.match(/^Clubs gone: 2 K\nDiamonds gone: .*\nHearts gone: .*\nSpades gone: /);
    expect(said).to.match(/West holds 3D .* KD\.\nNorth has no diamonds\./);
    expect(answer(['gin-rummy', '--seed', '1'], ['seen'])).to.match(/gone: \w/);
  });

  it('show the rounds as a table', () => {
    const deck = 'AS 2C KS 3H 2D 4D QS';
    const said = answer(['thirty-one', '--seed', '1', '--deck', deck], ['h', 'd 2d', 'score']);
    expect(said.replace(/ +/g, ' ').replace(/-{3,}/g, '-').split('\n')).to.eql([
      'Round You The dealer',
      '-',
      ' 1 0 -1',
      '-',
      'Total 3 2',
      'Round 2 is in play. Last one in wins. You: 3 lives. The dealer: 2 lives.',
    ]);
  });

  it('give the score before any round is over', () => {
    expect(answer(['freecell', '--rule', 'deal=1'], ['score'])).to.equal(
      'Deal 1: 0 moves, 0 cards home.',
    );
    expect(answer(['holdem', '--seed', '1', '--players', '2'], ['score'])).to.match(
      /^Round 1 is in play\. Win all the chips\. You: 19[89] chips\. \w+: 19\d chips\.$/,
    );
  });

  it('give the target with the score', () => {
    const games = [['gin'], ['hearts'], ['go-fish']];
    const targets = games.map((game) => answer(game, ['score']).split(/\.\s/)[1]);
    expect(targets).to.eql(['Game to 100', 'Ends at 100', 'Most books win']);
    expect(run(['rps', '--rule', 'throws=5'], { input: ['score'] }).stdout).to.include(
      'Best of 5.',
    );
  });

  it('count what has gone from a shoe by rank', () => {
    const said = answer(['blackjack', '--deck', '10C 6D 10H 6S 9C'], ['bet $10', 'stand', 'seen']);
    expect(said).to.equal('Gone: 2 sixes, 1 nine, 2 tens.');
  });

  it("yield to a game's own command or argument", () => {
    const file = join(scratch(), 'own.js');
    writeFileSync(
      file,
      `const { defineGame, defineTable } = require('cardtable');
      module.exports = defineGame(defineTable({ seats: 1 }), { id: 'own', title: 'Own', deal() {},
        commands: { go: { takes: ['first', 'last'], says: 'Went {word}.', run() {} },
          score: { says: 'Scored.', run() {} } } });`,
    );
    expect(run([file], { input: ['n', 'last', 'score'] }).stdout).to.match(/Went last[^]*Scored/);
  });

  it('give a listener the hand by suit, and on each turn only what has changed', () => {
    expect(hearts(['hand'], '--spell')).to.match(
      /^Your hand contains: clubs three, four, .*ace; hearts ace\./,
    );
    const { stdout } = run(['thirty-one', '--seed', '1', '--spell'], { input: ['n', 'p'] });
    expect(stdout).to.include('Discard:').and.not.include('3 lives');
    expect(stdout.match(/Discard:/g)).to.have.length(1);
  });
});

describe('a script that runs past the end of a game', () => {
  it('is asked again, though its p is the key for a replay on the full screen', () => {
    const { stdout } = run(['thirty-one', '--seed', '1'], { input: ['n', 'resign', 'p'] });
    expect(stdout.split('(y or n)? p\n')[1]).to.match(/^\s*Please type y or n\./);
  });
});

describe('a guided game', () => {
  it('explains each kind of decision once, with a tip', () => {
    const input = ['guide', 'n', 'p', 'd 2h', 'p'];
    const { stdout } = run(['thirty-one', '--seed', '1', '--deck', 'KC 2S 2H 3S 5C 4D'], { input });
    expect(stdout).to.match(/highest total in one suit[^]*Hint: [^]*back to three cards[^]*Hint: /);
    expect(stdout.match(/Hint: /g)).to.have.length(2);
  });
});

describe('leaving a game of chips', () => {
  it('says what was won or lost', () => {
    const { stdout } = run(['blackjack', '--deck', '5C 9D 6H 8S KH'], {
      input: ['n', 'b 10', 'd', 'q'],
    });
    expect(stdout).to.include('You leave with 120 chips: you have won 20.');
  });
});
