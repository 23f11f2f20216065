import { expect } from 'chai';
import { games } from '../../src';
import { situationOf } from '../../src/bots/decision';
import { Guess } from '../../src/bots/guess';
import { SeededRandom } from '../../src/cards/random';
import { resolveSetup } from '../../src/engine/define/setup';
import { LiveMatch } from '../../src/engine/match/live-match';
import { Inputs } from '../../src/learn/inputs';
import { Model } from '../../src/learn/model';
import { Workspace } from '../../src/learn/network';
import { PolicyTable } from '../../src/learn/policy';
import { deal } from '../../src/learn/training/rounds';

class RecordedInputs extends Inputs {
  written = [];

  addAmount(feature, amount) {
    this.written.push(`${feature | 0} ${amount}`);
  }
}

const model = new Model(new Workspace({ megabytes: 3 }));
const inputs = new RecordedInputs(model.space, model.vocabulary, 0);

function inputsOf(table, moves) {
  inputs.clear();
  inputs.written = [];
  table.weigh(model.actor, moves);
  return inputs.written.sort();
}

describe("a policy's inputs", () => {
  for (const game of Object.values(games)) {
    it(`are the same in ${game.title} on the true deal as on any guess at it`, () => {
      const setup = resolveSetup(game, { seed: 'inputs', rounds: 1 });
      const [match, random] = [new LiveMatch(game, setup), new SeededRandom(1)];
      const inTraining = new PolicyTable(new Guess(game, setup), inputs);
      inTraining.world.startMatch(setup.seed);
      deal(inTraining);
      for (let made = 0; made < 60 && match.turn !== undefined; made++) {
        const moves = inTraining.candidates();
        if (made % 4 === 0) {
          const decision = situationOf(game, match.observe(match.turn));
          const inPlay = new PolicyTable(decision.imagine(), inputs);
          inPlay.recollection.load(decision.recalled, decision.seat);
          const expected = inputsOf(inTraining, moves);
          expect(expected.length).to.be.above(moves.length);
          expect(inputsOf(inPlay, moves), `after ${made} moves`).to.eql(expected);
        }
        const lasting = moves.filter(
          (move) => !/concede|fold|knock/.test(match.runner.legal().text(move)),
        );
        const move = lasting[random.below(lasting.length || 1)] ?? moves[0];
        match.make(move);
        inTraining.world.play(move);
      }
    });
  }
});
