// The tree search that any game gets for nothing, on Hearts.

import type { Build } from '../builds';
import { cpuSecondsFor, rateRow } from '../rates';
import type { Row } from '../rows';

const BUDGET = 1000;
const DEALS = 200;

/** The first choice of a deal's first trick. */
function firstChoice({ createMatch, games }: Build['library'], seed: number) {
  const match = createMatch(games.hearts, { seed, rules: { pass: 'hold' } });
  while (match.legal().length === 1) match.play(match.legal()[0]);
  return match.observe(match.turn);
}

function simulationsASecond({ library }: Build): number {
  const { createBot, games, treeSearch } = library;
  const strategy = { hard: treeSearch({ budget: BUDGET }) };
  const game = { ...games.hearts, definition: { ...games.hearts.definition, strategy } };
  const choices = Array.from({ length: DEALS }, (_, seed) => firstChoice(library, seed));
  const think = () => choices.map((seen, seed) => createBot(game, 'hard', { seed }).choose(seen));
  return (DEALS * BUDGET) / cpuSecondsFor(think);
}

export default function* search(earlier?: Build): Iterable<Row> {
  yield rateRow('Hearts search, simulations a second', simulationsASecond, earlier);
}
