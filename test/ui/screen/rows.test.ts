import { expect } from 'chai';
import { defineGame, defineTable, namePiles } from '../../../src';
import { secrets, standings } from '../../../src/ui/line/describe';
import { AuditedGrid, Table } from './tables';
import { drawTable } from '../../../src/ui/screen/table/view';

const table = defineTable({ seats: [2, 4], piles: { heaps: ['faceUp', 3], crib: 'faceDown' } });
const heaps = namePiles(table, { heaps: '1' });
const crib = (t) => ({ label: 'Crib', cards: t.crib, style: 'stack' });
const columns = (t) =>
  t.heaps.map((cards, i) => ({ label: `Heap ${i + 1}`, cards, style: 'column' }));

/** Hands, several seats and no kit. */
const gameWith = (middle, commands = {}) =>
  defineGame(table, {
    id: 'heaps',
    title: 'Heaps',
    deal(t) {
      t.deck.deal(t.crib, 2);
      t.dealEach(5);
      t.heaps.forEach((heap, i) => t.deck.deal(heap, [20, 3, 0][i]));
    },
    commands: { ...commands, pass: { help: 'pass', run() {} } },
    display: { middle },
  });

const SHIFT = {
  shift: { help: 'shift', arguments: [{ takes: heaps }, { takes: heaps }], run() {} },
};
const TAKE = { take: { help: 'take', takes: heaps, run() {} } };

function drawn(state) {
  const grid = new AuditedGrid();
  drawTable(grid, state);
  expect(grid.faults, grid.text).to.eql([]);
  return grid;
}

describe('a card that may be chosen from the table', () => {
  it('is marked, and lies level with the piles beside it', () => {
    const take = { help: 'take', takes: 'card', from: (t) => t.heaps[1], run() {} };
    const game = gameWith((t) => [crib(t), { label: 'Market', cards: t.heaps[1] }], { take });
    expect(drawn(new Table(game).state()).text).to.match(/•[^]*Crib 2 +Market/);
  });
});

describe('rows and columns in any game', () => {
  const inRows = (t) => [[crib(t), ...columns(t)]];
  const key = (text) => ({ kind: 'character', text });

  it('fit among four seats, with a long column folded', () => {
    const { text } = drawn(new Table(gameWith(inRows, SHIFT), { players: 4 }).state());
    expect(text)
      .to.match(/░\+\d+/)
      .and.include('Robin')
      .and.include('You');
  });

  it('are played by two keys where a command takes two piles, and by one where it takes one', () => {
    const reply = (commands, keys) => {
      const { prompt } = new Table(gameWith(inRows, commands)).state();
      return [...keys].map((each) => prompt.take(key(each))).at(-1);
    };
    expect([reply(SHIFT, '23'), reply(TAKE, '2')]).to.eql(['shift 2 3', 'take 2']);
  });

  it('show all of a face-down stack in a peek, in both modes, in rows or not', () => {
    for (const middle of [inRows, (t) => [crib(t)]]) {
      const peeked = new Table(gameWith(middle), { deck: '2C 9S' });
      const told = secrets(peeked.match.scene(0, true)).find((line) => line.startsWith('Crib'));
      expect(told).to.include('2C').and.include('9S');
      expect(drawn(peeked.state({ peeking: true })).text)
        .to.include('2♣')
        .and.include('9♠');
      expect(drawn(peeked.state()).text).not.to.match(/2♣|9♠/);
    }
  });
});

describe('a game that shows no score', () => {
  it('leaves it out of the standings', () => {
    const display = { score: () => '' };
    const game = defineGame(table, { ...gameWith(undefined).definition, display });
    expect(standings(new Table(game).state().scene)).to.eql(['The dealer: 5 cards.']);
  });
});
