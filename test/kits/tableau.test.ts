import { join } from 'node:path';
import { expect } from 'chai';
import {
  DOWN,
  HOME,
  createMatch,
  dealColumns,
  defineGame,
  defineTable,
  games,
  tableau,
} from '../../src';
import { loadGame } from '../../src/catalog/loader';
import { rules as freecell, table as freecellTable } from '../../src/games/freecell/rules';
import { middle } from '../../src/ui/line/describe';
import { useHome } from '../support/home';
import { liveMatch, refusal } from '../support/matches';
import { easyGame, position } from '../support/patience';
import { wander } from '../support/solving';
import { Table } from '../ui/screen/tables';

const meaning = (id, piles, text, rules = {}) =>
  position(id, piles, { 'auto-play': 'off', ...rules }).play(text)[0].text;

describe('a tableau', () => {
  it('reads a move however it is put', () => {
    const piles = { columns: ['9C 7D 6S', '8S', 'KH', 'AH'], waste: '5D' };
    for (const [move, ways] of Object.entries({
      'move 1 2': ['1 2', 'move 1 2 2', '7d 2', '7D on 8S', 'move column 1 to column 2', '7D', '1'],
      'move w 1': ['w 1', 'waste 1', '5♦ 6♠', 'w'],
      'move 4 h': ['4 h', 'AH home', 'ace of hearts', '4'],
    })) {
      for (const way of ways) expect(meaning('klondike', piles, way), way).to.equal(move);
    }
  });

  it('makes the obvious move: home, a card of its suit, any card, a cell, an empty column', () => {
    const obvious = (id, columns, rules = {}) => meaning(id, { columns }, '1', rules);
    expect(obvious('freecell', ['KD AS', '2H'])).to.equal('move 1 h');
    expect(obvious('spider', ['KS 7S', '8H', '8S'], { suits: 2 })).to.equal('move 1 3');
    expect(obvious('freecell', ['KD 7S', 'KH', '8H'])).to.equal('move 1 3');
    expect(obvious('freecell', ['KD 7S'])).to.equal('move 1 a');
    expect(obvious('freecell', ['KD 8H 7S'])).to.equal('move 1 2');
  });

  it('finds nothing obvious in swapping a column for an empty one', () => {
    const match = position('klondike', { columns: ['KS QH'] });
    expect(refusal(match, '1')).to.equal('KS has nowhere better to go.');
    expect(refusal(position('klondike', { columns: ['9S'] }), '1')).to.equal(
      '9S has nowhere to go.',
    );
  });

  it('says the same of a face-down card wherever it lies', () => {
    const match = position('klondike', { columns: ['KS'], under: ['4C'], deck: '4D' });
    expect(['4C 1', '4D 1'].map((text) => refusal(match, text))).to.eql([
      '4C is not there to move.',
      '4D is not there to move.',
    ]);
  });

  it('names what is wrong in a declaration, since game files are not type-checked', () => {
    const table = defineTable({ seats: 1, piles: { columns: ['faceUp', 3] } });
    const sound = { deal() {}, piles: { columns: { name: '1' } }, score: () => 0, goal: 1 };
    const withColumns = (columns) => ({ piles: { columns } });
    for (const [change, complaint] of [
      [{ gaol: 1 }, 'unknown field, "gaol"'],
      [{ score: undefined }, 'a "score" function and a "goal"'],
      [{ piles: { colums: { name: '1' } } }, 'no pile called "colums"'],
      [withColumns({ name: '1', build: DOWN }), 'Did you mean "builds"?'],
      [withColumns({ name: '1', bySuit: true }), 'needs a row of 4'],
      [withColumns({ name: 'A' }), 'a "name" of lower-case letters or digits'],
      [withColumns({ name: '1', builds: () => true }), '{ rule, fits }'],
    ]) {
      expect(() => tableau(table, { ...sound, ...change })).to.throw(complaint);
    }
  });

  it('has a display of its own, with cells and homes above the columns', () => {
    const game = defineGame(freecellTable, { id: 'plain', title: 'Plain', ...freecell });
    const { scene } = new Table(game, { rules: { cells: 2 } }).state();
    const labelsIn = (row) => scene.middle.filter((spot) => spot.row === row).map((s) => s.label);
    expect(labelsIn(0)).to.eql(['Cell a', 'Cell b', 'Home', 'Home', 'Home', 'Home']);
    expect(labelsIn(1)).to.have.length(8);
  });

  it('has a beginner who ends every game, by winning or conceding', () => {
    for (const id of ['klondike', 'freecell', 'spider', 'forty-thieves']) {
      for (const seed of [1, 2, 3]) {
        const { moves, isWon } = easyGame(id, { seed });
        expect(moves.at(-1) === 'concede').to.equal(!isWon);
      }
    }
  });
});

