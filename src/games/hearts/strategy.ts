import type { Strategy } from '../../authoring';
import { easy } from './easy';
import { explain } from './explain';
import { hard } from './hard';
import { normal } from './normal';
import type { Table } from './rules';

export const strategy: Strategy<Table> = { easy, normal, hard, explain };
