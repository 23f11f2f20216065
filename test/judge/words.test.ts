import { expect } from 'chai';
import { run } from '../support/run';
import { useTerminals } from '../ui/screen/launch';

/** Three fives and a jack to keep, and Robin's crib. */
const CRIBBAGE = ['cribbage', '--deck', '5C AH 5D 3H 5S 7C JH 8S 2C QD 9D KS', '--seed', '1'];

describe('odds and why', () => {
  const { seated } = useTerminals();

  it('print a table in line mode, whose first row is the hint', () => {
    const input = ['n', 'why', 'why d 5C 4C', 't', 'odds', 'why d 5C 5D'];
    const [, , bare, refused, hint, odds, why] = run(CRIBBAGE, { input }).stdout.split(
      /(?:Enter a command:|\(y or n\)\?) /,
    );
    const rows = (text) => text.match(/^discard .*/gm);
    expect(bare).to.include('Name a move after why');
    expect(refused).to.include('4C').and.not.include('best');
    expect(rows(odds)).to.have.length(15);
    expect(hint).to.include(`Hint: ${rows(odds)[0].split(/ +best/)[0]} (5C 5D 5S JH averages`);
    expect(rows(why)[1]).to.match(/^discard 5C 5D +-\d+(\.\d)? points +2C 5S 9D JH averages/);
  });

  it('mark the cards on the full screen', async () => {
    const terminal = await seated([...CRIBBAGE, '--pace', 'instant']);
    await terminal.press('why d 9D 5C\r', /tip +-\d+ [^]*discard 9. 5. +-9/);
  });
});
