import { expect } from 'chai';
import { range } from 'lodash';
import { SeededRandom } from '../../src/cards/random';
import { Inputs, Vocabulary } from '../../src/learn/inputs';
import {
  FIRST_FEATURE,
  Network,
  Optimiser,
  SECOND_HEAD,
  WIDTH,
  Workspace,
  scatterValues,
} from '../../src/learn/network';

const PULL_TO_ZERO = 0.01;

/** Two scores, one by each head, that share a position's features, and a loss that weighs them. */
function example(threads = 1) {
  const space = new Workspace({ megabytes: 2 });
  const network = new Network(space, FIRST_FEATURE + 6);
  const optimiser = new Optimiser(network, threads);
  const inputs = new Inputs(space, new Vocabulary(space), 0);
  scatterValues(network.weights, 0.3, new SeededRandom(1));
  const write = (features) => {
    const start = inputs.next;
    for (const [row, amount] of features) inputs.addAmount(FIRST_FEATURE + row, amount);
    return start;
  };
  const slopes = [0.7, -1.3];
  const forward = () => {
    inputs.clear();
    const start = write([
      [0, 1],
      [1, 0.5],
    ]);
    const position = inputs.sum(network, start);
    const moves = [
      [
        [2, 1],
        [3, -2],
      ],
      [
        [3, 1],
        [4, 1],
      ],
    ];
    const score = (move, i) => inputs.score(network, write(move), position, i * SECOND_HEAD);
    return { position, scores: moves.map(score) };
  };
  const loss = () => {
    const { position, scores } = forward();
    const spread = space.floatsAt(position.units, WIDTH).reduce((sum, unit) => sum + unit ** 2, 0);
    return scores.reduce(
      (sum, { value }, i) => sum + slopes[i] * value,
      (PULL_TO_ZERO * spread) / 2,
    );
  };
  const backward = (gradients) => {
    const { position, scores } = forward();
    scores.forEach((score, i) => gradients.addScore(score, slopes[i]));
    gradients.addShared(position);
  };
  return { space, network, optimiser, loss, backward };
}

describe('the kernels', () => {
  it('give the gradients that finite differences do', () => {
    const { space, network, optimiser, loss, backward } = example();
    const [gradients] = optimiser.byThread;
    backward(gradients);
    const { weights } = network;
    const found = space.floatsAt(gradients.grads, weights.length);
    const [here, step] = [loss(), 1e-3];
    const compared = range(weights.length).flatMap((i) => {
      const weight = weights[i];
      const [down, up] = [-step, step].map(
        (by) => ((weights[i] = weight + by), (loss() - here) / by),
      );
      weights[i] = weight;
      // The two differ where a unit turns on within the step.
      return Math.abs(up - down) < 0.01 ? [[found[i], (up + down) / 2]] : [];
    });
    expect(compared.length).to.be.above(0.99 * weights.length);
    expect(compared.filter(([gradient]) => Math.abs(gradient) > 0.05).length).to.be.above(500);
    for (const [gradient, difference] of compared) expect(gradient).to.be.closeTo(difference, 0.01);
  });

  it("step down the sum of the threads' gradients, and leave alone a row that none touched", () => {
    const [one, two] = [example(1), example(2)];
    const [before, unused] = [one.loss(), [...one.network.row(FIRST_FEATURE + 5)]];
    one.backward(one.optimiser.byThread[0]);
    one.optimiser.step(0.001, 1);
    two.optimiser.byThread.forEach(two.backward);
    two.optimiser.step(0.001, 2);
    expect(one.loss()).to.be.below(before - 0.1);
    expect(two.loss()).to.be.closeTo(one.loss(), 1e-4);
    expect([...one.network.row(FIRST_FEATURE + 5)])
      .to.eql(unused)
      .and.have.length(WIDTH);
  });
});
