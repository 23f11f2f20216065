// What the opponents' strength is measured by. Each trial is a run of `simulate`, cut into chunks.

import { variantOf } from './simulate';

export interface Figure {
  mean: number;
  error: number;
}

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

const GAMES_PER_CHUNK = 100;

function winning(bots: string, games: number, least: number, flags = ''): Trial {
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

/** One level against a table of the level below. */
function outplaying(level: string, below: string, games: number, seats = 2, flags = ''): Trial {
  const bots = [level, ...new Array(seats - 1).fill(below)].join(',');
  const share = 100 / seats;
  return {
    ...winning(bots, games, share, flags),
    target: `two errors above ${share}%`,
    meets: ({ mean, error }) => mean - 2 * error > share,
  };
}

function ladder(gamesOfHard: number, seats = 2, flags = ''): Trial[] {
  return [
    outplaying('hard', 'normal', gamesOfHard, seats, flags),
    outplaying('normal', 'easy', 2000, seats, flags),
    outplaying('easy', 'random', 400, seats, flags),
  ];
}

/** Four rounds, so that each way of passing is played once. No score can end a game sooner. */
const heartsPoints: Trial = {
  name: 'hard against three easy, 2,000 deals',
  flags: '--bots hard,easy,easy,easy --games 100 --rounds 4',
  chunks: 5,
  figureIn: ({ bots: [bot] }) => ({ mean: bot.meanScore / 4, error: bot.meanScoreError / 4 }),
  unit: ' points a deal',
  target: '4.5 or fewer',
  meets: ({ mean }) => mean <= 4.5,
};

const freeOpponent: Trial = {
  ...winning('normal,random', 200, 80),
  name: 'the free opponent against random, 200 games',
  file: () => variantOf('crazy-eights', 'undefined'),
};

/** The Wizard of Odds' figures in percent: shuffled every round, and with a cut card. */
const HOUSE_EDGES: [string, number, number][] = [
  ['soft17=stand', 0.406, 0.426],
  ['soft17=hit', 0.619, 0.639],
  ['soft17=stand surrender=late', 0.334, 0.354],
  ['soft17=hit surrender=late', 0.531, 0.551],
  ['soft17=hit payout=6:5', 1.978, 1.998],
];

function houseEdge(rules: string, published: number): Trial {
  return {
    name: rules,
    flags: `--bots hard --games 10 --rounds 1000000 ${rules.replace(/\S+/g, '--rule $&')}`,
    chunks: 3,
    figureIn: (result) => ({ mean: 100 * result.houseEdge, error: 100 * result.houseEdgeError }),
    unit: '% house edge',
    target: `within three errors of ${published}%`,
    meets: ({ mean, error }) => Math.abs(mean - published) <= 3 * error,
  };
}

/** By the game's id. */
export const TRIALS: Record<string, Trial[]> = {
  'thirty-one': [winning('hard,easy', 1000, 58), ...ladder(2000)],
  'crazy-eights': [winning('hard,easy', 600, 58), ...ladder(1000), freeOpponent],
  'gin-rummy': [winning('hard,easy', 600, 68), ...ladder(1000)],
  hearts: [heartsPoints, ...ladder(400, 4, '--rounds 4')],
  // Nothing can beat random throws, so the ladder stops at easy.
  'rock-scissors-paper': [outplaying('hard', 'normal', 400), outplaying('normal', 'easy', 400)],
  blackjack: HOUSE_EDGES.flatMap(([rules, shuffled, cutCard]) => [
    houseEdge(`${rules} penetration=0`, shuffled),
    houseEdge(rules, cutCard),
  ]),
};
