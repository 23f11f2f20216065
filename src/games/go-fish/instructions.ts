import { handSize } from './rules';
import type { Table } from './rules';

const basics = (seats: number): string => `
THE AIM
Collect books. A book is all four cards of one rank, such as the four sevens or the four kings.
There are thirteen books in the deck, and whoever lays down the most wins the game.

THE CARDS
A card is written as its rank and then its suit, so 7H is the seven of hearts. Only ranks matter
here, and none is worth more than another. They are typed as:

    A  2  3  4  5  6  7  8  9  10  J  Q  K

Everyone is dealt ${handSize(seats)} cards. The rest lie face down in the middle, as the deck.
`;

const ASKING_ONE = `
YOUR TURN
Ask Robin for a rank. You must hold at least one card of that rank yourself.

    a 7      ask for sevens (typing just 7 works too)
    a Q      ask for queens
`;

const ASKING_SEVERAL = `
YOUR TURN
Ask one player for one rank. You must hold at least one card of that rank yourself, and the player
must have some cards.

    a Wren 7    ask Wren for sevens
    a r Q       ask Robin for queens: the start of a name will do

When only one other player has cards, the rank alone is enough.
`;

const PLAY = `
IF THEY HAVE ANY
They must hand over every card of that rank, and it is still your turn. Go on asking for as long as
you keep getting cards.

IF THEY HAVE NONE: GO FISH
You draw the top card of the deck. If it happens to be the very rank that you asked for, you show it
and ask again. Otherwise you keep it secret, and the turn passes to the left. Once the deck is
empty, a miss simply ends your turn.

BOOKS
As soon as you hold all four cards of a rank, the table lays them down in front of you and scores
the book. A book does not earn another turn by itself.

AN EMPTY HAND
If you lay down or hand over your last card, you draw one from the deck at once. If the deck is
empty too, you are out of the play, but your books still count.

THE END
The game is a single round, and ends when the thirteenth book is laid down. The most books win, and
players who tie share the win.

AN EXAMPLE
You hold 3C 7D 7S KH, and ask Robin for sevens. Robin hands over 7H, so you go again, and ask for
kings. Robin has none: go fish! You draw 7C. That completes your book of sevens, but you had asked
for kings, so your turn is over. Everyone now knows that you hold a king.

TIPS
Listen. Whoever asks for a rank holds at least one of it, and keeps it until somebody takes it. When
you draw a card of that rank, you know where to get more.

Make your sure requests first. Each one keeps your turn, and a guess may end it.

A player who has just said "go fish" to a rank can have it only by drawing it. Try another rank or
another player before you ask again.

Every request gives your own hand away. If you hold three of a rank and miss, whoever draws the
fourth will take them all.
`;

export function instructions(_options: Table['options'], seats: number): string {
  return basics(seats) + (seats === 2 ? ASKING_ONE : ASKING_SEVERAL) + PLAY;
}

export const guide = {
  play:
    'Ask a player for a rank that you hold (a, the player and the rank). What the others ask ' +
    'for tells you what they hold.',
};
