import { expect } from 'chai';
import { middle, ownHand } from '../../../src/ui/line/describe';
import { pressed } from '../../../src/ui/screen/input';
import { drawTable } from '../../../src/ui/screen/table/view';
import { golf, tripeaks } from '../../support/formations';
import { AuditedGrid, Table } from './tables';

const SIZES = [
  [80, 24],
  [116, 24],
  [100, 30],
  [140, 45],
];

function drawn(state, size = [80, 24]) {
  const grid = new AuditedGrid(...size);
  drawTable(grid, state);
  expect(grid.faults, `\n${grid.text}\n`).to.eql([]);
  return grid;
}

function clickOn(name, state, size = undefined) {
  const { text, targets } = drawn(state, size);
  const lines = text.split('\n');
  const y = lines.findIndex((line) => line.includes(name));
  return state.prompt.take(targets.at(lines[y].indexOf(name), y));
}

const symbolOf = (card) => card.replace(/.$/, (suit) => '♣♦♥♠'['CDHS'.indexOf(suit)]);

describe('a formation on the screen', () => {
  const TABLES = {
    Pyramid: () => new Table('pyramid', { seed: 3 }).play('pick'),
    TriPeaks: () => new Table(tripeaks),
    'Golf for six': () => new Table(golf).playUntil(({ match }) => match.moves.length === 61),
    'Golf for four': () => new Table(golf, { players: 4 }).play('hit'),
  };
  for (const [name, make] of Object.entries(TABLES)) {
    it(`shows every face of ${name}, at every size`, () => {
      const table = make();
      const { pyramid, peaks, grid } = table.match.view(0).piles;
      const faces = (pyramid ?? peaks ?? grid).flat(2).filter(Boolean).map(symbolOf);
      expect(faces).not.to.be.empty;
      for (const size of SIZES) {
        const { text } = drawn(table.state(), size);
        expect(
          faces.filter((face) => !text.includes(face)),
          `${size}\n${text}\n`,
        ).to.eql([]);
      }
    });
  }

  it('takes a pair by two clicks, at every size', () => {
    for (const size of SIZES) {
      const state = TABLES.Pyramid().state();
      expect(clickOn('J♣', state, size)).to.equal(undefined);
      expect(clickOn('2♥', state, size)).to.match(/^remove (JC 2H|2H JC)$/);
    }
  });

  it('takes the arrow keys through the cards as they lie', () => {
    const inputs = ['right', 'right', 'right'].map(pressed);
    expect(TABLES.Pyramid().state({ inputs }).prompt.take(pressed('enter'))).to.equal('remove KC');
  });

  it('names a place by a click, by its key or by the arrows', () => {
    const table = new Table(golf, { deck: 'AC 2C 3C 4C 5C 6C 7C KS' }).play('hit');
    expect(clickOn('K♠', table.state())).to.equal('swap 8');
    expect(table.state().prompt.take({ kind: 'character', text: '4' })).to.equal('swap 4');
    const inputs = ['up', 'down', 'right'].map(pressed);
    expect(table.state({ inputs }).prompt.take(pressed('enter'))).to.equal('swap 5');
  });
});

describe('a formation in line mode', () => {
  it('is read row by row, and then what is uncovered', () => {
    const { scene } = new Table('pyramid', { seed: 3 }).play('2H JC', 'KC').state();
    expect(middle(scene).slice(-3)).to.eql([
      '  Row 6: 7C AS QH 8D AC KH.',
      '  Row 7: 2C gap gap gap 8C 6S 6D.',
      '  Uncovered: AS QH 2C 8C 6S 6D.',
    ]);
  });

  it('names the places, and tells their owner which card is face down', () => {
    const { scene } = new Table(golf, { deck: 'AC 2C 3C 4C 5C 6C 7C KS' }).play('hit').state();
    expect(ownHand(scene)[0]).to.include('row 3: 7 is down, 8 is KS (face down), 9 is down');
    expect(middle(scene)).to.include(
      'Robin, Grid: row 1: 3 face down; row 2: 3 face down; row 3: 3 face down.',
    );
  });
});
