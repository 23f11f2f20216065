import type { Strategy } from '../../../authoring';
import type { Table } from '../table';
import { easy } from './easy';

/** `normal`, `hard` and the hints are the free opponent's: they show what rules alone give. */
export const strategy: Strategy<Table> = { easy };
