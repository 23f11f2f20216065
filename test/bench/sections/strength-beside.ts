// One level of this build against the same level of the commit that `--against` names, on the same deals
// from each side. The variables that start with BESIDE_ are in docs/performance.md.

import { range } from 'lodash';
import { estimateOf, meanOf } from '../../../src/bots/statistics';
import { THIS_BUILD } from '../builds';
import type { Build } from '../builds';
import type { Row } from '../rows';

const { BESIDE_LEVEL: LEVEL = 'hard', BESIDE_PARTNER, BESIDE_RULE, ...env } = process.env;
const DEALS = Number(env.BESIDE_DEALS ?? 300);
const [BUDGET, PLAYERS] = [env.BESIDE_BUDGET, env.BESIDE_PLAYERS].map(
  (text) => Number(text) || undefined,
);
const RULES = BESIDE_RULE ? Object.fromEntries([BESIDE_RULE.split('=')]) : {};
const GAMES = env.BESIDE_GAMES?.split(',') ?? [
  ...['thirty-one', 'crazy-eights', 'gin-rummy', 'cribbage', 'hearts'],
  ...['go-fish', 'spades', 'euchre', 'holdem'],
];

/** One round, which each build plays in a match of its own. Returns what it was worth to each seat. */
function playRound(id: string, setup, builds: Build[], bySeat: Build[]): number[] {
  const matches = builds.map(({ library }) => library.createMatch(library.games[id], setup));
  const [match, game] = [matches[0], THIS_BUILD.library.games[id]];
  const bots = bySeat.map((build, seed) => {
    const budget = build === THIS_BUILD ? BUDGET : undefined;
    return build.library.createBot(build.library.games[id], LEVEL as never, { seed, budget });
  });
  while (!match.over) {
    const { turn } = match;
    const move = bots[turn].choose(matches[builds.indexOf(bySeat[turn])].observe(turn));
    for (const each of matches) each.play(move);
  }
  const { points, lasting, options } = match.view(0);
  const bags = (seat) => (options.bags ? 10 * lasting.bags[seat] : 0);
  return points.map((each, seat) => (game.layout.lowScoreWins ? -each : each) - bags(seat));
}

/** This build has every other seat or, of an odd number or beside a partner, one. */
function leadOn(id: string, seed: string, earlier: Build): number {
  const players = PLAYERS ?? THIS_BUILD.library.games[id].seats.initial;
  const [seats, sides] = [range(players), BESIDE_PARTNER || players % 2 === 1 ? players : 2];
  const leads = range(sides).map((side) => {
    const bySeat = seats.map((seat) => (seat % sides === side ? THIS_BUILD : earlier));
    const setup = { seed, players, rules: RULES, rounds: 1 };
    const worths = playRound(id, setup, [THIS_BUILD, earlier], bySeat);
    const isOurs = (seat) => (BESIDE_PARTNER ? (seat - side) % 2 === 0 : seat % sides === side);
    const mean = (ours) => meanOf(worths.filter((_, seat) => isOurs(seat) === ours));
    return mean(true) - mean(false);
  });
  return meanOf(leads);
}

export default function* strengthBeside(earlier?: Build): Iterable<Row> {
  if (earlier === undefined) return yield { name: 'Skipped', measured: 'needs --against COMMIT' };
  for (const id of GAMES) {
    const { mean, error } = estimateOf(range(DEALS).map((n) => leadOn(id, `final ${n}`, earlier)));
    yield {
      name: `${id}, ${LEVEL}: lead a round, ${DEALS} deals from each side`,
      measured: `${mean.toFixed(3)} ± ${error.toFixed(3)}`,
      target: 'no more than two errors behind',
      ok: mean >= -2 * error,
    };
  }
}
