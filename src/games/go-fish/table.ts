import { defineTable } from '../../authoring';

export const table = defineTable({ seats: [2, 6, 3], piles: { books: 'faceUp each' } });
export type Table = typeof table.type;
export type Seen = typeof table.seen;

export const handSize = (seats: number): number => (seats <= 3 ? 7 : 5);
