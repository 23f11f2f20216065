import { playerWith } from './plans';
import { EAGER } from './solver';

/** Looks a few moves ahead, and so may walk into a dead end. */
export const normal = playerWith([{ weights: EAGER, budget: 100 }]);
