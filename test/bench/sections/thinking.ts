import { createBot, createMatch, games } from '../../../dist';
import type { Row } from '../rows';

const SECONDS_PER_GAME = 6;
const MOST_ON_AVERAGE = 200;
const MOST_EVER = 1000;
const ROUNDS_IF_ENDLESS = 1000;

/** The milliseconds that `hard`, in every seat, takes over each move that is not forced. */
function* timesIn(game): Iterable<number> {
  for (let seed = 0; ; seed++) {
    const { options } = createMatch(game).view(0);
    const rounds = game.isEndless(options) ? ROUNDS_IF_ENDLESS : undefined;
    const match = createMatch(game, { seed, rounds });
    const bots = match.scores.map((_, seat) => createBot(game, 'hard', { seed: seed * 9 + seat }));
    while (!match.over) {
      const start = performance.now();
      const seen = match.observe(match.turn);
      const move = bots[match.turn].choose(seen);
      if (seen.legal.length > 1) yield performance.now() - start;
      match.play(move);
    }
  }
}

export default function* thinking(): Iterable<Row> {
  for (const game of Object.values(games)) {
    const end = performance.now() + SECONDS_PER_GAME * 1000;
    let [moves, total, worst] = [0, 0, 0];
    for (const time of timesIn(game)) {
      [moves, total, worst] = [moves + 1, total + time, Math.max(worst, time)];
      if (performance.now() > end) break;
    }
    yield {
      name: `${game.title}, hard: mean and worst move`,
      measured: `${(total / moves).toFixed(2)} ms, ${worst.toFixed(0)} ms, over ${moves} moves`,
      target: `${MOST_ON_AVERAGE} ms, ${MOST_EVER} ms`,
      ok: total / moves <= MOST_ON_AVERAGE && worst <= MOST_EVER,
    };
  }
}
