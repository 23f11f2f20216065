import { SKUNK } from './rules';
import type { Seen } from './rules';

type Options = Seen['options'];

const basics = ({ target }: Options): string => `
THE AIM
Be the first to peg ${target} on the board. Points come from making combinations of cards, twice in
each deal: as you play your cards one by one, and then when you show them as a hand.

THE CARDS
A card is written as its rank and then its suit: C for clubs, D for diamonds, H for hearts and S
for spades. An ace counts 1, a jack, queen or king 10, and the others their number. In runs aces are
low, so A 2 3 is a run but Q K A is not.

THE CRIB
You get six cards each, and each lay two away, face down. Those four are the crib, an extra hand that
scores for the dealer. The deal changes sides each round, and the table says whose crib it is.

    d 2C 9H    discard the two of clubs and the nine of hearts

The top card of the deck is then turned up. This is the starter, which will be a fifth card in every
hand. If it is a jack, the dealer scores 2 at once, "for his heels".
`;

const PLAY = `
THE PLAY
The player who did not deal leads. You take turns to play a card, and add up their values as you
go. That is the count, and it may not pass 31.

    d 7S       play the seven of spades (typing just 7S or 7 works too)

You score when your card makes:

    A count of 15 or 31                         2
    A pair with the card before                 2
    Three of a kind, or four                    6, or 12
    A run of three or more, in any order        1 a card

So after 4 and 6, a 5 scores 5: two for fifteen, and three for the run.

You must play if you can. If you can't, the table says "go" for you, and the other player goes on
alone. The last card of a count that stops short of 31 scores 1. The count then starts again from
nothing, led by the player who did not end it, until all eight cards are played.
`;

const SHOW = `
THE SHOW
Each hand of four is now counted with the starter: first the non-dealer's, then the dealer's, and
last the crib. The table does this for you, and lists each combination. A card may be in any number
of them.

    Fifteen    Each set of cards that adds up to 15      2
    Pair       Two of a rank (three score 6, four 12)    2
    Run        Three or more in a row, in any suits      1 a card
    Flush      All four of one suit                      4
               The starter too (a crib needs all five)   5
    His nob    The jack of the starter's suit            1

AN EXAMPLE
You hold 4H 5C 6D JS, and the starter is 5S.

    Fifteens   5C JS, 5S JS, 4H 5C 6D, 4H 5S 6D          8
    Pair       5C 5S                                     2
    Runs       4H 5C 6D, 4H 5S 6D                        6
    His nob    JS                                        1

That is 17. A usual hand is about 8, and the best there is, three fives and his nob with the fourth
five turned up, is 29.
`;

function winning({ target }: Options): string {
  const skunk = ` A loser who has not reached ${target - SKUNK} is skunked.`;
  return `
WINNING
The game ends the moment that a peg reaches ${target}, even in the middle of the play or between two
shows. In a close finish it is the non-dealer who counts first.${target > SKUNK ? skunk : ''}

On the board your front peg is your score, and your back peg is where you stood before your last
points.
`;
}

const TIPS = `
TIPS
Sixteen cards count ten, so a five is the best card to hold, and so are two that add up to five.

Put fives, pairs and neighbours in your own crib. Give the other player cards that are far apart,
such as a king and a nine. Type t for the best discard, and what the hand and the crib will average.

Lead a card below five, on which nobody can make fifteen. Avoid leaving the count at 5 or 21, where
any ten scores. Lead from a pair: if your card is paired, you make three of a kind.

Keep a low card for the end of a count, to win the go or to make 31.
`;

export function instructions(options: Options): string {
  return [basics(options), PLAY, SHOW, winning(options), TIPS].join('');
}

export const guide = {
  discarding:
    'Keep the four cards that make most fifteens, pairs and runs. The other two (d and both ' +
    'cards) go to the crib, which scores for the dealer.',
  playing:
    'Play a card (d and the card), keeping the count to 31. Score by making 15 or 31, a pair ' +
    'or a run, or by playing the last card.',
};
