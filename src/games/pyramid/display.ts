import type { Display } from '../../authoring';
import type { Seen } from './rules';

export const display: Display<Seen> = {
  middle: (t) => [
    [
      { label: 'Deck', cards: t.deck, style: 'stack', click: 'pick' },
      { label: 'Waste', cards: t.waste, style: 'stack' },
      { label: 'Pyramid', formation: t.pyramid },
    ],
  ],
  score: (t) => `${t.scores[0]} of ${t.pyramid.length} cards cleared`,
  status: ({ vars, options }) =>
    options.passes > 0 ? `Time ${vars.pass} of ${options.passes} through the deck.` : '',
};
