// Golf patience, on the tableau kit. Play it with: cardtable play ./golf.ts
import { cardsIn, dealColumns, defineGame, defineTable, rankOf, tableau } from 'cardtable';
import type { Building } from 'cardtable';

const table = defineTable({ seats: 1, piles: { columns: ['faceUp', 7], waste: 'faceUp' } });
type Table = typeof table.type;

const UP_OR_DOWN: Building = {
  rule: 'one up or one down, in any suit',
  fits: (card, onto) => Math.abs(rankOf(card) - rankOf(onto)) === 1,
};

function deal(t: Table): void {
  dealColumns(t, [5, 5, 5, 5, 5, 5, 5]);
  t.deck.deal(t.waste);
}

const { rules } = tableau(table, {
  deal,
  piles: { columns: { name: '1' }, waste: { name: 'w', builds: UP_OR_DOWN, keeps: true } },
  commands: {
    pick: {
      key: 'p',
      help: 'turn the next card from the deck',
      allow: (t, choice) => choice.require(t.deck.size > 0, 'The deck is empty.'),
      run: (t) => t.say('{You} turn{s} up {card}.', t.turn, t.deck.deal(t.waste)),
    },
  },
  score: (t) => 35 - cardsIn(t.columns),
  goal: 35,
});

export default defineGame(table, {
  id: 'golf',
  title: 'Golf',
  summary: 'Clear the columns, a rank up or down at a time.',
  ...rules,
  instructions: `
Clear all seven columns. The last card of a column may go on the waste if it is one rank above or
below the card there, in any suit. Aces are low, and do not go on kings.

Press a column's number to play its card. When nothing fits, type p to turn the next card
from the deck. You go through the deck only once.`,
});
