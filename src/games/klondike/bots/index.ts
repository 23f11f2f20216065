import type { Strategy } from '../../../authoring';
import { beginner } from '../rules';
import type { Table } from '../rules';
import { hard } from './hard';
import { explain } from './hints';
import { normal, solve } from './normal';

export const strategy: Strategy<Table> = { easy: beginner, normal, hard, solve, explain };
