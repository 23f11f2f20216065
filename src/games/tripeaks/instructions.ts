import type { Table } from './rules';

type Options = Table['options'];

const BASICS = `
THE AIM
Clear away three peaks of cards, by playing them one at a time to the waste. You play alone. Most
deals could be won by someone who saw every card, and you will need some luck as well as care.

THE CARDS
A card is written as its rank and then its suit: C for clubs, D for diamonds, H for hearts and S
for spades. Suits do not matter here. The ranks go in this order:

    A  2  3  4  5  6  7  8  9  10  J  Q  K

THE PEAKS
Twenty-eight cards are dealt in rows of three, six, nine and ten. Each row lies partly on the row
above it, so every card above the bottom row is covered by two others.

Only the bottom row starts face up. Any other card turns up by itself once both cards that lay on
it have gone. Every card that is face up is free to be played.
`;

const WRAPS = `King and ace are neighbours, so a run may go round the corner: Q K A 2.`;
const STOPS = `King and ace are not neighbours: only a queen goes on a king, and only a two on an ace.`;
const WINNABLE = ' Every deal here can be won, though perhaps only by someone who has peeked.';

const playing = ({ wrap, deals }: Options): string => `
PLAYING
One card starts the waste. You may play any face-up card that is one rank above or below the top
card of the waste. Your card is then on top, and you go on from it for as long as you can, up or
down as you please: 7 8 9 8 7 6 is a run. ${wrap ? WRAPS : STOPS}

THE DECK
The other 23 cards are the deck. Type p to turn its next card onto the waste, which you may do even
if you could play. You go through the deck only once, and nothing comes back from the
waste.${deals === 'winnable' ? WINNABLE : ''}
`;

const ADVICE = `
MOVING
Name the card. On the full screen you may instead click it, or find it with the arrow keys and press
Enter. A click on the deck turns a card.

    8H         play the eight of hearts
    8          the same, if no other eight is face up
    p          turn a card from the deck
    concede    give this deal up

SCORING
Your score is the number of cards that have left the peaks, and 28 wins, however many are still in
the deck. The table says when no move is left, and your statistics keep your fewest moves and your
best time.

AN EXAMPLE
The waste shows 7C, and 6D, 8H, 9S and 8D are face up. Playing 6D would end your run at one card.
You play 8H, 9S and 8D instead. If a seven has turned up by then, it leads on to 6D as well.

TIPS
When you could go up or down, count both runs before you start.

Of two cards of one rank, take the one that turns up more cards. The more that are face up, the
likelier it is that the next card from the deck will fit one.

There are only four of each rank. If a card is left whose neighbours have nearly all gone, take it
at your first chance.

A hint uses only the cards that you have seen. To learn whether the deal can still be won, type
winnable. That looks at the face-down cards, so it counts as a peek.
`;

export function instructions(options: Options): string {
  return BASICS + playing(options) + ADVICE;
}

export const guide = {
  play:
    'Play a face-up card that is one rank above or below the top of the waste, and go on from ' +
    'it as far as you can. When nothing fits, p turns a card from the deck.',
};
