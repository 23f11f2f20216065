import { createBot, createMatch, games } from '../../../dist';
import type { Row } from '../rows';

const SECONDS_PER_GAME = 6;
/** In milliseconds: on average, and at worst. */
const LIMITS = { normal: [20, 2000], hard: [500, 2000] };
const ROUNDS_IF_ENDLESS = 1000;

/** The milliseconds that a level, in every seat, takes over each move that is not forced. */
function* timesIn(game, level): Iterable<number> {
  for (let seed = 0; ; seed++) {
    const { options } = createMatch(game).view(0);
    const rounds = game.isEndless(options) ? ROUNDS_IF_ENDLESS : undefined;
    const match = createMatch(game, { seed, rounds });
    const bots = match.scores.map((_, seat) => createBot(game, level, { seed: seed * 9 + seat }));
    while (!match.over) {
      const start = performance.now();
      const seen = match.observe(match.turn);
      const move = bots[match.turn].choose(seen);
      if (seen.legal.length > 1) yield performance.now() - start;
      match.play(move);
    }
  }
}

function rowFor(game, level, [onAverage, atWorst]: number[]): Row {
  const end = performance.now() + SECONDS_PER_GAME * 1000;
  let [moves, total, worst] = [0, 0, 0];
  for (const time of timesIn(game, level)) {
    [moves, total, worst] = [moves + 1, total + time, Math.max(worst, time)];
    if (performance.now() > end) break;
  }
  return {
    name: `${game.title}, ${level}: mean and worst move`,
    measured: `${(total / moves).toFixed(2)} ms, ${worst.toFixed(0)} ms, over ${moves} moves`,
    target: `${onAverage} ms, ${atWorst} ms`,
    ok: total / moves <= onAverage && worst <= atWorst,
  };
}

export default function* thinking(): Iterable<Row> {
  for (const game of Object.values(games)) {
    if (game.training().opponent) yield rowFor(game, 'normal', LIMITS.normal);
    yield rowFor(game, 'hard', LIMITS.hard);
  }
}
