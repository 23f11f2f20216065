// Poker hand histories, by version 0.0.2 of the PHH standard.

import type { Format } from '../../../authoring';
import type { Table } from '../rules';
import { asShown, layOut } from './position';
import { read } from './read';
import { write } from './write';

export const format: Format<Table> = {
  write,
  layOut,
  histories: { extensions: ['.phh', '.phhs'], signature: /^[ \t]*variant[ \t]*=/im, read, asShown },
};
