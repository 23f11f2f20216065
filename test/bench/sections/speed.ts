// Random play in every game, on one thread, by the CPU time of the whole process.

import { THIS_BUILD } from '../builds';
import type { Build } from '../builds';
import { rateRow } from '../rates';
import type { Row } from '../rows';
import { randomPlay } from '../simulate';

/** Long enough that starting, and the compiler's warming up, are a small part. */
const SECONDS_PER_RUN = 3;
/** Games whose rounds are all much of a length. The others are counted in moves. */
const COUNTED_IN_ROUNDS = ['hearts', 'blackjack'];

/** A short run is mostly warming up, so each estimate is low, and is tried before it is trusted. */
function gamesPerRun(id: string, games = 100): number {
  const { cpuSeconds: seconds } = randomPlay(id, games);
  if (seconds >= SECONDS_PER_RUN) return games;
  return gamesPerRun(id, Math.ceil((1.25 * games * SECONDS_PER_RUN) / seconds));
}

export default function* speed(earlier?: Build): Iterable<Row> {
  for (const { id, title } of Object.values(THIS_BUILD.library.games)) {
    const unit = COUNTED_IN_ROUNDS.includes(id) ? 'rounds' : 'moves';
    const games = gamesPerRun(id);
    const rateOf = (build: Build) => {
      const result = randomPlay(id, games, { build });
      return result[unit] / result.cpuSeconds;
    };
    const comparable = earlier?.library.games[id] ? earlier : undefined;
    yield rateRow(`${title}, ${unit} a second`, rateOf, comparable);
  }
}
