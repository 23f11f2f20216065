import { counted } from '../../authoring';
import type { Display } from '../../authoring';
import { REFILLS, pointsOf } from './rules';
import type { Seen } from './rules';

function status(t: Seen): string {
  if (t.roundOver || t.vars.refills < REFILLS) return '';
  return `This is the last deck: ${counted(t.deck.size, 'card')} to pick before nobody scores.`;
}

export const display: Display<Seen> = {
  worth: (hand, t) => `${hand.sum((card) => pointsOf(t, card))} in hand`,
  status,
  middle: (t) => [
    { label: 'Deck', cards: t.deck, style: 'stack', click: 'pick' },
    { label: 'Discard', cards: t.discard, style: 'stack', click: 'hit' },
  ],
};
