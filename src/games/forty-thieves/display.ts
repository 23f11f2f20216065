import { columnSpots, counted } from '../../authoring';
import type { Display, Spot } from '../../authoring';
import type { Seen } from './rules';

function topRow(t: Seen): Spot[] {
  return [
    { label: 'Deck', cards: t.deck, style: 'stack', click: 'pick' },
    { label: 'Waste', cards: t.waste, style: 'stack' },
    ...t.home.map((cards): Spot => ({ label: 'Home', cards, style: 'stack' })),
  ];
}

export const display: Display<Seen> = {
  middle: (t) => [topRow(t), columnSpots(t)],
  score: (t) => `${counted(t.scores[0], 'card')} home`,
};
