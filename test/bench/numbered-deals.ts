// Solves FreeCell's deals from 1 to the number given, and prints the figures as JSON.

import { games } from '../../src';
import { FULL_SEARCH, search } from '../../src/games/freecell/bots/solver';
import { liveMatch } from '../support/matches';

/** Only the cards are kept, so that collecting a thousand matches is not timed. */
function dealt(deal: number) {
  const { table } = liveMatch(games.freecell, { seed: 1, rules: { deal } }).runner;
  const cardsIn = (name: string) => table[name].map((pile) => [...pile]);
  return {
    options: table.options,
    columns: cardsIn('columns'),
    cells: cardsIn('cells'),
    home: cardsIn('home'),
  };
}

const tables = Array.from({ length: Number(process.argv[2]) }, (_, i) => dealt(i + 1));
const start = process.cpuUsage();
const answers = tables.map((table) => search(table as never, FULL_SEARCH));
const { user, system } = process.cpuUsage(start);
const won = answers.filter(({ verdict }) => verdict === 'won');
const moves = won.reduce((sum, { transfers }) => sum + transfers.length, 0) / won.length;
console.log(JSON.stringify({ seconds: (user + system) / 1e6, solved: won.length, moves }));
