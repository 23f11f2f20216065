import { followPlans } from '../../../authoring';
import { plannerWith } from './plans';

/** Remembers the deck, and takes the shortest way to turn up a card. */
export const normal = followPlans(() => plannerWith(1, ([line]) => ({ line, positions: 0 })));
