import { expect } from 'chai';
import { card } from '../../../src/cards/pack';
import { games } from '../../../src/games';
import { pressed } from '../../../src/ui/screen/input';
import { scrolled } from '../../../src/ui/screen/table/narration-log';
import { drawTable } from '../../../src/ui/screen/table/view';
import { AuditedGrid, Table, drawWhole, expectSnapshot } from './tables';

const WIDE_NAME = '山田太郎と長い名前の友達'.repeat(3);
const FOUR_SPLITS = '8C 6D 8D KH 8H 8S 2C 3C 2D 4H 5H 2S AS 3S';

/** For games in which arbitrary moves would end the round too soon, or make nonsense of it. */
const OPENINGS = {
  holdem: 'c, r 8, f, c, c, f, c, k, k, b 12, c'.split(', '),
  pinochle: 'p, b, b 280, p, b, p'.split(', '),
};
/** The moves that are made before a table is shown. */
const DEPTHS = {
  hearts: 30,
  cribbage: 4,
  spades: 22,
  euchre: 10,
  blackjack: 1,
  'gin-rummy': 5,
  'oh-hell': 18,
  pinochle: 22,
};

const midRound = ({ match }) => match.turn === 0 && match.moves.length >= match.setup.players - 1;

function drawn(state, look = {}) {
  const grid = new AuditedGrid(80, 24, look);
  drawTable(grid, state);
  return grid;
}

describe('the table at 80x24', () => {
  for (const id of Object.keys(games)) {
    it(`shows ${id} in the middle of a round and at its end`, () => {
      const table = new Table(id).play(...(OPENINGS[id] ?? []));
      const depth = DEPTHS[id] ?? 0;
      table.playUntil((each) => midRound(each) && each.match.moves.length >= depth);
      expect(table.match.turn).to.equal(0);
      expectSnapshot(`${id}.playing`, table.state());
      expectSnapshot(`${id}.ended`, table.playUntil().state());
    });
  }

  it('seats nine', () => {
    const table = new Table('thirty-one', { players: 9 });
    expectSnapshot('nine-seats.playing', table.state());
    expectSnapshot('nine-seats.ended', table.playUntil().state());
  });

  it('shows four split hands', () => {
    const table = new Table('blackjack', { deck: FOUR_SPLITS });
    table.play('bet 10', 'split', 'split', 'split', 'hit', 'hit');
    expectSnapshot('four-hands.playing', table.state());
    expectSnapshot('four-hands.ended', table.play('stand', 'stand', 'stand', 'stand').state());
  });

  it('shows a hand of 30 cards, and one of 44', () => {
    const table = new Table('crazy-eights').play(...Array(23).fill('pick'));
    expectSnapshot('thirty-cards', table.state());
    drawWhole(table.play(...Array(14).fill('pick')).state({ peeking: true }));
  });

  it('shows a long name in wide characters', () => {
    expectSnapshot('wide-name', new Table('hearts', { name: WIDE_NAME }).state());
  });

  it("shows a game's result together with its last round", () => {
    const table = new Table('gin-rummy', {
      deck: '5H 3H 6H 4H 7H 2C 9C 2D 9D 2S 9S 10C JS 10D QS 10H KS AD 4C 5S KD',
      rules: { target: 10 },
    });
    const notices = [
      { text: 'The dealer wins.', tone: 'result' },
      { text: 'The same cards again: cardtable gin-rummy --seed 1', tone: 'plain' },
    ];
    const state = table.play('hit', 'knock 4C').state({ notices });
    expectSnapshot('game-over', state);
    expect(drawWhole(state)).to.include('The dealer wins.');
  });

  it('finds room for 20 lines of scoring, and scrolls what is longer', () => {
    const ended = new Table('thirty-one').playUntil();
    const logOf = (count) => {
      const lines = Array.from({ length: count }, (_, i) => `Item${i}: 25 points for a round won.`);
      return { lines, fresh: count, latest: count, back: 0 };
    };
    drawWhole(ended.state({ log: logOf(20) }));
    expect(drawn(ended.state({ log: logOf(60) })).text).to.include('PgUp earlier');
    const { text } = drawn(ended.state({ log: scrolled(logOf(60), 55) }));
    expect(text).to.include('Item0:').and.include('PgDn later');
  });

  it('is audited by a check that can fail', () => {
    const state = new Table('thirty-one', { players: 9 }).state();
    expect(() => drawWhole(state, new AuditedGrid(80, 10))).to.throw();
  });
});

