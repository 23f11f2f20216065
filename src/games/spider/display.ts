import { KING, columnSpots, counted } from '../../authoring';
import type { Display, Spot } from '../../authoring';
import type { Seen } from './rules';

const SUITS_TO_FINISH = 8;

function topRow(t: Seen): (Spot | null)[] {
  const home = Array.from({ length: SUITS_TO_FINISH }, (_, i): Spot => {
    return { label: 'Home', cards: [...t.home].slice(i * KING, (i + 1) * KING), style: 'stack' };
  });
  return [{ label: 'Deck', cards: t.deck, style: 'stack', click: 'pick' }, null, ...home];
}

export const display: Display<Seen> = {
  middle: (t) => [topRow(t), columnSpots(t)],
  score: (t) => `${counted(t.scores[0], 'card')} home`,
};
