import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { guide, instructions } from './instructions';
import { rules, table } from './rules';

export default defineGame(table, {
  id: 'klondike',
  title: 'Klondike',
  summary: 'The classic solitaire: uncover the cards, and send each suit home.',
  menu: { group: 'Patience', picture: 'KS QH JC 10D' },
  aliases: ['solitaire'],
  ...rules,
  feats: {
    'best score': { best: (t) => (t.options.scoring === 'standard' ? t.scores[0] : undefined) },
    'dollars a Vegas deal': {
      average: (t) => (t.options.scoring === 'vegas' ? t.scores[0] : undefined),
    },
  },
  display,
  instructions,
  guide,
  strategy,
});
