// The CPU time of `odds`, in games whose first seat takes its advice. ODDS_GAMES chooses the games.

import { createBot, createMatch, games } from '../../../dist';
import type { Row } from '../rows';

const GAMES = process.env.ODDS_GAMES?.split(',') ?? Object.keys(games);
const DECISIONS = 12;
const MOST_MILLISECONDS = 1000;

function* timesIn(game): Iterable<number> {
  for (let seed = 0; ; seed++) {
    const match = createMatch(game, { seed, rounds: 1 });
    const bots = match.scores.map((_, seat) => createBot(game, 'easy', { seed: seat }));
    while (!match.over) {
      const [seat, start] = [match.turn, process.cpuUsage()];
      const isAsked = seat === 0 && match.legal().length > 1;
      const move = isAsked ? match.odds(seat)[0].move : bots[seat].choose(match.observe(seat));
      const { user, system } = process.cpuUsage(start);
      if (isAsked) yield (user + system) / 1000;
      match.play(move);
    }
  }
}

export default function* odds(): Iterable<Row> {
  for (const id of GAMES) {
    const times = [];
    for (const time of timesIn(games[id])) if (times.push(time) === DECISIONS) break;
    const mean = times.reduce((sum, time) => sum + time) / times.length;
    const [measured, target] = [`${Math.round(mean)} ms`, `${MOST_MILLISECONDS} ms`];
    yield { name: `${games[id].title}, odds`, measured, target, ok: mean < MOST_MILLISECONDS };
  }
}