describe("a tableau's list of moves", () => {
  /** The same game, with each argument's `allow` asked about every candidate. */
  function askedInFull({ layout, definition }) {
    const { move } = definition.commands;
    const commands = { ...definition.commands, move: { ...move, arguments: [...move.arguments] } };
    return defineGame({ layout }, { ...definition, commands });
  }

  /** Any cards move together, the room for them varies, cells come and go, and there are jokers. */
  function awkward() {
    const piles = { columns: ['faceUp', 3], cells: ['faceUp', 3], home: ['faceUp', 4] };
    const table = defineTable({ seats: 1, pack: { decks: 2, jokers: 1 }, piles });
    const anyhow = { rule: 'anyhow', fits: () => true };
    const builds = { rule: 'odd on even', fits: (card, onto) => (card + onto) % 2 === 1 };
    const { rules } = tableau(table, {
      deal: (t) => dealColumns(t, [20, 9, 2]),
      piles: {
        columns: { name: '1', starts: 'any', builds, runs: anyhow, longest: (t, to) => to.size },
        cells: { name: 'a', starts: 'any', inUse: (t) => t.columns[0].size % 4 },
        home: { ...HOME, starts: 'any' },
      },
      score: () => 0,
      goal: 1,
    });
    return defineGame(table, { id: 'awkward', title: 'Awkward', ...rules });
  }

  for (const [game, rules] of [
    [games.klondike, { 'auto-play': 'off' }],
    [games.freecell, { cells: 3 }],
    [games.spider, { suits: 2 }],
    [games['forty-thieves'], {}],
    [awkward(), {}],
  ]) {
    it(`is what the rules allow, in their order: ${game.title}`, () => {
      for (const seed of [1, 2, 3]) {
        const both = [game, askedInFull(game)].map((each) => liveMatch(each, { seed, rules }));
        for (let made = 0; made < 50; made++) {
          const [quick, full] = both.map((match) => wander(match, 1, made).legal());
          expect(quick).to.eql(full);
        }
      }
    });
  }
});

describe('a tableau whose cards all go to one place', () => {
  let golf;
  useHome();
  before(async () => (golf = await loadGame(join(__dirname, '../../docs/examples/golf.ts'))));

  // Seed 1 has 7S on the waste, 2C at the end of column 3 and 8H at the end of column 7.
  for (const text of ['7', 'move 7', '7 w', '8h', '8H on 7S', 'column 7 to the waste']) {
    it(`reads "${text}"`, () => {
      const match = createMatch(golf, { seed: 1 });
      match.play(text);
      expect(match.log(0).at(-1)).to.equal('You move 8H to the waste.');
    });
  }

  it('refuses with the rule', () => {
    const match = createMatch(golf, { seed: 1 });
    expect(match.legal()).to.eql(['move 7', 'pick', 'concede']);
    expect(['3', 'w', '7 1', '9s'].map((text) => refusal(match, text))).to.eql([
      "2C can't go on 7S: build one up or one down, in any suit.",
      'No card comes back from the waste.',
      'No card can be moved to column 1.',
      '9S is covered.',
    ]);
  });

  it('is played by one key, and shows only the top of the waste', () => {
    const table = new Table(golf);
    expect(table.state().prompt.take({ kind: 'character', text: '7' })).to.equal('move 7');
    const { scene } = table.play('7').state();
    expect(middle(scene).slice(0, 2)).to.eql([
      'Deck: 16 cards. Waste: 8H (2 cards).',
      'Column 1: 7D QS 10C 6D 9D.',
    ]);
    expect(scene.middle[0].click).to.equal('pick');
  });
});
