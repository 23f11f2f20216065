// Prints the rows of the `patience` section, each as a line of JSON. Times are CPU time on one thread.

import { createBot, games } from '../../src';
import { FULL_SEARCH, search } from '../../src/games/freecell/bots/solver';
import { layoutOf } from '../../src/games/klondike/bots/normal';
import { Position } from '../../src/games/klondike/bots/position';
import { decide } from '../../src/games/klondike/bots/solver';
import { liveMatch } from '../support/matches';
import { isWon, wander } from '../support/solving';
import { peakMegabytesOf } from './peak-memory';
import { whole } from './rows';
import type { Row } from './rows';

const LOST_DEALS = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948];
/** Blake and Gent's share of deals that can be won drawing three. */
const WINNABLE = 81.945;

const upTo = (last: number) => Array.from({ length: last }, (_, i) => i + 1);
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

function timed<Result>(work: () => Result): Result & { ms: number } {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { ...result, ms: (user + system) / 1000 };
}

const numbered = (deal: number, rules = {}) =>
  liveMatch(games.freecell, { seed: 1, rules: { deal, ...rules } });

function solveNumbered(deal: number) {
  const { table } = numbered(deal).runner;
  const { verdict, positions, ms } = timed(() => search(table as never, FULL_SEARCH));
  return { deal, verdict, positions, ms };
}

function* freecellSearch(): Iterable<Row> {
  const results = upTo(32_000).map(solveNumbered);
  const seconds = sum(results.map(({ ms }) => ms)) / 1000;
  const unsolved = results.filter(({ verdict }) => verdict !== 'won').map(({ deal }) => deal);
  const most = Math.max(...results.map(({ positions }) => positions));
  yield {
    name: 'FreeCell 1 to 32,000: not solved',
    measured: `${unsolved}; ${seconds.toFixed(0)} s, at most ${whole(most)} positions`,
    target: '11982',
    ok: String(unsolved) === '11982',
  };
  const proved = LOST_DEALS.map(solveNumbered).filter(({ verdict }) => verdict === 'lost').length;
  yield {
    name: 'FreeCell: known losses proved',
    measured: `${proved}`,
    target: '8',
    ok: proved === 8,
  };
}

/** Every move home is counted, so auto-play is off. */
function* freecellHints(): Iterable<Row> {
  const lengths = upTo(1000).flatMap((deal) => {
    const match = numbered(deal, { 'auto-play': false });
    const bot = createBot(games.freecell, 'hard', { seed: 'hint' });
    while (!match.over) match.play(bot.choose(match.observe(0)));
    return isWon(match) ? [match.moves.length] : [];
  });
  const mean = sum(lengths) / lengths.length;
  yield {
    name: 'FreeCell 1 to 1,000: won by following hints',
    measured: `${lengths.length}, in ${mean.toFixed(1)} moves, at most ${Math.max(...lengths)}`,
    target: 'all, in under 110',
    ok: lengths.length === 1000 && mean < 110,
  };
}

function* klondikeSearch(): Iterable<Row> {
  const results = upTo(1000).map((seed) => {
    const { table } = liveMatch(games.klondike, { seed, rules: { draw: '3' } }).runner;
    return timed(() => decide(new Position(layoutOf(table as never))));
  });
  const share = (test) => (100 * results.filter(test).length) / results.length;
  const error = (percent: number) => Math.sqrt((percent * (100 - percent)) / results.length);
  const inTime = share(({ verdict, ms }) => verdict !== 'unknown' && ms <= 1000);
  const [won, lost] = ['won', 'lost'].map((each) => share(({ verdict }) => verdict === each));
  yield {
    name: 'Klondike, draw three: decided within a second',
    measured: `${inTime.toFixed(1)} ± ${error(inTime).toFixed(1)}%`,
    target: '95%',
    ok: inTime >= 95,
  };
  yield {
    name: 'Klondike, draw three: can be won',
    measured: `${won.toFixed(1)}% to ${(100 - lost).toFixed(1)}%, ± ${error(won).toFixed(1)}`,
    target: `${WINNABLE}% within two errors`,
    ok: won - 2 * error(won) <= WINNABLE && WINNABLE <= 100 - lost + 2 * error(won),
  };
}

function* winnableDeals(): Iterable<Row> {
  for (const [draw, passes] of [
    ['1', 0],
    ['3', 0],
    ['1', 1],
    ['3', 1],
  ]) {
    const rules = { draw, passes, deals: 'winnable' };
    const times = upTo(100).map(
      (seed) => timed(() => liveMatch(games.klondike, { seed, rules })).ms,
    );
    yield spread(`A winnable deal, draw=${draw} passes=${passes}`, times, Infinity, 1000);
  }
}

/** The dearest kind of hint: from a bot with no notes, after a player has gone their own way. */
function* hints(): Iterable<Row> {
  const tables = { freecell: {}, klondike: { draw: '3' }, spider: { suits: '2' } };
  for (const [id, rules] of Object.entries(tables)) {
    const times = upTo(100).flatMap((seed) => {
      const match = liveMatch(games[id], { seed, rules });
      const normal = createBot(games[id], 'normal', { seed });
      while (!match.over && match.moves.length < seed % 40)
        match.play(normal.choose(match.observe(0)));
      if (wander(match, seed % 13, seed).over) return [];
      return timed(() => ({ move: createBot(games[id], 'hard').choose(match.observe(0)) })).ms;
    });
    yield spread(`${games[id].title}: a hint with no notes`, times, 200, 2000);
  }
  const megabytes = peakMegabytesOf(process.pid);
  yield {
    name: 'Peak memory, over all of these',
    measured: `${whole(megabytes)} MB`,
    target: '300 MB',
    ok: megabytes < 300,
  };
}

function spread(name: string, times: number[], mostOnAverage: number, mostEver: number): Row {
  const [mean, worst] = [sum(times) / times.length, Math.max(...times)];
  return {
    name,
    measured: `mean ${whole(mean)} ms, worst ${whole(worst)} ms, of ${times.length}`,
    target: `${mostOnAverage < Infinity ? `${mostOnAverage} ms, ` : 'worst '}${mostEver} ms`,
    ok: mean <= mostOnAverage && worst <= mostEver,
  };
}

for (const rows of [freecellHints, freecellSearch, hints, klondikeSearch, winnableDeals]) {
  for (const row of rows()) console.log(JSON.stringify(row));
}
