import type { Pace } from '../../store/settings';
import type { Environment } from '../terminal';
import type { Appearance } from './drawing/theme';

export interface Look extends Appearance {
  readonly pace: Pace;
  /** Whether a one-letter command is played as its key is pressed. */
  readonly quick?: boolean;
}

/** The settings, less whatever the environment says that the terminal is not to be sent. */
export function lookOf({ theme, pace, quick, color, ascii }: Look, env: Environment): Look {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || 'UTF-8';
  return {
    theme,
    pace,
    quick,
    color: color && !env.NO_COLOR,
    ascii: ascii || !/utf-?8/i.test(locale),
  };
}
