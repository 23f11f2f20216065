import { expect } from 'chai';
import fc from 'fast-check';
import { defineGame, defineTable } from '../../src';
import { Runner } from '../../src/engine/run/runner';
import { liveMatch } from '../support/matches';

const gameOf = (count) =>
  defineGame(defineTable({ seats: [1, 9], piles: { heap: 'faceUp' } }), {
    ...{ id: 'toy', title: 'Toy', summary: 'A toy.', instructions: 'Go.' },
    deal: (t) => (t.dealEach(1), t.dealEach(count)),
    commands: { go: { help: 'go', run: (t) => t.endRound() } },
  });

function unwatched(game, players, seed) {
  const runner = new Runner(game, { players, rules: {} });
  runner.startMatch(seed);
  runner.startRound();
  return runner;
}

const stateOf = ({ piles }) => piles.map((pile) => [[...pile], [...pile.toSet()], pile.top]);

describe('the quick ways to move cards', () => {
  it('deal what dealing one at a time does', () => {
    for (const [players, count] of [
      [1, 51],
      [2, 0],
      [3, 7],
      [4, 12],
      [9, 4],
    ]) {
      const game = gameOf(count);
      const [quick, match] = [unwatched(game, players, 1), liveMatch(game, { players, seed: 1 })];
      quick.startRound();
      match.nextRound();
      expect(stateOf(quick.table)).to.eql(stateOf(match.runner.table));
    }
  });

  it('leave no gap that can be seen', () => {
    const game = gameOf(12);
    const steps = fc.array(
      fc.tuple(fc.constantFrom('out', 'out', 'out', 'back', 'top', 'copy'), fc.nat()),
      { maxLength: 20 },
    );
    const after = (method, taken) => {
      let { table } = unwatched(game, 2, 1);
      for (const [step, n] of taken) {
        const { hand, heap } = table;
        const held = [...hand.toSet()];
        if (step === 'out' && hand.size > 0) hand[method](held[n % held.length], heap);
        if (step === 'top' && hand.size > 0) hand.deal(heap);
        if (step === 'back' && heap.size > 0) heap.deal(hand);
        if (step === 'copy') {
          const original = table;
          (table = unwatched(game, 2, 2).table).copyFrom(original);
        }
      }
      return stateOf(table);
    };
    const isSame = (taken) =>
      void expect(after('moveLeavingGap', taken)).to.eql(after('move', taken));
    fc.assert(fc.property(steps, isSame), { seed: 1 });
  });
});
