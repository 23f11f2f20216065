// Prints the figures of src/games/cribbage/bots/hard.ts, from deals between two `normal`s.
//   npx esbuild test/bench/fit-cribbage.ts --bundle --platform=node | node

import mean from 'lodash/mean';
import range from 'lodash/range';
import { RANKS, rankOf } from '../../src/cards/card';
import { SeededRandom } from '../../src/cards/random';
import { Runner } from '../../src/engine/run/runner';
import cribbage from '../../src/games/cribbage';
import { normal } from '../../src/games/cribbage/bots/normal';
import { pointsOfShow, showsOf } from '../../src/games/cribbage/rules';

const DEALS = 40_000;
const PASSES = 10;

/** Seat 1 deals. Pegging includes his heels. */
function dealFrom(runner, seed) {
  runner.startMatch(`fit ${seed}`);
  runner.startRound();
  runner.playOut(normal, new SeededRandom(seed), 10);
  const t = runner.table;
  const shows = showsOf(t);
  const points = shows.map(({ cards, isCrib }) => pointsOfShow(cards, t.starter.top, isCrib));
  const pegged = [t.points[0] - points[0], t.points[1] - points[1] - points[2]];
  return { points, pegged, kept: shows.map(({ cards }) => cards.map(rankOf)) };
}

function perThousand(values) {
  const counts = range(30).map((n) => values.filter((value) => value === n).length);
  const shares = counts.map((count) => Math.round((1000 * count) / values.length));
  return shares.slice(0, shares.findLastIndex(Boolean) + 1);
}

/** Least squares, one rank at a time: what holding a card adds to a seat's lead in the play. */
function edges(deals, seat) {
  const leads = deals.map(({ pegged }) => pegged[seat] - pegged[1 - seat]);
  const usual = mean(leads);
  const rows = deals.map(({ kept }, i) => ({ ranks: kept[seat], rest: leads[i] - usual }));
  const fitted = RANKS.map(() => 0);
  for (const rank of range(PASSES).flatMap(() => RANKS)) {
    const copies = rows.map(({ ranks }) => ranks.filter((each) => each === rank).length);
    const step = mean(rows.map(({ rest }, i) => rest * copies[i])) / mean(copies.map((n) => n * n));
    rows.forEach((row, i) => (row.rest -= step * copies[i]));
    fitted[rank - 1] += step;
  }
  return fitted.map((edge) => Number(edge.toFixed(2)));
}

const runner = new Runner(cribbage, { players: 2, rules: { target: 121 } });
const deals = range(DEALS).map((seed) => dealFrom(runner, seed));
const print = (name, figures) => console.log(`${name}: [${figures.join(', ')}]`);
for (const [seat, role] of ['non-dealer', 'dealer'].entries()) {
  print(`${role}, pegging`, perThousand(deals.map(({ pegged }) => pegged[seat])));
  print(`${role}, hand`, perThousand(deals.map(({ points }) => points[seat])));
  print(`${role}, edges`, edges(deals, seat));
}
print('crib', perThousand(deals.map(({ points }) => points[2])));
