import { expect } from 'chai';
import { defineGame, defineTable, games } from '../../../src';
import { cardText } from '../../../src/cards/card';
import { middle } from '../../../src/ui/line/describe';
import { themeOf } from '../../../src/ui/screen/drawing/theme';
import { drawTable } from '../../../src/ui/screen/table/view';
import { AuditedGrid, Table, drawWhole } from './tables';

const SIZES = [80, 100, 116, 120].flatMap((width) =>
  [24, 27, 30, 36, 40].map((height) => [width, height]),
);

function drawn(state, size = [80, 24]) {
  const grid = new AuditedGrid(...size);
  drawTable(grid, state);
  expect(grid.faults, `\n${grid.text}\n`).to.eql([]);
  return grid;
}

/** Rows of one-card piles, any of which may be taken. `shape` gives each row's slots. */
function rowsGame(shape, { style = 'stack', players = 1, label = () => '' } = {}) {
  const count = shape.flat().filter(Boolean).length;
  const table = defineTable({
    seats: players,
    piles: { places: ['faceUp', count], waste: 'faceUp' },
  });
  const rows = (t) => {
    const spots = t.places.map((cards, i) => ({ label: label(i), cards, style }));
    return shape.map((slots) => slots.map((isUsed) => (isUsed ? spots.shift() : null)));
  };
  const stock = (t) => [
    { label: 'Deck', cards: t.deck, style: 'stack' },
    { label: 'Waste pile', cards: t.waste, style: 'stack' },
  ];
  return defineGame(table, {
    id: 'rows',
    title: 'Rows',
    deal(t) {
      t.places.forEach((place) => t.deck.deal(place));
      if (players > 1) t.dealEach(2);
    },
    commands: { take: { help: 'take', takes: 'card', from: (t) => t.places, run() {} } },
    display: { middle: (t) => [...rows(t), stock(t)] },
  });
}

const grid = (rows, columns) => Array(rows).fill(Array(columns).fill(true));
const PYRAMID = Array.from({ length: 7 }, (_, row) =>
  Array.from({ length: 7 + row }, (_, slot) => slot >= 6 - row && (slot + row) % 2 === 0),
);

/** What a click in each cell would mean. */
function clicksOn({ width, height, targets }) {
  const cells = Array.from({ length: width * height }, (_, i) => [
    i % width,
    Math.floor(i / width),
  ]);
  return cells.flatMap(([x, y]) => targets.at(x, y) ?? []);
}

function clickOn(name, state) {
  const { text, targets } = drawn(state);
  const lines = text.split('\n');
  const y = lines.findIndex((line) => line.includes(name));
  return state.prompt.take(targets.at(lines[y].indexOf(name), y));
}

describe('many rows of cards', () => {
  const CASES = {
    'a pyramid of stacks': rowsGame(PYRAMID),
    'a pyramid of fans': rowsGame(PYRAMID, { style: 'fan' }),
    'a pyramid of columns': rowsGame(PYRAMID, { style: 'column' }),
    'a pyramid of names': rowsGame(PYRAMID, { style: 'text' }),
    'a pyramid among four seats': rowsGame(PYRAMID, { players: 4 }),
    'thirteen labelled rows': rowsGame(grid(13, 3), { label: (i) => `Place ${i}` }),
    'twenty-four rows': rowsGame(grid(24, 2)),
  };
  for (const [name, game] of Object.entries(CASES)) {
    it(`in ${name} can each be seen and clicked, at every size`, () => {
      const state = new Table(game).state();
      for (const size of SIZES) {
        const screen = drawn(state, size);
        const clickable = new Set(clicksOn(screen).map(({ id }) => id));
        const isShown = (card) =>
          screen.text.includes(cardText(card).replace(/.$/, (s) => '♣♦♥♠'['CDHS'.indexOf(s)]));
        const lost = state.marks.playable.filter((card) => !isShown(card) || !clickable.has(card));
        expect(state.marks.playable.length).to.be.at.least(28);
        expect(lost.map(cardText), `${size}\n${screen.text}\n`).to.eql([]);
      }
    });
  }

  it('give the command of the card that is clicked', () => {
    const state = new Table(rowsGame(PYRAMID), { deck: '2C 9S' }).state();
    expect(clickOn('9♠', state)).to.equal('take 9S');
  });

  it('have whole labels wherever there is room', () => {
    const state = new Table(rowsGame(PYRAMID)).state();
    for (const size of SIZES) expect(drawn(state, size).text).to.match(/Deck 24 +Waste pile/);
  });

  for (const style of ['stack', 'fan']) {
    it(`are told a row to a line in line mode, as unlabelled ${style}s`, () => {
      const game = rowsGame(PYRAMID.slice(0, 2), { style });
      expect(middle(new Table(game, { deck: '2C KD 8D' }).state().scene)).to.eql([
        'Row 1: 2C.',
        'Row 2: KD 8D.',
        'Deck: 49 cards. Waste pile: empty.',
      ]);
    });
  }
});

