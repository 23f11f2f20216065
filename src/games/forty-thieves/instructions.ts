import type { Table } from './rules';

const BASICS = `
THE AIM
Send all 104 cards of two packs home. Each suit has two piles there, and each pile starts with an
ace and goes up in order to the king. You play alone. This is a hard game: most deals are lost, even
by good players.

THE CARDS
A card is written as its rank and then its suit: C for clubs, D for diamonds, H for hearts and S
for spades. Aces are low, and there are two of every card.

The forty thieves are dealt face up, in ten columns of four. The other 64 cards are the deck, and
those that you turn from it go to the waste.

BUILDING
Cards move one at a time. The last card of a column, or the top card of the waste, may go:

    on a column's last card   if it is one lower and of the same suit
    into an empty column      whatever it is
    home                      if it is the next on either pile of its suit

A card that has gone home stays there.

THE DECK
Type p to turn the next card from the deck. Only the top card of the waste can be played, and the
one beneath it is then free again. You go through the deck only once, but may play on from the waste
after the deck is empty.

MOVING
The columns are 1 to 10, the waste is w, and home is h. Name where the card is, and then where it
goes. On the full screen that is two key presses, or two clicks, and no Enter. Column 10 is the
key 0.

    3 5      move the last card of column 3 to column 5
    w 2      move the waste's card to column 2
    4 h      send the last card of column 4 home
    3        make the obvious move (on the full screen, press 3 twice)
`;

const AUTO_PLAY = `
A card goes home by itself once no other card could need it. Undo takes that back with your move.
`;

const ADVICE = `
SCORING
Your score is the number of cards at home, and 104 wins. The table says when no move can make
progress. Your statistics keep your fewest moves and your best time.

AN EXAMPLE
Column 1 holds only 8H and 7H, column 4 ends in 9H, and column 6 is empty. The two cards cannot move
together, so you move 1 6, then 1 4, and then 6 4. Now two columns are empty.

TIPS
Empty a column as early as you can, and then another. Empty columns are the only way to move a run,
or to reach a card that lies deep.

Fill an empty column with a high card, on which much can be built, or with one that will soon leave.

Do not let aces and other low cards be buried in the waste. High cards can wait there.

Before you build on a card, look at what lies under it. A low card of the same suit will be hard to
get out again.

A hint uses only the cards that you have seen. To learn whether a win can be found, type winnable.
While the deck has cards, that counts as a peek.
`;

export function instructions(options: Table['options']): string {
  return BASICS + (options['auto-play'] ? AUTO_PLAY : '') + ADVICE;
}

export const guide = {
  play:
    'Build the columns down in suit, one card at a time, and send each suit home from its aces. ' +
    'Name a pile and then where it goes; p turns the deck. Try to empty a column.',
};
