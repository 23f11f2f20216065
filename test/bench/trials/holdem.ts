import { entrant, spar } from '../holdem/sparring';
import type { Bout } from '../holdem/sparring';
import { CHANGING_STYLES, HANDS_BEFORE_CHANGE, STYLES } from '../holdem/styles';
import { whole } from '../rows';
import type { Row } from '../rows';
import { withoutStrategy } from '../trial';
import type { Trial } from '../trial';

/** Short, so that much of each game is played before `hard` has learnt its opponent. */
const HANDS = 200;
const UNIT = ' big blinds per 100 hands';

function gaining(one: string, other: string, bout: Omit<Bout, 'seed'>): Row {
  const { players, runs, hands, uncounted = 0 } = bout;
  const { mean, error } = spar(entrant(one), entrant(other), { ...bout, seed: 'strength' });
  const rules = Object.entries(bout.rules ?? {}).map(([name, value]) => `, ${name}=${value}`);
  const counted = whole(players * runs * (hands - uncounted));
  return {
    name: `${one} against ${players - 1} of "${other}", ${counted} hands${rules.join('')}`,
    measured: `${mean.toFixed(0)} ± ${error.toFixed(0)}${UNIT}`,
    target: 'above 0',
    ok: mean > 0,
  };
}

const levels = (): Row[] => [
  gaining('hard', 'normal', { players: 2, runs: 20, hands: HANDS }),
  gaining('hard', 'normal', { players: 6, runs: 6, hands: HANDS }),
  gaining('hard', 'easy', { players: 2, runs: 20, hands: HANDS }),
  gaining('hard', 'easy', { players: 6, runs: 4, hands: HANDS }),
  gaining('hard', 'random', { players: 2, runs: 4, hands: HANDS }),
  gaining('normal', 'easy', { players: 2, runs: 20, hands: HANDS }),
  gaining('normal', 'easy', { players: 2, runs: 10, hands: HANDS, rules: { ante: 1 } }),
  ...[20, 60].map((chips) =>
    gaining('normal', 'random', { players: 2, runs: 10, hands: HANDS, rules: { chips } }),
  ),
  gaining('easy', 'random', { players: 2, runs: 20, hands: HANDS }),
];

const styles = (): Row[] =>
  Object.keys(STYLES).flatMap((style) => [
    gaining('hard', style, { players: 2, runs: 4, hands: HANDS }),
    gaining('hard', style, { players: 6, runs: 3, hands: HANDS / 4 }),
  ]);

const afterChange = { hands: HANDS_BEFORE_CHANGE + HANDS, uncounted: HANDS_BEFORE_CHANGE };
const changes = (): Row[] =>
  Object.keys(CHANGING_STYLES).map((style) =>
    gaining('hard', style, { players: 2, runs: 3, ...afterChange }),
  );

const freeOpponent: Trial = {
  name: 'the free opponent at hard against easy, 12,000 hands',
  file: () => withoutStrategy('holdem'),
  flags: `--bots hard,easy --games 20 --rounds ${HANDS}`,
  chunks: 3,
  figureIn: ({ bots: [bot] }) => ({
    mean: bot.bigBlindsPer100Hands,
    error: bot.bigBlindsPer100HandsError,
  }),
  unit: UNIT,
  target: 'three errors above 0',
  meets: ({ mean, error }) => mean > 3 * error,
};

export default [levels, styles, changes, freeOpponent];
