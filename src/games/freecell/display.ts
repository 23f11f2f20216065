import { counted } from '../../authoring';
import type { Display, Spot } from '../../authoring';
import type { Seen } from './table';

function topRow(t: Seen): (Spot | null)[] {
  const cells = t.cells.map((cards, i): Spot | null =>
    i < t.options.cells ? { label: `Cell ${'abcd'[i]}`, cards, style: 'stack' } : null,
  );
  return [...cells, ...t.home.map((cards): Spot => ({ label: 'Home', cards, style: 'stack' }))];
}

function columns(t: Seen): Spot[] {
  return t.columns.map((cards, i) => ({ label: `Column ${i + 1}`, cards, style: 'column' }));
}

export const display: Display<Seen> = {
  middle: (t) => [topRow(t), columns(t)],
  score: (t) => `${counted(t.scores[0], 'card')} home`,
};
