import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { runReferee } from '../../src/cli/commands/referee';
import { run, scratch } from '../support/run';

const DASHES = '-'.repeat(62);
const TIE = "It's a tie!  Neither wins; neither loses.";
const report = (one, two, verdict) =>
  `\n${DASHES}\nPlayer 1 plays ${one} and Player 2 plays ${two}.\n${verdict}\n${DASHES}\n\n`;
const ROCK_WINS = report('Rock', 'Scissors', 'Player 1 wins! Rock smashes Scissors.');

function judged(contents) {
  const [input, output] = ['in', 'out'].map((name) => join(scratch(), name));
  writeFileSync(input, contents);
  runReferee(input, output);
  return readFileSync(output, 'utf8');
}

/** Runs the program on its default files, with an earlier result in place. */
function referee(prepare) {
  const cwd = scratch();
  writeFileSync(join(cwd, 'proj2.out'), 'earlier');
  prepare(join(cwd, 'proj2.dat'));
  return { ...run(['referee'], { cwd }), out: readFileSync(join(cwd, 'proj2.out'), 'utf8') };
}
const holding = (contents) => (file) => writeFileSync(file, contents);

describe('the referee', () => {
  for (const [letters, ...result] of [
    ['RS', 'Rock', 'Scissors', 'Player 1 wins! Rock smashes Scissors.'],
    ['RP', 'Rock', 'Paper', 'Player 2 wins! Paper covers Rock.'],
    ['rr', 'Rock', 'Rock', TIE],
    ['sp', 'Scissors', 'Paper', 'Player 1 wins! Scissors cuts Paper.'],
    ['Sr', 'Scissors', 'Rock', 'Player 2 wins! Rock smashes Scissors.'],
    ['sS', 'Scissors', 'Scissors', TIE],
    ['PR', 'Paper', 'Rock', 'Player 1 wins! Paper covers Rock.'],
    ['pS', 'Paper', 'Scissors', 'Player 2 wins! Scissors cuts Paper.'],
    ['PP', 'Paper', 'Paper', TIE],
  ]) {
    it(`judges ${letters}`, () => expect(judged(`${letters}\n`)).to.equal(report(...result)));
  }

  it('reads files as people save them', () => {
    const utf16 = (text) => Buffer.from(text, 'utf16le');
    const texts = ['RS', 'RS\r\n', 'RS\r', '\ufeffRS', '\n \n  R S  \n\n', 'R,S', 'r, s', 'R\tS'];
    const encoded = [utf16('\ufeffRS\r\n'), utf16('\ufeffRS').swap16()];
    for (const contents of [...texts, ...encoded]) expect(judged(contents)).to.equal(ROCK_WINS);
  });

  it('warns of further lines', () => {
    expect(referee(holding('RS\nPP\n'))).to.deep.equal({
      status: 0,
      stdout: '',
      stderr: 'Warning: ignored 1 further line in proj2.dat.\n',
      out: ROCK_WINS,
    });
  });

  for (const [what, prepare, cause] of [
    ['a missing file', () => {}, /no such file|does not exist/i],
    ['a folder', mkdirSync, /folder/],
    ['an empty file', holding(' \n'), /is empty/],
    ['another letter', holding('RX'), /"X", which is not a throw/],
    ['a control code', holding('R\u001bS'), /U\+001B/],
    ['one throw', holding('R\nS'), /has 1 throw/],
    ['three throws', holding('RSP'), /has 3 throws/],
    ['a file over 1 MB', holding(`RS${' '.repeat(2 ** 20)}`), /1 MB/],
  ]) {
    it(`refuses ${what}, and leaves the old result`, () => {
      const { status, stderr, out } = referee(prepare);
      expect([status, out]).to.deep.equal([1, 'earlier']);
      expect(stderr)
        .to.include('proj2.dat')
        .and.match(cause)
        .and.not.match(/\n\s+at /);
    });
  }

  it('will not write over its input', () => {
    const cwd = scratch();
    expect(run(['referee', 'a', './a'], { cwd }).status).to.equal(2);
    expect(existsSync(join(cwd, 'a'))).to.equal(false);
  });
});
