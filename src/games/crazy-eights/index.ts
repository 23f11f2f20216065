import { defineGame, suitName } from '../../authoring';
import { instructions } from './instructions';
import { costOf, rules, table } from './rules';
import { strategy } from './strategy';

export default defineGame(table, {
  id: 'crazy-eights',
  title: 'Crazy Eights',
  summary: 'Match the suit or the rank, and be first to run out of cards.',
  ...rules,
  display: {
    worth: (hand) => `hand worth ${hand.sum(costOf)}`,
    status: (t) => (t.roundOver || t.phase === 'naming' ? '' : `Suit: ${suitName(t.vars.suit)}.`),
    middle: (t) => [
      { label: 'Deck', cards: t.deck, style: 'stack', click: 'pick' },
      { label: 'Discard', cards: t.discard, style: 'stack' },
    ],
  },
  instructions,
  strategy,
});