describe('a full table of each game', () => {
  it('is whole at every size', () => {
    for (const game of Object.values(games)) {
      const table = new Table(game, { players: game.seats.max });
      const state = table.playUntil(({ match }) => match.moves.length >= 3).state();
      for (const size of SIZES) drawWhole(state, new AuditedGrid(...size));
    }
  });
});

describe('a card on the table that a second command takes', () => {
  const table = defineTable({ seats: 2, piles: { market: ['faceUp', 2] } });
  const game = defineGame(table, {
    id: 'market',
    title: 'Market',
    deal(t) {
      t.market.forEach((pile) => t.deck.deal(pile));
      t.dealEach(2);
    },
    commands: {
      play: { help: 'play', takes: 'card', run() {} },
      buy: { help: 'buy', takes: 'card', from: (t) => t.market, run() {} },
    },
  });

  it('is chosen by a click, as is a card in the hand for the first', () => {
    const replyTo = (name) => clickOn(name, new Table(game, { deck: '2C 9S KD' }).state());
    expect(['9♠', 'K♦'].map(replyTo)).to.eql(['buy 9S', 'play KD']);
  });
});

describe('seats side by side', () => {
  const table = defineTable({ seats: [2, 9] });
  const gameWith = (display) =>
    defineGame(table, {
      id: 'seats',
      title: 'Seats',
      deal: (t) => t.dealEach(2),
      commands: { pass: { help: 'pass', run() {} } },
      display,
    });

  for (const [kind, display] of Object.entries({ without: {}, with: { bet: () => '' } })) {
    it(`have a gap between them ${kind} bets, however long their scores`, () => {
      for (let players = 3; players <= 9; players++) {
        for (let length = 14; length <= 26; length++) {
          const score = () => '='.repeat(length);
          const state = new Table(gameWith({ ...display, score }), { players }).state();
          const screen = new AuditedGrid();
          drawTable(screen, state);
          const touching = new RegExp(`= =|={${length + 1}}|= ?[A-Z]`);
          expect(screen.text).not.to.match(touching, `\n${screen.text}\n`);
        }
      }
    });
  }

  it('have one among nine at poker, when all have folded', () => {
    const { text } = drawn(new Table('holdem', { players: 9 }).play(...'ffffff').state());
    expect(text)
      .to.include('folded')
      .and.not.match(/folded ?\d/);
  });
});

describe('the terminal theme', () => {
  /** As the Web Content Accessibility Guidelines define it, for a colour of the fixed palette. */
  function luminanceOf(colour) {
    const level = (step) => (step === 0 ? 0 : 55 + 40 * step);
    const cube = [36, 6, 1].map((unit) => level(Math.floor((colour - 16) / unit) % 6));
    const [red, green, blue] = (colour < 232 ? cube : Array(3).fill(8 + 10 * (colour - 232))).map(
      (value) => (value === 0 ? 0 : ((value / 255 + 0.055) / 1.055) ** 2.4),
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }

  it('has only fixed colours, with a contrast of 3 on white, black and their near shades', () => {
    const { inks, prints } = themeOf({ theme: 'terminal', color: true, ascii: false });
    const colours = [...Object.values(inks), ...Object.values(prints)].flatMap(
      ({ fg }) => fg ?? [],
    );
    expect(Math.min(...colours)).to.be.at.least(16);
    for (const colour of colours) {
      for (const background of [231, 255, 16, 235]) {
        const [dark, light] = [colour, background].map(luminanceOf).sort();
        expect((light + 0.05) / (dark + 0.05), `${colour} on ${background}`).to.be.above(3);
      }
    }
  });
});
