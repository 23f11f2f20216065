import { expect } from 'chai';
import { attempt } from '../../src/engine/errors';
import { createMatch, games } from '../../src';
import { liveMatch, randomPlay, refusal } from '../support/matches';
import { run } from '../support/run';

const deal24 = () => createMatch(games.freecell, { rules: { deal: 24, 'auto-play': false } });

function lastLine(match, ...moves) {
  moves.forEach((move) => match.play(move));
  return match.log(0).at(-1);
}

describe('two keys of a patience, typed as one word', () => {
  it('are a move in line mode, and a card is not moved in their place', () => {
    const input = ['n', '2h', '26', '1a'];
    const { stdout } = run(['freecell', '--rule', 'deal=24'], { input });
    expect(stdout).to.include('Type "move 2 h" for the two piles, or "move 2H" for the card.');
    expect(stdout).to.include("QD can't go on 7C");
    expect(stdout.match(/You move .*/g)).to.eql(['You move 2H to cell a.']);
  });

  for (const [typed, line] of [
    [['1A'], 'You move 2H to cell a.'],
    [['1-b'], 'You move 2H to cell b.'],
    [['move 1b'], 'You move 2H to cell b.'],
    [['44'], 'You move AS home.'],
    [['2c'], 'You move QD to cell c.'],
    [['move 2h'], 'You move 2H to cell a.'],
    [['2♥'], 'You move 2H to cell a.'],
    [['4a', 'ah'], 'You move AS home.'],
  ]) {
    it(`reads ${typed.join(', ')}`, () => expect(lastLine(deal24(), ...typed)).to.equal(line));
  }

  it('asks when both readings are legal, and differ', () => {
    expect(refusal(deal24(), '3d')).to.include('Which one?');
  });

  it('gives both reasons when neither is legal', () => {
    expect(refusal(deal24(), '5h')).to.match(/^5H is covered.* 8D /);
  });

  for (const [id, keys] of Object.entries({
    freecell: '12345678abcdh',
    klondike: '1234567wh',
    spider: '1234567890',
  })) {
    it(`in ${id}, make every move that the two keys make, or ask`, () => {
      const pairs = [...keys].flatMap((from) => [...keys].map((to) => [from, to]));
      let made = 0;
      for (const seed of [1, 2, 3, 4]) {
        for (const match of randomPlay(liveMatch(games[id], { seed }), seed, 8)) {
          for (const [from, to] of pairs) {
            const apart = from === to ? from : `${from} ${to}`;
            const [meant, read] = [`move ${apart}`, from + to].map((text) =>
              attempt(() => match.read(text)),
            );
            if (meant instanceof Error || /^Which one/.test(read.message)) continue;
            expect(read, from + to).to.eql(meant);
            made++;
          }
        }
      }
      expect(made).to.be.above(20);
    });
  }
});

describe("FreeCell's --deck", () => {
  const columns = deal24().view(0).piles.columns;
  const board = columns.map((column) => column.join(' ').replaceAll('10', 'T'));

  for (const [name, lines] of Object.entries({
    'a column on each line': board,
    'colons before the columns': board.map((line) => `: ${line}\r`),
    headings: ['Foundations: H-0 C-0 D-0 S-0', 'Freecells:', ...board, ''],
  })) {
    it(`refuses a solver's board with ${name}`, () => {
      const { status, stderr } = run(['freecell', '--deck', lines.join('\n')]);
      expect(stderr).to.include('give that to --board');
      expect(status).to.not.equal(0);
    });
  }

  it('deals a deck that has a row on each line', () => {
    const rows = columns[0].map((_, row) => columns.map((column) => column[row]).join(' '));
    const match = createMatch(games.freecell, { deck: rows.join('\n') });
    expect(match.view(0).piles.columns).to.eql(columns);
  });
});
