// This build's `hard` against that of the commit that `--against` names, on the same deals from each
// side. `BESIDE_GAMES` and `BESIDE_DEALS` choose the games and the size of the sample.

import { estimateOf, meanOf } from '../../../src/bots/statistics';
import { THIS_BUILD } from '../builds';
import type { Build } from '../builds';
import type { Row } from '../rows';

const DEALS = Number(process.env.BESIDE_DEALS ?? 300);
const GAMES = process.env.BESIDE_GAMES?.split(',') ?? [
  'thirty-one',
  'crazy-eights',
  'gin-rummy',
  'cribbage',
  'hearts',
  'go-fish',
  'spades',
  'euchre',
  'holdem',
];

/** One round, which each build plays in a match of its own. Returns the scores. */
function playRound(id: string, seed: string, bySeat: (seat: number) => Build): number[] {
  const builds = [bySeat(0), bySeat(1)];
  const players = Math.max(2, THIS_BUILD.library.games[id].seats.min);
  const matches = builds.map(({ library }) =>
    library.createMatch(library.games[id], { seed, players, rounds: 1 }),
  );
  const bots = matches[0].scores.map((_, seat) => {
    const { createBot, games } = bySeat(seat).library;
    return createBot(games[id], 'hard', { seed: `${seed} ${seat}` });
  });
  while (!matches[0].over) {
    const { turn } = matches[0];
    const move = bots[turn].choose(matches[turn % 2].observe(turn));
    for (const match of matches) match.play(move);
  }
  return matches[0].scores;
}

/** This build's points for a seat, less the earlier one's. */
function leadOn(id: string, seed: string, earlier: Build): number {
  const sign = THIS_BUILD.library.games[id].layout.lowScoreWins ? -1 : 1;
  const leads = [0, 1].map((side) => {
    const scores = playRound(id, seed, (seat) => (seat % 2 === side ? THIS_BUILD : earlier));
    return 2 * meanOf(scores.map((score, seat) => (seat % 2 === side ? score : -score)));
  });
  return sign * meanOf(leads);
}

export default function* strengthBeside(earlier?: Build): Iterable<Row> {
  if (earlier === undefined) return yield { name: 'Skipped', measured: 'needs --against COMMIT' };
  for (const id of GAMES) {
    const leads = Array.from({ length: DEALS }, (_, deal) => leadOn(id, `beside ${deal}`, earlier));
    const { mean, error } = estimateOf(leads);
    yield {
      name: `${id}: lead a round, ${DEALS} deals from each side`,
      measured: `${mean.toFixed(3)} ± ${error.toFixed(3)}`,
      target: 'no more than two errors behind',
      ok: mean >= -2 * error,
    };
  }
}
