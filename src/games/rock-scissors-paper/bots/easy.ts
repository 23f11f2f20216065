import { beaterOf } from '../scoring';
import { fromHistory } from './chooser';
import type { Chooser } from './chooser';

/** Beats the opponent's commonest throw so far. */
function counter(): Chooser {
  const counts = [0, 0, 0];
  return {
    add: (_mine, theirs) => void counts[theirs]++,
    choose: () => beaterOf(counts.indexOf(Math.max(...counts))),
  };
}

export const easy = fromHistory(counter);
