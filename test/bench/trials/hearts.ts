import { ladder } from '../trial';
import type { Trial } from '../trial';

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

export default [heartsPoints, ...ladder(400, 4, '--rounds 4')];
