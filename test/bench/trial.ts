// What the opponents' strength is measured by. Each game lists its trials in trials/GAME.ts.

import type { Row } from './rows';
import { variantOf } from './simulate';

export interface Figure {
  mean: number;
  error: number;
}

/** A run of `simulate`, cut into chunks. */
export interface Trial {
  name: string;
  /** The default is the bundled game. */
  file?(): string;
  /** For one chunk. */
  flags: string;
  chunks: number;
  figureIn(result): Figure;
  unit: string;
  target: string;
  meets(figure: Figure): boolean;
}

/** A trial that `simulate` cannot run, such as one against sparring partners. */
export type CustomTrial = () => Row[] | Promise<Row[]>;

const GAMES_PER_CHUNK = 100;
const SLOW_GAMES_PER_CHUNK = 20;

export function winning(bots: string, games: number, least: number, flags = ''): Trial {
  return {
    name: `${bots.split(',').slice(0, 2).join(' against ')}, ${games} games`,
    flags: `--bots ${bots} --games ${GAMES_PER_CHUNK} ${flags}`.trim(),
    chunks: games / GAMES_PER_CHUNK,
    figureIn: ({ bots: [bot] }) => ({ mean: 100 * bot.winRate, error: 100 * bot.winRateError }),
    unit: '% won',
    target: `${least}% or more`,
    meets: ({ mean }) => mean >= least,
  };
}

/** The share of deals that a level wins at a patience. With no `least`, it is only reported. */
export function alone(level: string, rule: string, games: number, least = 0): Trial {
  const trial = winning(level, games, least, `--rule ${rule}`);
  return { ...trial, name: `${level}, ${rule}, ${games} deals`, ...(!least && { target: 'none' }) };
}

/** One level against a table of the level below. */
export function outplaying(
  level: string,
  below: string,
  games: number,
  seats = 2,
  flags = '',
): Trial {
  const bots = [level, ...new Array(seats - 1).fill(below)].join(',');
  const share = 100 / seats;
  return {
    ...winning(bots, games, share, flags),
    target: `two errors above ${share}%`,
    meets: ({ mean, error }) => mean - 2 * error > share,
  };
}

export function ladder(gamesOfHard: number, seats = 2, flags = ''): Trial[] {
  return [
    outplaying('hard', 'normal', gamesOfHard, seats, flags),
    outplaying('normal', 'easy', 2000, seats, flags),
    outplaying('easy', 'random', 400, seats, flags),
  ];
}

/** The game with only its `easy` left, so that `hard` is the free opponent. */
export function withoutStrategy(id: string): string {
  return variantOf(id, '{ easy: game.definition.strategy.easy }');
}

/** Its games are slow, so its chunks are small. */
export function freeOpponentAgainstEasy(id: string, games: number): Trial {
  return {
    ...outplaying('hard', 'easy', games),
    name: `the free opponent at hard against easy, ${games} games`,
    file: () => withoutStrategy(id),
    flags: `--bots hard,easy --games ${SLOW_GAMES_PER_CHUNK}`,
    chunks: games / SLOW_GAMES_PER_CHUNK,
  };
}
