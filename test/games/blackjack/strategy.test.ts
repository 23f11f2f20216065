import { expect } from 'chai';
import { createBot } from '../../../src';
import blackjack from '../../../src/games/blackjack';
import { botPool, hintFor } from '../../../src/room/think';
import { facing, played } from '../../support/blackjack';
import { liveMatch } from '../../support/matches';

const UPCARDS = '2 3 4 5 6 7 8 9 10 A'.split(' ');
const LETTERS = { hit: 'H', stand: 'S', double: 'D', split: 'P', surrender: 'R' };

function choice(match, level) {
  const runner = match.runner;
  return runner.legal().text(runner.decide(blackjack.definition.strategy[level], undefined));
}

function row(hand, rules = {}, level = 'normal') {
  return UPCARDS.map((up) => LETTERS[choice(facing(hand, up, rules), level)]).join('');
}

const H17 = { soft17: 'hit' };
const LATE = { surrender: 'late' };
const NO_DAS = { 'double-after-split': false };

/** Against 2 to 10, and the ace. */
const ROWS: [string, string, object?][] = [
  ['5 3', 'HHHHHHHHHH'],
  ['5 4', 'HDDDDHHHHH'],
  ['6 4', 'DDDDDDDDHH'],
  ['6 5', 'DDDDDDDDDH'],
  ['10 2', 'HHSSSHHHHH'],
  ...['10 3', '10 4', '10 5', '10 6'].map((hand): [string, string] => [hand, 'SSSSSHHHHH']),
  ['10 7', 'SSSSSSSSSS'],
  ['A 2', 'HHHDDHHHHH'],
  ['A 3', 'HHHDDHHHHH'],
  ['A 4', 'HHDDDHHHHH'],
  ['A 5', 'HHDDDHHHHH'],
  ['A 6', 'HDDDDHHHHH'],
  ['A 7', 'SDDDDSSHHH'],
  ['A 8', 'SSSSSSSSSS'],
  ['A A', 'PPPPPPPPPP'],
  ['2 2', 'PPPPPPHHHH'],
  ['3 3', 'PPPPPPHHHH'],
  ['4 4', 'HHHPPHHHHH'],
  ['5 5', 'DDDDDDDDHH'],
  ['6 6', 'PPPPPHHHHH'],
  ['7 7', 'PPPPPPHHHH'],
  ['8 8', 'PPPPPPPPPP'],
  ['9 9', 'PPPPPSPPSS'],
  ['K 10', 'SSSSSSSSSS'],
  ['2 4 5', 'HHHHHHHHHH'],
  ['A 2 5', 'SSSSSSSHHH'],
  ['A 2 4', 'HHHHHHHHHH'],
  ['8 8', 'SSSSSHHHHH', { chips: 15 }],
  ['A A', 'HHHHHHHHHH', { chips: 15 }],
  ['6 5', 'DDDDDDDDDD', H17],
  ['A 7', 'DDDDDSSHHH', H17],
  ['A 8', 'SSSSDSSSSS', H17],
  ['10 5', 'SSSSSHHHRH', LATE],
  ['10 6', 'SSSSSHHRRR', LATE],
  ['8 8', 'PPPPPPPPPP', LATE],
  ['10 2 4', 'SSSSSHHHHH', LATE],
  ['10 5', 'SSSSSHHHRR', { ...LATE, ...H17 }],
  ['10 7', 'SSSSSSSSSR', { ...LATE, ...H17 }],
  ['8 8', 'PPPPPPPPPR', { ...LATE, ...H17 }],
  ['2 2', 'HHPPPPHHHH', NO_DAS],
  ['4 4', 'HHHHHHHHHH', NO_DAS],
  ['6 6', 'HPPPPHHHHH', NO_DAS],
  ['5 4', 'DDDDDHHHHH', { decks: 2 }],
  ['7 7', 'PPPPPPPHHH', { decks: 2 }],
  ['5 3', 'HHHDDHHHHH', { decks: 1 }],
  ['4 4', 'HHHDDHHHHH', { decks: 1, ...NO_DAS }],
  ['7 7', 'PPPPPPPHSH', { decks: 1 }],
  ['7 7', 'PPPPPPPHRR', { decks: 1, ...LATE, ...H17 }],
  ['9 9', 'PPPPPSPPSP', { decks: 1, ...H17 }],
  ['8 8', 'PPPPPPPPPR', { decks: 2, ...LATE, ...H17, ...NO_DAS }],
  ['10 6', 'SSSSSHHHRR', { decks: 3, ...LATE }],
];

describe("Blackjack's basic strategy", () => {
  for (const [hand, letters, rules] of ROWS) {
    it(`plays ${hand} with ${JSON.stringify(rules ?? {})}`, () => {
      expect(row(hand, rules)).to.equal(letters);
    });
  }

  it('bets a twentieth of its chips, within the limits', () => {
    const bet = (chips) =>
      createBot(blackjack, 'hard').choose(liveMatch(blackjack, { rules: { chips } }).observe(0));
    expect([3, 100, 1e6].map(bet)).to.deep.equal(['bet 1', 'bet 5', 'bet 10000']);
  });

  it('gives hints their reasons', async () => {
    const hint = async (match) => (await hintFor(match, botPool(blackjack))).text;
    expect(await hint(facing('6 5', '6'))).to.include('(basic strategy: double 11 against 6)');
    expect(await hint(facing('A A', 'A'))).to.include('split aces against an ace');
    expect(await hint(facing('A 7', '8'))).to.include('stand on soft 18 against 8');
    expect(await hint(facing('10 6', 'K'))).to.include('hit 16 against 10');
    expect(await hint(played('KC AD QC 5S', 'b 10'))).to.include('never insure');
  });
});

describe("Blackjack's easy player", () => {
  it('hits below 17, and does nothing else', () => {
    for (const hand of ['6 5', '8 8', '10 6', 'A 5']) {
      expect(row(hand, LATE, 'easy')).to.equal('HHHHHHHHHH');
    }
    for (const hand of ['10 7', 'A 6']) expect(row(hand, LATE, 'easy')).to.equal('SSSSSSSSSS');
    expect(choice(played('KC AD QC 5S', 'b 10'), 'easy')).to.equal('decline');
  });
});
