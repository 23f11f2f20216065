import { expect } from 'chai';
import fc from 'fast-check';
import { RANKS, SUITS, card, cardOf } from '../../../src';
import { FRENCH } from '../../../src/cards/pack';
import * as describeScene from '../../../src/ui/line/describe';
import { pressed } from '../../../src/ui/screen/input';
import { foldColumn } from '../../../src/ui/screen/tableau/pile';
import { layOut } from '../../support/patience';
import { AuditedGrid, Table, drawWhole, expectSnapshot } from './tables';

const typed = (keys) => [...keys].map((text) => ({ kind: 'character', text }));
const withSymbols = (text) => text.replace(/[CDHS]\b/g, (suit) => '♣♦♥♠'['CDHS'.indexOf(suit)]);

function tableOf(id, piles, rules = {}) {
  const table = new Table(id, { rules });
  layOut(table.match, piles);
  return table;
}

const KING_TO_ACE = 'KS QH JS 10H 9S 8H 7S 6H 5S 4H 3S 2H AS';
const QUEEN_TO_ACE = 'QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S AS';
const BURIED = 'KH QH JH 10H 9H 8H 7H 4C 3D 2C 9D 8C 7D 6C 5D JC 5H 4H 3H 2H KD 7C 6D 5C 10D';

/** Five cards face down and 37 face up, of which the last twelve can move. */
const longestSpider = () =>
  tableOf(
    'spider',
    { under: ['2D 3C 4D 6H 8D'], columns: [`${BURIED} ${QUEEN_TO_ACE}`, 'KC'] },
    { suits: 4 },
  );

describe('a tableau at 80x24', () => {
  it("shows all of Klondike's longest column", () => {
    const under = ['', '', '', '', '', '', '2C 3C 4C 5C 6C 7C'];
    const table = tableOf(
      'klondike',
      { under, columns: under.with(6, KING_TO_ACE), deck: '2D', waste: '3D 10D QD' },
      { draw: 3 },
    );
    expectSnapshot('klondike.longest', table.state());
    for (const name of KING_TO_ACE.split(' '))
      expect(drawWhole(table.state())).to.include(withSymbols(name));
  });

  it("folds FreeCell's longest column", () => {
    const table = tableOf('freecell', {
      columns: [`9D 2C JD 5C 7D 3C ${KING_TO_ACE}`],
      cells: ['4D'],
      home: '2D',
    });
    expectSnapshot('freecell.longest', table.state());
  });

  it('lets every card that can move in a column of 42 be read and chosen', () => {
    const grid = new AuditedGrid();
    const lines = drawWhole(longestSpider().state(), grid).split('\n');
    expectSnapshot('spider.longest', longestSpider().state());
    QUEEN_TO_ACE.split(' ')
      .reverse()
      .forEach((name, i) => {
        const y = lines.findIndex((line) => line.includes(`╭${withSymbols(name)}`));
        const clicked = grid.targets.at(lines[y].indexOf('╭') + 1, y);
        expect(clicked).to.deep.include({ depth: i + 1, place: { from: '1', to: '1' } });
      });
  });

  it('marks the chosen run and where it may go, and lists what is folded away', () => {
    const state = longestSpider().state({ inputs: typed('1') });
    expectSnapshot('spider.chosen', state);
    expect(drawWhole(state)).to.include(withSymbols(BURIED.slice(6)));
  });

  it('takes fewer cards with the Down key', () => {
    const inputs = [...typed('1'), pressed('down'), pressed('down')];
    const { piles } = longestSpider().state({ inputs }).marks;
    expect(piles.chosen.count).to.equal(10);
    expect(piles.targets).not.to.include('2');
  });

  it('shows in a peek the cards that line mode reads out', () => {
    for (const id of ['klondike', 'spider']) {
      const table = new Table(id);
      const screen = drawWhole(table.state({ peeking: true }));
      const told = describeScene.secrets(table.match.scene(0, true));
      const deck = withSymbols(told[0]);
      expect(deck).to.match(/^Deck, from the top: /);
      expect(screen.replace(/\s+/g, ' ')).to.include(deck);
      for (const name of told
        .slice(1)
        .join(' ')
        .match(/(10|\w)[CDHS]\b/g)) {
        expect(screen).to.include(`╭${withSymbols(name)}`);
      }
    }
  });

  it('has full-size cards where there is room', () => {
    expect(drawWhole(new Table('klondike').state(), new AuditedGrid(140, 45))).to.include(
      '╰─────────╯',
    );
  });
});

describe('a folded column', () => {
  const anyCard = fc.constantFrom(
    ...SUITS.flatMap((suit) => RANKS.map((rank) => cardOf(rank, suit))),
  );
  const run = fc
    .tuple(anyCard, fc.integer({ min: 1, max: 13 }))
    .map(([top, length]) => Array.from({ length: Math.min(length, top % 16) }, (_, i) => top - i));

  it('fits its rows, loses no card, and ends with the exposed one', () => {
    const columns = fc.array(run, { minLength: 1, maxLength: 8 }).map((runs) => runs.flat());
    const property = fc.property(
      fc.nat(6),
      columns,
      fc.integer({ min: 4, max: 20 }),
      (down, cards, rows) => {
        const under = new Array(down).fill(card('2C'));
        const strips = foldColumn(under, cards, rows, FRENCH);
        expect(strips.length).to.be.at.most(rows);
        expect(
          strips.flatMap((each) => (each.count ? each.hides : [each.card, ...each.hides])),
        ).to.eql([...under, ...cards]);
        expect(strips.at(-1)).to.include({ card: cards.at(-1), depth: 1 });
      },
    );
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
