import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import fc from 'fast-check';
import { dealOn } from '../../src/engine/match/match';
import { games } from '../../src/games';
import { SavedGame } from '../../src/store/read-save';
import {
  enterScratchHome,
  playOn,
  saveText,
  startRecorded,
  stateOf,
} from '../support/recorded-matches';

const RUNS = { numRuns: 10, seed: 6 };

/** A save does not say whether the next round had been dealt. */
function dealtState(recorded) {
  dealOn(recorded.match);
  return JSON.stringify(stateOf(recorded));
}

describe('a recorded match', () => {
  let scratch;
  before(() => (scratch = enterScratchHome()));
  after(() => scratch.leave());

  function reloaded(recorded) {
    const file = join(scratch.folder, 'game.jsonl');
    writeFileSync(file, saveText(recorded));
    return new SavedGame(file).replay(recorded.game);
  }

  for (const game of Object.values(games)) {
    const recordings = fc
      .record({
        seed: fc.nat(),
        players: fc.constantFrom(...game.seats.counts),
        commands: fc.nat(150),
      })
      .map(({ commands, ...options }) => playOn(startRecorded(game, options), commands));

    it(`${game.id}: is the same after saving and loading at any point`, () => {
      const action = fc.oneof(fc.nat(30), fc.constantFrom('undo', 'redo', 'restart', 'resign'));
      const property = fc.property(
        recordings,
        fc.array(action, { maxLength: 6 }),
        (one, actions) => {
          let other = reloaded(one);
          for (const each of actions) {
            const act = (recorded) =>
              typeof each === 'number' ? playOn(recorded, each) : recorded[each]();
            [one, other].forEach(act);
            other = reloaded(other);
            expect(dealtState(other)).to.equal(dealtState(one));
            expect([other.assisted, other.finished]).to.eql([one.assisted, one.finished]);
          }
          expect(dealtState(other)).to.equal(dealtState(one));
        },
      );
      fc.assert(property, RUNS);
    });

    it(`${game.id}: undoes to each decision as it stood, and redoes to where it was`, () => {
      const property = fc.property(recordings, fc.nat(5), (recorded, undos) => {
        const passed = [];
        for (let made = 0; made < 12 && !recorded.finished; made++) {
          const state = dealtState(recorded);
          if (recorded.match.turn === 0) passed.push(state);
          playOn(recorded, 1);
        }
        const end = dealtState(recorded);
        const earlier = passed.reverse().slice(0, undos);
        for (const state of earlier) {
          expect(recorded.undo()).to.equal(true);
          expect(JSON.stringify(stateOf(recorded))).to.equal(state);
        }
        for (const state of [...earlier.slice(0, -1).reverse(), end].slice(0, earlier.length)) {
          expect(recorded.redo()).to.equal(true);
          expect(dealtState(recorded)).to.equal(state);
        }
        expect(recorded.redo()).to.equal(false);
      });
      fc.assert(property, RUNS);
    });
  }

  it('has nothing to undo, redo or restart before a decision, and records no attempt', () => {
    const recorded = playOn(startRecorded(games['rock-scissors-paper']), 1);
    expect([recorded.undo(), recorded.redo(), recorded.restart()]).to.eql([false, false, false]);
    expect([recorded.records.length, recorded.assisted]).to.eql([1, false]);
  });

  it('restarts at the first decision, from which redo walks forward', () => {
    const recorded = playOn(startRecorded(games['rock-scissors-paper']), 8);
    recorded.restart();
    expect([recorded.steps.length, recorded.match.turn]).to.eql([1, 0]);
    recorded.redo();
    expect([recorded.steps.length, recorded.match.turn]).to.eql([3, 0]);
  });

  it('forgets what could be redone once another move is made', () => {
    const recorded = playOn(startRecorded(games['rock-scissors-paper']), 8);
    recorded.undo();
    recorded.play('paper', 'decision');
    expect(recorded.redo()).to.equal(false);
    expect(reloaded(recorded).steps.at(-1).moves).to.eql(['paper']);
  });

  it('keeps a command of several parts as one record, and undoes it whole', () => {
    const recorded = startRecorded(games.hearts);
    while (recorded.match.turn !== 0) playOn(recorded, 1);
    const { hand } = recorded.match.view(0);
    recorded.play(`give ${hand.slice(0, 3).join(' ')}`, 'decision');
    expect(recorded.records.at(-1).moves).to.have.length(3);
    recorded.undo();
    expect(recorded.match.view(0).hand).to.eql(hand);
  });

  it('changes nothing for a refused move', () => {
    const recorded = startRecorded(games['thirty-one']);
    const before = stateOf(recorded);
    expect(() => recorded.play('discard KS', 'decision')).to.throw("can't discard");
    expect([stateOf(recorded), recorded.records]).to.eql([before, []]);
  });

  it('takes back only the resignation when that is undone', () => {
    const recorded = playOn(startRecorded(games['thirty-one']), 4);
    recorded.resign();
    expect(() => recorded.play('hit', 'decision')).to.throw('The game is over.');
    recorded.undo();
    expect([recorded.finished, recorded.steps.length]).to.eql([false, 4]);
  });

  it('is assisted for good by a peek, a hint, an undo or a chosen deal', () => {
    const played = (choseDeal) => playOn(startRecorded(games['thirty-one'], {}, choseDeal), 2);
    const helps = [(s) => s.note('peek'), (s) => s.note('hint'), (s) => s.undo() && s.redo()];
    for (const help of helps) {
      const recorded = played(false);
      expect(recorded.assisted).to.equal(false);
      help(recorded);
      expect(reloaded(recorded).assisted).to.equal(true);
    }
    expect(reloaded(played(true)).assisted).to.equal(true);
  });
});
