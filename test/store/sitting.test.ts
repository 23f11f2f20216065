import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import fc from 'fast-check';
import { dealOn } from '../../src/engine/match';
import { games } from '../../src/games';
import { SavedGame } from '../../src/store/read-save';
import { enterScratchHome, playOn, saveText, startSitting, stateOf } from '../support/sittings';

const RUNS = { numRuns: 10, seed: 6 };

/** A save does not say whether the next round had been dealt. */
function dealtState(sitting) {
  dealOn(sitting.match);
  return JSON.stringify(stateOf(sitting));
}

describe('a sitting', () => {
  let scratch;
  before(() => (scratch = enterScratchHome()));
  after(() => scratch.leave());

  function reloaded(sitting) {
    const file = join(scratch.folder, 'game.jsonl');
    writeFileSync(file, saveText(sitting));
    return new SavedGame(file).replay(sitting.game);
  }

  for (const game of Object.values(games)) {
    const sittings = fc
      .record({ seed: fc.nat(), players: fc.integer(game.seats), commands: fc.nat(150) })
      .map(({ commands, ...options }) => playOn(startSitting(game, options), commands));

    it(`${game.id}: is the same after saving and loading at any point`, () => {
      const action = fc.oneof(fc.nat(30), fc.constantFrom('undo', 'redo', 'restart', 'resign'));
      const property = fc.property(sittings, fc.array(action, { maxLength: 6 }), (one, actions) => {
        let other = reloaded(one);
        for (const each of actions) {
          const act = (sitting) =>
            typeof each === 'number' ? playOn(sitting, each) : sitting[each]();
          [one, other].forEach(act);
          other = reloaded(other);
          expect(dealtState(other)).to.equal(dealtState(one));
          expect([other.assisted, other.finished]).to.eql([one.assisted, one.finished]);
        }
        expect(dealtState(other)).to.equal(dealtState(one));
      });
      fc.assert(property, RUNS);
    });

    it(`${game.id}: undoes to each decision as it stood, and redoes to where it was`, () => {
      const property = fc.property(sittings, fc.nat(5), (sitting, undos) => {
        const passed = [];
        for (let made = 0; made < 12 && !sitting.finished; made++) {
          const state = dealtState(sitting);
          if (sitting.match.turn === 0) passed.push(state);
          playOn(sitting, 1);
        }
        const end = dealtState(sitting);
        const earlier = passed.reverse().slice(0, undos);
        for (const state of earlier) {
          expect(sitting.undo()).to.equal(true);
          expect(JSON.stringify(stateOf(sitting))).to.equal(state);
        }
        for (const state of [...earlier.slice(0, -1).reverse(), end].slice(0, earlier.length)) {
          expect(sitting.redo()).to.equal(true);
          expect(dealtState(sitting)).to.equal(state);
        }
        expect(sitting.redo()).to.equal(false);
      });
      fc.assert(property, RUNS);
    });
  }

  it('has nothing to undo, redo or restart before a decision, and records no attempt', () => {
    const sitting = playOn(startSitting(games['rock-scissors-paper']), 1);
    expect([sitting.undo(), sitting.redo(), sitting.restart()]).to.eql([false, false, false]);
    expect([sitting.records.length, sitting.assisted]).to.eql([1, false]);
  });

  it('restarts at the first decision, from which redo walks forward', () => {
    const sitting = playOn(startSitting(games['rock-scissors-paper']), 8);
    sitting.restart();
    expect([sitting.steps.length, sitting.match.turn]).to.eql([1, 0]);
    sitting.redo();
    expect([sitting.steps.length, sitting.match.turn]).to.eql([3, 0]);
  });

  it('forgets what could be redone once another move is made', () => {
    const sitting = playOn(startSitting(games['rock-scissors-paper']), 8);
    sitting.undo();
    sitting.play('paper', 'decision');
    expect(sitting.redo()).to.equal(false);
    expect(reloaded(sitting).steps.at(-1).moves).to.eql(['paper']);
  });

  it('keeps a command of several parts as one record, and undoes it whole', () => {
    const sitting = startSitting(games.hearts);
    while (sitting.match.turn !== 0) playOn(sitting, 1);
    const { hand } = sitting.match.view(0);
    sitting.play(`give ${hand.slice(0, 3).join(' ')}`, 'decision');
    expect(sitting.records.at(-1).moves).to.have.length(3);
    sitting.undo();
    expect(sitting.match.view(0).hand).to.eql(hand);
  });

  it('changes nothing for a refused move', () => {
    const sitting = startSitting(games['thirty-one']);
    const before = stateOf(sitting);
    expect(() => sitting.play('discard KS', 'decision')).to.throw("can't discard");
    expect([stateOf(sitting), sitting.records]).to.eql([before, []]);
  });

  it('takes back only the resignation when that is undone', () => {
    const sitting = playOn(startSitting(games['thirty-one']), 4);
    sitting.resign();
    expect(() => sitting.play('hit', 'decision')).to.throw('The game is over.');
    sitting.undo();
    expect([sitting.finished, sitting.steps.length]).to.eql([false, 4]);
  });

  it('is assisted for good by a peek, a hint, an undo or a chosen deal', () => {
    const played = (choseDeal) => playOn(startSitting(games['thirty-one'], {}, choseDeal), 2);
    const helps = [(s) => s.note('peek'), (s) => s.note('hint'), (s) => s.undo() && s.redo()];
    for (const help of helps) {
      const sitting = played(false);
      expect(sitting.assisted).to.equal(false);
      help(sitting);
      expect(reloaded(sitting).assisted).to.equal(true);
    }
    expect(reloaded(played(true)).assisted).to.equal(true);
  });
});
