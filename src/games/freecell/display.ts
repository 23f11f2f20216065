import { columnSpots, counted } from '../../authoring';
import type { Display, Spot } from '../../authoring';
import type { Seen } from './rules';

function topRow(t: Seen): (Spot | null)[] {
  const cells = t.cells.map((cards, i): Spot | null =>
    i < t.options.cells ? { label: `Cell ${'abcd'[i]}`, cards, style: 'stack' } : null,
  );
  return [...cells, ...t.home.map((cards): Spot => ({ label: 'Home', cards, style: 'stack' }))];
}

export const display: Display<Seen> = {
  middle: (t) => [topRow(t), columnSpots(t)],
  score: (t) => `${counted(t.scores[0], 'card')} home`,
};
