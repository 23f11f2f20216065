import { expect } from 'chai';
import { range } from 'lodash';
import { SeededRandom } from '../../src/cards/random';
import { Inputs, Vocabulary } from '../../src/learn/inputs';
import {
  HEAD_ROWS,
  Network,
  Optimiser,
  WIDTH,
  Workspace,
  scatterValues,
} from '../../src/learn/network';

/** Two moves that share a position's features, and a loss that weighs their scores. */
function example(threads = 1) {
  const space = new Workspace({ megabytes: 2 });
  const network = new Network(space, HEAD_ROWS + 6);
  const optimiser = new Optimiser(network, threads);
  const inputs = new Inputs(space, new Vocabulary(space), 0);
  scatterValues(network.weights, 0.3, new SeededRandom(1));
  const write = (features) => {
    const start = inputs.next;
    for (const [row, amount] of features) inputs.addRow(HEAD_ROWS + row, amount);
    return { start, end: inputs.next };
  };
  const slopes = [0.7, -1.3];
  const forward = () => {
    inputs.clear();
    const position = write([
      [0, 1],
      [1, 0.5],
    ]);
    const sum = inputs.sum(network, position);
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
    return { position, scores: moves.map((move) => inputs.score(network, write(move).start, sum)) };
  };
  const loss = () => forward().scores.reduce((sum, { value }, i) => sum + slopes[i] * value, 0);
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
    const [before, unused] = [one.loss(), [...one.network.row(HEAD_ROWS + 5)]];
    one.backward(one.optimiser.byThread[0]);
    one.optimiser.step(0.001, 1);
    two.optimiser.byThread.forEach(two.backward);
    two.optimiser.step(0.001, 2);
    expect(one.loss()).to.be.below(before - 0.1);
    expect(two.loss()).to.be.closeTo(one.loss(), 1e-4);
    expect([...one.network.row(HEAD_ROWS + 5)])
      .to.eql(unused)
      .and.have.length(WIDTH);
  });
});
