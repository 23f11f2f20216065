import type { Strategy } from '../../authoring';
import { easy } from './easy';
import { normal } from './normal';
import type { Table } from './rules';

export const strategy: Strategy<Table> = { easy, normal, policy: normal };
