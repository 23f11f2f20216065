import { join, relative } from 'node:path';
import type { Trial } from '../trial';

/** Short, so that much of each game is played before `hard` has learnt its opponent. */
const HANDS_PER_GAME = 200;
const GAMES_PER_CHUNK = 30;

/** Each game is played from every seat, on the same cards. */
function gaining(bots: string[], chunks: number, least = 0): Trial {
  const others = bots.length > 2 ? `${bots.length - 1} ${bots[1]}` : bots[1];
  const hands = (chunks * GAMES_PER_CHUNK * HANDS_PER_GAME).toLocaleString('en-US');
  return {
    name: `${bots[0]} against ${others}, ${hands} hands`,
    flags: `--bots ${bots.map(sourceOf)} --games ${GAMES_PER_CHUNK} --rounds ${HANDS_PER_GAME}`,
    chunks,
    figureIn: ({ bots: [bot] }) => ({
      mean: bot.bigBlindsPer100Hands,
      error: bot.bigBlindsPer100HandsError,
    }),
    unit: ' big blinds per 100 hands',
    target: `${least > 0 ? `${least} or more, and ` : ''}three errors above 0`,
    meets: ({ mean, error }) => mean >= least && mean > 3 * error,
  };
}

const PARTNERS = ['calls', 'all-in', 'least-raise', 'top-pair'];

function sourceOf(bot: string): string {
  return PARTNERS.includes(bot) ? relative('.', join(__dirname, `../holdem/${bot}.ts`)) : bot;
}

export default [
  gaining(['hard', 'easy'], 4, 30),
  ...PARTNERS.map((partner) => gaining(['hard', partner], 1, 30)),
  gaining(['hard', ...new Array(5).fill('normal')], 12),
  gaining(['hard', 'normal'], 4),
  gaining(['normal', 'easy'], 4),
  gaining(['easy', 'random'], 4),
];
