import type { Strategy } from '../../../authoring';
import type { Table } from '../table';
import { easy } from './easy';

export const strategy: Strategy<Table> = { easy };
