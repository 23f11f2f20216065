import { join, relative } from 'node:path';
import { withoutStrategy } from '../trial';
import type { Trial } from '../trial';

/** Short, so that much of each game is played before `hard` has learnt its opponent. */
const HANDS_PER_GAME = 200;
/** Each is a run of hands, played once from every seat. */
const DEALS_PER_CHUNK = 10;

function gaining(bots: string[], chunks: number, least = 0): Trial {
  const others = bots.length > 2 ? `${bots.length - 1} ${bots[1]}` : bots[1];
  const games = DEALS_PER_CHUNK * bots.length;
  const hands = (chunks * games * HANDS_PER_GAME).toLocaleString('en-US');
  return {
    name: `${bots[0]} against ${others}, ${hands} hands`,
    flags: `--bots ${bots.map(sourceOf)} --games ${games} --rounds ${HANDS_PER_GAME}`,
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

const freeOpponent: Trial = {
  ...gaining(['hard', 'easy'], 3),
  name: 'the free opponent at hard against easy, 12,000 hands',
  file: () => withoutStrategy('holdem'),
};

export default [
  gaining(['hard', 'easy'], 4, 30),
  ...PARTNERS.map((partner) => gaining(['hard', partner], 1, 30)),
  gaining(['hard', ...new Array(5).fill('normal')], 4),
  gaining(['hard', 'normal'], 4),
  gaining(['normal', 'easy'], 5),
  gaining(['easy', 'random'], 5),
  freeOpponent,
];
