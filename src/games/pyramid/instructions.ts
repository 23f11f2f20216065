import { counted } from '../../authoring';
import type { Table } from './rules';

const BASICS = `
THE AIM
Clear away a pyramid of 28 cards, by removing pairs that add up to 13. You play alone, and not every
deal can be won.

THE CARDS
A card is written as its rank and then its suit: C for clubs, D for diamonds, H for hearts and S
for spades. Suits do not matter here. An ace counts 1, a jack 11, a queen 12 and a king 13, so
these are the ranks that go together:

    A and Q      2 and J      3 and 10
    4 and 9      5 and 8      6 and 7      K alone

THE PYRAMID
The pyramid is dealt face up in seven rows, with one card at the top and seven at the bottom. Each
row lies partly on the row above it, so every card above the bottom row is covered by two others.

You may remove only cards that are uncovered. At first those are the bottom seven. Any other is
uncovered once both cards that lay on it have gone, so a card can never pair with one that covers
it.
`;

function deck({ passes, deals }: Table['options']): string {
  const again = passes === 0 ? 'as often as you like' : `${counted(passes, 'time')} in all`;
  const winnable = ' Every deal here can be won, though perhaps only by someone who has peeked.';
  return `
THE DECK
The other 24 cards are the deck. Type p to turn its next card onto the waste. The top card of the
waste is uncovered: it may pair with a card of the pyramid, or go alone if it is a king. The card
beneath it can then be used again.

When the deck is empty, p turns the waste over to make it again, in the same order. You may go
through the deck ${again}.${deals === 'winnable' ? winnable : ''}
`;
}

const PLAYING = `
MOVING
Name the cards, in either order. On the full screen you may instead click them, or find them with
the arrow keys and press Enter on each. A click on the deck turns a card.

    4C 9S      remove the four of clubs and the nine of spades
    4 9        the same, if no other four or nine is uncovered
    KH         remove a king
    p          turn a card from the deck
    concede    give this deal up

SCORING
Your score is the number of cards that have left the pyramid, and 28 wins. Cards that are still in
the deck or the waste do not matter. The table says when no move can make progress, and your
statistics keep your fewest moves and your best time.

AN EXAMPLE
The bottom row starts KD 5S 2H, and the waste shows 8C. You remove KD, and then 5S 8C. Those two
pyramid cards were all that lay on the first card of the row above, so it is now uncovered.

TIPS
Remove a king whenever you can: it is of no use to any other card.

Look up the pyramid before you take a pair. There are only four of each rank, and a nine near the
top will need a four that does not lie above it or beneath it. Save one for it.

Given the choice, pair two cards of the pyramid, and keep the deck's cards for later.

A hint uses only the cards that you have seen. To learn whether the deal can still be won, type
winnable. That looks at the deck, so it counts as a peek.
`;

export function instructions(options: Table['options']): string {
  return BASICS + deck(options) + PLAYING;
}

export const guide = {
  play:
    'Remove two uncovered cards that add up to 13, or a king alone: an ace is 1, a jack 11 and ' +
    'a queen 12. The top card of the waste counts too, and p turns another.',
};
