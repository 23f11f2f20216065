import { followPlans } from '../../../authoring';
import type { Strategy } from '../../../authoring';
import { beginner } from '../rules';
import type { Table } from '../rules';
import { hard } from './hard';
import { explain } from './hints';
import { plannerWith, solve } from './plans';

/** Remembers the deck, and takes the shortest way to turn up a card. */
const normal = followPlans(() => plannerWith(1, ([line]) => ({ line, positions: 0 })));

export const strategy: Strategy<Table> = { easy: beginner, normal, hard, solve, explain };
