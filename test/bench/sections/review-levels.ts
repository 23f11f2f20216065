// A review must tell good play from bad: the mean cost of a decision falls with each level. All
// levels are asked at the same positions, so that a difference between two is not lost in the deals.

import memoize from 'lodash/memoize';
import { estimateOf, meanOf } from '../../../src/bots/statistics';
import { LEVELS } from '../../../src/engine/define/strategy';
import { dealOn } from '../../../src/engine/match/match';
import { createBot, games } from '../../../src/index';
import { pricingOf } from '../../../src/judge/pricing';
import { decisionsIn, pricesOf } from '../../../src/review/price';
import { replaySteps } from '../../../src/room/replay-steps';
import { playedBy } from '../../support/reviews';
import type { Row } from '../rows';
import { partnerAsBot } from '../sparring';
import { PARTNERS } from '../sparring-partners';

const POSITIONS = Number(process.env.REVIEW_POSITIONS ?? 300);
const GAMES = process.env.REVIEW_GAMES?.split(',') ?? Object.keys(games);
/** Of a long round, so many positions are taken, so that no one deal decides the figure. */
const MOST_OF_A_GAME = 15;
const ROUNDS = { blackjack: 10, holdem: 10, 'rock-scissors-paper': 100 };
/** For Rock-Scissors-Paper, where no throw costs anything unless the dealer has habits. */
const DEALERS = Object.values(PARTNERS);

/** Places in games that `normal` has played: each is a match, and the steps that lead there. */
function* positionsIn(id: string) {
  for (let count = 1; ; count++) {
    const seed = `review ${count}`;
    const others =
      id === 'rock-scissors-paper' ? partnerAsBot(DEALERS[count % DEALERS.length], seed) : 'normal';
    const recorded = playedBy(games[id], 'normal', { seed, rounds: ROUNDS[id] ?? 1 }, { others });
    const steps = recorded.steps.map((step) => ({ ...step, decision: false }));
    const decisions = [...decisionsIn(recorded.dealAgain(), { steps: recorded.steps, seat: 0 })];
    const every = Math.ceil(decisions.length / MOST_OF_A_GAME);
    for (const [index, { step }] of decisions.entries()) {
      if (index % every === count % every) yield { recorded, before: steps.slice(0, step) };
    }
  }
}

/** The whole command that a level gives there. */
function commandOf(level: string, { recorded, before }): string[] {
  const match = replaySteps(recorded.dealAgain(), before);
  const bot = createBot(recorded.game, level, { seed: `${recorded.setup.seed} 0` });
  const moves = [];
  dealOn(match);
  do {
    moves.push(bot.choose(match.observe(0)));
    match.play(moves.at(-1));
  } while (match.isInMidCommand(0));
  return moves;
}

function costOf(moves: string[], { recorded, before }): number {
  const played = { steps: [...before, { seat: 0, moves, decision: true }], seat: 0 };
  const [price] = pricesOf(recorded.dealAgain(), played, pricingOf(recorded.game));
  return price.cost;
}

/** By level, the cost at each position. */
function costsIn(id: string): number[][] {
  const costs = LEVELS.map(() => []);
  for (const position of positionsIn(id)) {
    const priced = memoize((moves) => costOf(moves, position), String);
    LEVELS.forEach((level, i) => costs[i].push(priced(commandOf(level, position))));
    if (costs[0].length === POSITIONS) return costs;
  }
}

export default function* reviewLevels(): Iterable<Row> {
  for (const id of GAMES) {
    const costs = costsIn(id);
    const falls = costs.slice(1).map((own, i) => own.map((cost, at) => costs[i][at] - cost));
    const means = costs.map((each) => meanOf(each).toPrecision(2));
    const steps = falls.map(
      (each) => `${meanOf(each).toPrecision(2)} ± ${estimateOf(each).error.toPrecision(1)}`,
    );
    yield {
      name: `${id}: random, easy, normal, hard`,
      measured: `${means.join(', ')}, falling by ${steps.join(', ')}`,
      target: 'falling',
      ok: falls.every((each) => meanOf(each) > 0),
    };
  }
}
