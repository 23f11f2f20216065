import type { Table } from './rules';

type Options = Table['options'];

const basics = ({ target }: Options, seats: number): string => `
THE AIM
Be the first to get rid of all your cards. You then score the cards that are left in the other
hands, and the first player to reach ${target} wins the game.

THE CARDS
A card is written as its rank and then its suit: C for clubs, D for diamonds, H for hearts and S
for spades. So AC is the ace of clubs, and 10H is the ten of hearts.

Everyone is dealt ${seats === 2 ? 'seven' : 'five'} cards. One more is turned face up to start the
discard pile, and the rest are the deck. If the card turned up is an eight, it is buried at the
bottom of the deck and another is turned.
`;

const PLAY = `
YOUR TURN
Play one card that matches the top of the discard pile, in suit or in rank. On 5H you may play any
heart or any five.

    d 9H     play the nine of hearts (typing just 9H works too)

EIGHTS ARE WILD
An eight goes on anything, and you name the suit that the next player must follow. That suit lasts
for one card only: after it, the top card counts again.

    d 8H S   play the eight of hearts, and name spades

If you leave the suit out, you are asked for it. An eight that is your last card needs no suit.
`;

const DRAWING: Readonly<Record<Options['draw'], string>> = {
  'until-playable': `
IF YOU CAN'T PLAY
Type p to pick a card from the deck. It is still your turn, so go on picking until you can play.
You may also pick when you could have played, for instance to save an eight.

Once the deck is empty you must play if you can. If you can't, you pass: the table does that for
you.
`,
  one: `
IF YOU CAN'T PLAY
Type p to pick one card from the deck. Then play a card, or type n to pass. You may also pick when
you could have played, for instance to save an eight, but only once in a turn.

Once the deck is empty you must play if you can. If you can't, you pass: the table does that for
you.
`,
};

const SCORING = `
SCORING
The player who goes out scores all the cards left in the other hands:

    Eight                50
    King, queen, jack    10
    Ace                  1
    Other cards          their number

If the deck is empty and nobody can play, the round is blocked. The lowest hand then scores its
difference to each other hand: 4 against 15 scores 11. If the lowest hands tie, nobody scores.

AN EXAMPLE
You hold 5C KC 8D, and the top card is 5H. You play 5C, which matches in rank and turns the suit to
clubs. The dealer plays 2C, and you follow with KC. Whatever comes next, your eight goes on it, and
you are out. The dealer is left with QS 7H AD, so you score 10 + 7 + 1 = 18.

TIPS
Keep your eights for when you are stuck, but not for too long: one that is still in your hand when
someone goes out gives them 50.

Steer play towards your longest suit, by matching a rank or with an eight.

A player who picks probably has none of the suit in force. Come back to that suit when you can.

Other things being equal, get rid of high cards first.
`;

export function instructions(options: Options, seats: number): string {
  return basics(options, seats) + PLAY + DRAWING[options.draw] + SCORING;
}

export const guide = {
  playing:
    "Play a card of the top card's rank or of the suit in force (d and the card), or pick " +
    'from the deck (p). An eight goes on anything, so it is worth saving.',
  naming:
    'Your eight lets you name the suit that must be played next. Choose one that you hold a ' +
    'lot of.',
};