describe('every position of a round', () => {
  for (const game of Object.values(games)) {
    it(`of ${game.id} is whole, for each number of seats, at three sizes`, () => {
      for (const players of game.seats.counts) {
        const table = new Table(game, { players, seed: players, name: WIDE_NAME });
        const check = (size, peeking) =>
          drawWhole(table.state({ peeking }), new AuditedGrid(...size));
        const sizes = [
          [80, 24],
          [120, 40],
          [80, 24],
          [160, 50],
        ];
        for (let step = 0; table.match.turn !== undefined; step++) {
          if (step < 10) check(sizes[step % 4], step % 3 === 0);
          const until = table.match.moves.length + 1 + step;
          table.playUntil(({ match }) => match.moves.length >= until);
        }
        sizes.slice(1).forEach((size) => check(size, false));
      }
    });
  }
});

describe('without colour', () => {
  const table = () => new Table('thirty-one', { deck: 'AS 2C 7H 3C 9D 4C KS' }).play('hit');
  const hint = { word: 'discard', cards: [card('7H')] };
  const columnOf = (text, part) =>
    text
      .split('\n')
      .findLast((row) => row.includes(part))
      .indexOf(part);

  it('marks the newest, playable, hinted and selected cards, and whose turn it is', () => {
    const inputs = [pressed('right'), pressed('left')];
    const { text } = drawn(table().state({ hint, inputs }), { color: false });
    const marks = { new: '│K♠', tip: '│7♡', '▲': '│9♢', '•': '│A♠' };
    for (const [mark, face] of Object.entries(marks)) {
      const felt = text.split('\n').slice(0, 19).join('\n');
      expect(columnOf(felt, mark) - columnOf(felt, face), `${mark}\n${text}`).to.be.within(1, 4);
    }
    expect(text).to.include('▶ You');
  });

  it('marks no card as new when the whole hand is', () => {
    const lastCard = ({ match }) => match.turn === 0 && match.view(0).hand.length === 1;
    const scopa = new Table('scopa').playUntil(lastCard);
    scopa.playUntil(({ match }) => match.turn === 0 && match.view(0).hand.length === 3);
    expect(scopa.match.scene(0).newest).to.have.length(3);
    const felt = drawn(scopa.state(), { color: false }).text.split('\n').slice(0, 19);
    expect(felt.join('\n')).not.to.include('new');
  });

  it('sets no colour at all', () => {
    const styles = drawn(table().state(), { color: false })
      .rows.flat()
      .map(({ style }) => style);
    expect(styles.filter(({ fg, bg }) => fg !== undefined || bg !== undefined)).to.be.empty;
  });
});

describe('themes', () => {
  const state = new Table('gin-rummy', { deck: '2C AC 2D AD 2H AH 2S AS' }).state();
  const stylesOfSuits = (theme) => {
    const cells = drawn(state, { theme }).rows.slice(13, 18).flat();
    return [...'♣♦♥♠'].map((suit) => cells.find(({ character }) => character === suit).style);
  };

  it('print two colours of suit, or four', () => {
    const colours = (theme) => new Set(stylesOfSuits(theme).map(({ fg }) => fg)).size;
    expect(['felt', 'terminal', 'four-colour'].map(colours)).to.deep.equal([2, 2, 4]);
  });

  it("rely on the terminal's background only where they use its foreground too", () => {
    for (const theme of ['felt', 'four-colour']) {
      const inked = drawn(state, { theme })
        .rows.flat()
        .filter(({ character }) => character !== ' ');
      const isOwn = ({ style }) => style.fg !== undefined && style.bg !== undefined;
      expect(inked.every(isOwn), theme).to.be.true;
    }
    expect(
      drawn(state)
        .rows.flat()
        .every(({ style }) => style.bg === undefined),
    ).to.be.true;
  });

  it('have an ASCII stand-in for every character that they draw', () => {
    for (const id of Object.keys(games)) {
      const grid = new AuditedGrid(120, 40, { theme: 'felt', ascii: true });
      drawTable(grid, new Table(id).playUntil(midRound).state({ inputs: [pressed('right')] }));
      expect(grid.text.replace('? help', ''))
        .to.match(/^[\n -~]*$/)
        .and.not.match(/\?|\B_\B _/);
    }
  });
});
