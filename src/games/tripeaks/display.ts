import { RANKS, listOf, rankOf, rankPlural } from '../../authoring';
import type { Display } from '../../authoring';
import { areNeighbours } from './bots/position';
import type { Seen } from './rules';

function status({ waste, options, roundOver }: Seen): string {
  const ranks = RANKS.filter((rank) => areNeighbours(rank, rankOf(waste.top), options.wrap));
  return roundOver ? '' : `The waste takes ${listOf(ranks.map(rankPlural))}.`;
}

export const display: Display<Seen> = {
  middle: (t) => [
    [{ label: 'Peaks', formation: t.peaks }],
    [
      { label: 'Deck', cards: t.deck, style: 'stack', click: 'pick' },
      { label: 'Waste', cards: t.waste, style: 'stack' },
    ],
  ],
  score: (t) => `${t.scores[0]} of ${t.peaks.length} cards cleared`,
  status,
};
