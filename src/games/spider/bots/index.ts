import type { Strategy } from '../../../authoring';
import type { Table } from '../table';
import { easy } from './easy';
import { hard } from './hard';
import { explain } from './hints';
import { normal } from './normal';
import { solve } from './plans';
import { review } from './review';

export const strategy: Strategy<Table> = { easy, normal, hard, solve, explain, review };
