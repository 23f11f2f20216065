import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { cardText, games } from '../../src';
import { exportOf } from '../../src/cli/export';
import { resolveSetup } from '../../src/engine/define/setup';
import { RecordedMatch } from '../../src/room/recorded-match';
import { playOn, startRecorded } from '../support/recorded-matches';
import { run, scratch } from '../support/run';

const handOf = ({ match }, seat) => [...match.runner.table.hands[seat]].map(cardText);
const wordsOf = (text) => text.split(/[\s.,]+/);

function sharedAt(at) {
  const seating = ['Ada', 'Bob', 'Cy', 'Di'].map((name) => ({ kind: 'person', name }));
  const setup = resolveSetup(games.hearts, { seed: 'secret-seed' });
  return RecordedMatch.start(games.hearts, setup, 'easy', { shared: { at, seating } });
}

describe('export', () => {
  for (const game of Object.values(games)) {
    it(`writes ${game.id} out, and its moves`, () => {
      const recorded = playOn(startRecorded(game), 6);
      for (const moves of [false, true])
        expect(exportOf(recorded, { moves }))
          .to.match(/\w/)
          .and.not.match(/undefined|NaN|null/);
    });
  }

  it("shows the others' cards and the seed only once one person's game is over", () => {
    const recorded = startRecorded(games.hearts, { seed: 'secret-seed' });
    const [own, other] = [handOf(recorded, 0), [...handOf(recorded, 2), 'secret-seed']];
    const told = () => wordsOf([false, true].map((moves) => exportOf(recorded, { moves })).join());
    playOn(recorded, 7);
    expect(told()).to.include.members(own);
    expect(told().filter((word) => other.includes(word))).to.eql([]);
    recorded.resign();
    expect(told()).to.include.members(other);
  });

  for (const [at, hidden] of [
    ['network', [1, 2]],
    ['keyboard', [0, 1, 2]],
  ]) {
    it(`keeps the hands of a finished game at a ${at} secret`, () => {
      const recorded = sharedAt(at);
      const secrets = [...hidden.flatMap((seat) => handOf(recorded, seat)), 'secret-seed'];
      playOn(recorded, 5).resign();
      const told = wordsOf([false, true].map((moves) => exportOf(recorded, { moves })).join());
      expect(told.filter((word) => secrets.includes(word))).to.eql([]);
    });
  }

  describe('at the command line', () => {
    const cwd = scratch();
    const GAME = `
      const { FormatError, card, cardText, defineGame, defineTable } = require('cardtable');
      module.exports = defineGame(defineTable({ seats: 1 }), {
        id: 'one', title: 'One', summary: 'One card.', instructions: 'Draw.',
        deal: (t) => t.dealEach(1),
        commands: { draw: { help: 'draw', run: (t) => t.deck.deal(t.hand) }, stop: { help: 'stop', run: (t) => t.endRound() } },
        format: {
          readBoard(text) {
            if (text.split('\\n')[1] !== 'end') throw new FormatError('It has no end.', 2);
            return text.split('\\n')[0];
          },
          layOut: (t, position) => t.deck.move(card(position), t.hand),
          write: ({ steps }) => [...steps()].map(({ t, move }) => move?.text ?? cardText(t.hand.at(0))).join(),
        },
      });`;
    const play = (board) => {
      writeFileSync(join(cwd, 'board.txt'), board);
      const args = ['play', './one.cjs', '--board', 'board.txt', '--save', 'one.jsonl'];
      return run(args, { cwd, input: ['n', 'draw', 'q'] });
    };
    before(() => writeFileSync(join(cwd, 'one.cjs'), GAME));

    it('names the line of a board that is refused', () => {
      const stderr = 'cardtable: Cannot open board.txt (line 2). It has no end.\n';
      expect(play('QH')).to.include({ status: 1, stderr });
    });

    it("plays from a board, keeps it in the save, and prints it in the game's format", () => {
      expect(play('\uFEFFQH\r\nend\r\n').stdout).to.include('Your hand contains: QH');
      const header = JSON.parse(readFileSync(join(cwd, 'one.jsonl'), 'utf8').split('\n')[0]);
      expect(header).to.deep.include({ version: 3, positions: ['QH'], choseDeal: true });
      expect(run(['export', 'one.jsonl'], { cwd }).stdout).to.equal('QH,draw\n');
    });
  });
});
