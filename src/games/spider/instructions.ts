import type { Table } from './rules';

type Options = Table['options'];

const PACKS: Readonly<Record<Options['suits'], string>> = {
  1: 'all of them spades',
  2: 'half of them spades and half hearts',
  4: 'in all four suits',
};

const basics = ({ suits }: Options): string => `
THE AIM
Build eight runs that each go from king down to ace in one suit. Each goes home as soon as it is
whole, and you win when all eight have gone. You play alone, and not every deal can be won.

THE CARDS
A card is written as its rank and then its suit: C for clubs, D for diamonds, H for hearts and S
for spades. So 10S is the ten of spades. Aces are low.

There are 104 cards, ${PACKS[suits]}. Ten columns are dealt, four of six cards and six of five, and
only the last card of each is face up. The other 50 cards are the deck.

BUILDING
A card may go on the end of a column if it is one lower, whatever its suit: a seven goes on any
eight. Nothing goes on an ace, and a king can move only to an empty column.

Cards that go down in one suit, such as 9S 8S 7S, are a run. All of a run, or any lower part of it,
moves together. Cards of different suits never do.

When you uncover a face-down card, it turns up. Any card or run may fill an empty column.

THE DECK
Type p to deal a row: one card, face up, on the end of every column. There are five rows in the
deck. You may not deal while a column is empty, unless there are too few cards left to fill them.
`;

const MOVING = `
MOVING
The columns are 1 to 10. Name where the cards are, and then where they go. On the full screen that
is two key presses, or two clicks, and no Enter; the key for column 10 is 0.

    3 5      move the run that fits from column 3 to column 5
    3 5 2    move just two cards, into an empty column
    7S 5     move 7S, and the cards on it, to column 5
    3        make the obvious move (on the full screen, press 3 twice)

A long column is folded: x4 is four face-down cards, a card followed by dots starts a run that ends
with the next, and +9 is nine more cards. Choose the column to have them listed.
`;

const AUTO_PLAY = `
Once every card is face up and it only remains to join the runs, the game finishes itself.
`;

const ADVICE = `
SCORING
Your score is the number of cards at home, and 104 wins. The table says when no move can make
progress. Your statistics keep your fewest moves and your best time.

AN EXAMPLE
Column 2 ends in 9S 8S, and column 7 shows 7S on four face-down cards. You move 7 2, which turns
up a new card in column 7. 9S 8S 7S can now move as one to any ten.

TIPS
Make every useful move before you deal, since a new row buries your runs.

Empty a column as early as you can. It lets you sort the others, so do not fill it for good until
you must deal.

Build in the same suit when you have the choice, and move high cards before low ones.

A hint uses only the cards that you have seen. To learn whether the deal can still be won, type
winnable. That looks at the face-down cards, so it counts as a peek.
`;

export function instructions(options: Options): string {
  return basics(options) + MOVING + (options['auto-play'] ? AUTO_PLAY : '') + ADVICE;
}

export const guide = {
  play:
    'Build the columns down, in one suit if you can: only such a run moves together, and ' +
    'king to ace goes home. Name a column and then where it goes; p deals a new row.',
};
