import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { FormatError, games } from '../../../src';
import { SeededRandom } from '../../../src/cards/random';
import { resolveSetup } from '../../../src/engine/define/setup';
import { LiveMatch } from '../../../src/engine/match/live-match';
import { dealOn } from '../../../src/engine/match/match';
import { ENCODINGS } from '../../support/encodings';
import { liveMatch, refusal } from '../../support/matches';
import { easyGame, pilesOf } from '../../support/patience';
import { played } from '../../support/positions';
import { run, scratch } from '../../support/run';

const ENDING = `Foundations: H-7 C-9 D-9 S-T
Freecells: KD - KH -
: KC QH JC TD
: QS JH TC
: 8H 9H
: QC JD
: JS TH
:
:
: KS QD`;

const { format } = games.freecell.definition;
const read = (text, cells = 4) => format.readBoard(text, { cells });
const DEAL_1 = format.writeBoard(liveMatch(games.freecell, { rules: { deal: 1 } }).runner.table);
const COLUMNS_OF_1 = DEAL_1.replace(/^F.*\n/gm, '').replaceAll(': ', '');

function fromBoard(text) {
  const setup = resolveSetup(games.freecell, { rules: { 'auto-play': 'off' } });
  const match = new LiveMatch(games.freecell, { ...setup, positions: [read(text)] });
  dealOn(match);
  return match;
}

function faultIn(text, cells) {
  try {
    read(text, cells);
  } catch (error) {
    if (error instanceof FormatError) return `${error.line}: ${error.message}`;
    throw error;
  }
  return undefined;
}

describe("a solver's board", () => {
  for (const [name, text, tidy = ENDING] of [
    ['as it is written', ENDING],
    ['in lower case', ENDING.toLowerCase()],
    ['with 10 for T', ENDING.replace(/T(?=[CDHS\n])/g, '10')],
    ['with blank lines and tabs', `\n${ENDING.replaceAll('\n', ' \n\n').replaceAll(' ', '\t')}\n`],
    ['with short headings', ENDING.replace('Foundations', 'Founds').replace('Freecells', 'FC')],
    [
      'with blank cells, which close up',
      ENDING.replace('KD - KH -', '    KD  KH'),
      ENDING.replace('KD - KH', 'KD KH -'),
    ],
    ['with columns alone, and 1 for an ace', COLUMNS_OF_1.replaceAll('A', '1'), DEAL_1],
  ]) {
    it(`is read ${name}`, () => expect(read(text)).to.equal(tidy));
  }

  for (const [text, fault, cells] of [
    [ENDING.replace('QS', 'QX'), '4: "QX" is not a card, such as 7H or TC.'],
    [ENDING.replace('QS', 'Q\0S'), '4: "Q?S" is not a card, such as 7H or TC.'],
    [ENDING.replace('JS', 'QS'), '7: QS is here and on line 4.'],
    [ENDING.replace('8H', '7H'), '5: 7H is here and on line 1.'],
    [ENDING.replace('8H', '9H'), '5: 9H is twice on this line.'],
    [ENDING.replace(' JD', ''), '10: The board ends with no JD in it.'],
    [COLUMNS_OF_1.replace(' 9D', ''), '3: This column is short, and the board has no 9D.'],
    [ENDING.replace('S-T', 'S10'), '1: "S10" is not a foundation, such as H-5 or C-0.'],
    [`${ENDING}\n:`, '11: That is a ninth column.'],
    [ENDING.replace(':\n:', ':\n'), '10: The board has 7 columns, not eight.'],
    [ENDING, '2: KH is in cell 3, but this game has 2 cells.', 2],
    [`Founds: H-K C-K D-K S-K${'\n:'.repeat(8)}`, '9: Every card is home already.'],
    [' \n', 'undefined: There is no board in it.'],
  ]) {
    it(`is refused with "${fault}"`, () => expect(faultIn(text, cells)).to.contain(fault));
  }

  it('is read or refused, whatever the damage', () => {
    const random = new SeededRandom(1);
    const damaged = (text) => {
      const at = random.below(text.length);
      return (
        text.slice(0, at) +
        ' \n:-0AHé\0'.charAt(random.below(11)) +
        text.slice(at + random.below(4))
      );
    };
    const texts = Array.from({ length: 300 }, () => damaged(damaged(ENDING)));
    const sound = texts.filter((text) => faultIn(text) === undefined);
    expect(sound.length).to.be.within(1, 100);
    for (const text of sound) expect(fromBoard(text).view(0).piles.deck).to.be.empty;
  });

  it('is laid out with its score', () => {
    const match = fromBoard(ENDING);
    expect([pilesOf(match, 'cells'), match.view(0).scores]).to.eql([['KD', '', 'KH', ''], [35]]);
  });
});

describe("a solver's moves", () => {
  for (const [text, meant] of Object.entries({
    16: 'move 1 6 1',
    '1 6': 'move 1 6',
    '16v3': 'move 1 6 3',
    '16V4': 'move 1 6',
    '2h': 'move 2 h',
    td: 'move 1 h',
  })) {
    it(`read ${text} as ${meant}`, () =>
      expect(fromBoard(ENDING).play(text)[0].text).to.equal(meant));
  }

  it('are refused with the rule, and may have a count in any game', () => {
    expect(refusal(fromBoard(ENDING), '36v2')).to.match(/^8H is covered/);
    const dealt = liveMatch(games.freecell, { rules: { deal: 1 } });
    expect(played(dealt, '5av1').moves[0].text).to.equal('move 5 a');
  });
});

describe('--board, board and export', () => {
  const cwd = scratch();
  const cardtable = (args, input = []) => run(args.split(' '), { cwd, input });
  const withFile = (name, text) => writeFileSync(join(cwd, name), text);

  it('save, resume and replay a game from a board', () => {
    withFile('ending.txt', ENCODINGS['UTF-16 LE'](ENDING));
    cardtable('freecell --board ending.txt --save ending.jsonl', ['n', '16v2', 'q']);
    const { stdout } = cardtable('freecell --save ending.jsonl', ['board', 'q']);
    expect(stdout).to.include(ENDING.replace(' JC TD', '').replace('TH\n:', 'TH\n: JC TD'));
    expect(cardtable('replay ending.jsonl', ['n', 'q']).stdout).to.include(
      'You move JC 10D to column 6.',
    );
    expect(cardtable('export ending.jsonl').stdout).to.equal(`${ENDING}\n`);
    expect(cardtable('export ending.jsonl --moves').stdout).to.equal('16v2\n');
  });

  it('write out the cards that went home by themselves, so that the moves win from the board', () => {
    const { moves } = easyGame('freecell', { rules: { deal: 2 } });
    cardtable('freecell --rule deal=2 --save won.jsonl', ['n', ...moves]);
    const match = fromBoard(cardtable('export won.jsonl').stdout);
    const written = cardtable('export won.jsonl --moves').stdout.trim().split('\n');
    for (const move of written) match.play(move);
    expect([match.winners, written.length > moves.length]).to.eql([[0], true]);
  });

  it('name the file and the line of a fault', () => {
    withFile('bad.txt', ENDING.replace('QS', 'Q\x1b[2J'));
    const { status, stderr } = cardtable('freecell --board bad.txt');
    expect(stderr).to.include('Cannot open bad.txt (line 4).').and.not.include('\x1b');
    expect(status).not.to.equal(0);
  });
});
