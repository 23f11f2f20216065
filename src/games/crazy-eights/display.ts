import { suitName } from '../../authoring';
import type { Display } from '../../authoring';
import { costOf } from './rules';
import type { Seen } from './rules';

export const display: Display<Seen> = {
  worth: (hand) => `hand worth ${hand.sum(costOf)}`,
  status: (t) => (t.roundOver || t.phase === 'naming' ? '' : `Suit: ${suitName(t.vars.suit)}.`),
  middle: (t) => [
    { label: 'Deck', cards: t.deck, style: 'stack', click: 'pick' },
    { label: 'Discard', cards: t.discard, style: 'stack' },
  ],
};
