import { playerWith } from './plans';
import { TIDY } from './solver';

/** Looks a few moves ahead, and so may walk into a dead end. */
export const normal = playerWith([{ weights: TIDY, budget: 100 }]);
