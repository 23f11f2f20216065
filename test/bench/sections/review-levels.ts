// A review must tell good play from bad: the mean cost of a decision falls with each level.

import { meanOf } from '../../../src/bots/statistics';
import { LEVELS } from '../../../src/engine/define/strategy';
import { games } from '../../../src/games';
import { errorOf } from '../../../src/review/verdict';
import { playedBy, reviewOf } from '../../support/reviews';
import type { Row } from '../rows';

const DECISIONS = Number(process.env.REVIEW_DECISIONS ?? 150);
const GAMES = process.env.REVIEW_GAMES?.split(',') ?? Object.keys(games);
/** Of a long round, so many decisions are taken, so that no one deal decides the figure. */
const MOST_OF_A_GAME = 30;
const ROUNDS = { blackjack: 10, holdem: 10, 'rock-scissors-paper': 100 };

function costsAt(id: string, level: string): number[] {
  const costs = [];
  for (let seed = 1; costs.length < DECISIONS; seed++) {
    const options = { seed: `review ${seed}`, rounds: ROUNDS[id] ?? 1 };
    const recorded = playedBy(games[id], level, options, {
      others: id === 'rock-scissors-paper' ? 'easy' : 'normal',
    });
    const own = recorded.steps.filter(({ decision }) => decision).length;
    const every = Math.ceil(own / MOST_OF_A_GAME);
    const { prices } = reviewOf(recorded, undefined, (index) => index % every === seed % every);
    costs.push(...prices.map(({ cost }) => cost));
  }
  return costs;
}

export default function* reviewLevels(): Iterable<Row> {
  for (const id of GAMES) {
    const costs = LEVELS.map((level) => costsAt(id, level));
    const means = costs.map(meanOf);
    const measured = costs
      .map((each, i) => `${means[i].toPrecision(2)} ± ${errorOf(each).toPrecision(1)}`)
      .join(', ');
    const ok = means.every((mean, i) => i === 0 || mean < means[i - 1]);
    yield { name: `${id}: random, easy, normal, hard`, measured, target: 'falling', ok };
  }
}
