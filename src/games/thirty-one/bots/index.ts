import type { Strategy } from '../../../authoring';
import type { Table } from '../table';
import { easy } from './easy';
import { hard } from './hard';
import { explain } from './hints';
import { normal } from './normal';

export const strategy: Strategy<Table> = {
  easy,
  normal,
  hard,
  explain,
  review: { unit: 'life/lives' },
};
