import type { Strategy } from '../../../authoring';
import { worthAt } from '../rules';
import type { Table } from '../rules';
import { easy, worthWith } from './easy';
import { explain } from './hints';

export const strategy: Strategy<Table> = {
  easy,
  explain,
  features: {
    'short of 31': (t) => 31 - (t.hand.size > 3 ? worthWith(t, t.hand.at(3)) : worthAt(t, t.seat)),
  },
  review: { unit: 'life/lives' },
};
