import { pipsOf } from '../../authoring';
import type { Card } from '../../authoring';
import { EIGHTS } from './table';

export const costOf = (card: Card): number => (EIGHTS.has(card) ? 50 : pipsOf(card));
