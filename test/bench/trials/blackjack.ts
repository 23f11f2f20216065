import { gainOfHard } from '../blackjack-gain';
import type { Trial } from '../trial';

/** The Wizard of Odds' figures in percent: shuffled every round, and with a cut card. */
const HOUSE_EDGES: [string, number, number][] = [
  ['soft17=stand', 0.406, 0.426],
  ['soft17=hit', 0.619, 0.639],
  ['soft17=stand surrender=late', 0.334, 0.354],
  ['soft17=hit surrender=late', 0.531, 0.551],
  ['soft17=hit payout=6:5', 1.978, 1.998],
];

function houseEdge(rules: string, published: number): Trial {
  return {
    name: rules,
    flags: `--bots normal --games 10 --rounds 1000000 ${rules.replace(/\S+/g, '--rule $&')}`,
    chunks: 3,
    figureIn: (result) => ({ mean: 100 * result.houseEdge, error: 100 * result.houseEdgeError }),
    unit: '% house edge',
    target: `within three errors of ${published}%`,
    meets: ({ mean, error }) => Math.abs(mean - published) <= 3 * error,
  };
}

export default [
  ...HOUSE_EDGES.flatMap(([rules, shuffled, cutCard]) => [
    houseEdge(`${rules} penetration=0`, shuffled),
    houseEdge(rules, cutCard),
  ]),
  () => [gainOfHard(6), gainOfHard(1)],
];
