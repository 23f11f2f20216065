import { counted } from '../../authoring';
import type { Table } from './rules';

type Options = Table['options'];

const basics = ({ deals }: Options): string => `
THE AIM
In each deal one player, the declarer, plays alone against the other two, the defenders. An auction
decides who that is. The declarer chooses the trumps, and tries to take tricks that hold at least 61
of the pack's 120 card points. The highest score after ${counted(deals, 'deal')} wins.

THE CARDS
A card is written as its rank and then its suit: C for clubs, D for diamonds, H for hearts and S
for spades. There are 32, from seven to ace. Each player gets ten, and two lie face down: the skat.

    Card          A   10   K   Q   J   9 8 7
    Card points   11  10   4   3   2   none

THE GAMES
The declarer names one of six games. A trump beats any card that is not one.

    clubs, spades,       The four jacks are the top trumps: JC JS JH JD.
    hearts or diamonds   Below them comes the suit: A 10 K Q 9 8 7.
    grand                Only the four jacks are trumps.
    null                 No trumps, and the declarer must take no trick.

The ten ranks just under the ace in every suit, and a jack is a trump, not a card of its own suit.
Only null has the usual order: A K Q J 10 9 8 7. Your trumps are shown together on the right.
`;

const VALUES = `
WHAT A GAME IS WORTH
Every game has a base value, which is multiplied:

    diamonds 9   hearts 10   spades 11   clubs 12   grand 24

Start with the matadors. Go down the trumps from JC, and count how many in a row you hold ("with")
or, if you lack JC, how many in a row you lack ("without"). The skat counts as yours.

    JC JS JD   with 2, since JH is missing
    JH JD      without 2

Add 1 for the game. So hearts with 2 is worth 3 times 10, which is 30. Add 1 more for each of these:

    Hand        the declarer did not take the skat
    schneider   either side took 30 card points or fewer
    schwarz     either side took no trick

A null has a fixed value: 23, or 35 as a Hand game. Ouvert, with your cards shown, it is 46 or 59.
`;

const AUCTION = `
THE AUCTION
A bid promises a game worth at least that much, without saying which. So bids are values that a game
can have: 18, 20, 22, 23, 24, 27, 30, 33, 35, 36 and so on. Work out yours, and go no higher.

The player after the dealer is forehand, the next is middlehand, and the dealer is rearhand. Only
two speak at a time. First middlehand names numbers, and forehand answers each:

    b      make the next bid (b 30 jumps to 30)
    y      yes: I will play for that much too
    p      pass, and leave the auction

When one has passed, rearhand bids to the other in the same way. Whoever is left is the declarer. If
nobody has bid, forehand may bid 18 or pass. If all pass, nobody scores, but it counts as a deal.

THE SKAT
    t          take the skat, and then
    d 7H 10S   discard any two cards, whose points count for you
    g hearts   declare the game (typing just hearts works too)

Declare without taking the skat, and it is a Hand game. The skat still counts for you. In a Hand
game you may also announce more, as in "g grand schneider". Each includes those above it, and adds 1:

    schneider   you will take 90 card points
    schwarz     you will take every trick
    ouvert      you will do so with your cards shown

The schneider or schwarz that you announce counts too, made or not. "g null ouvert" is allowed with
or without the skat, but no null may be declared that is worth less than your bid.
`;

const TOURNAMENT = `
This game has tournament scoring: a declarer who wins gets 50 more. One who loses gives up 50 more,
and each defender scores 40.
`;

const PLAY = `
THE PLAY
Forehand leads to the first trick, and each in turn plays one card:

    d AS   play the ace of spades (typing just AS works too)

You must follow suit if you can, and all the trumps are one suit. If you cannot, play any card. The
highest trump takes the trick or, with none in it, the highest card of the suit led. Whoever takes a
trick leads to the next. A null ends as soon as the declarer takes one.

SCORING
A declarer who succeeds scores the game's value, and one who fails loses twice that. The value is
reckoned after the play, so a jack in the skat can change it. If it is under the bid, the game is
lost whatever was taken, and counts as the first multiple of its base that reaches the bid.
`;

const ADVICE = `
AN EXAMPLE
You hold JC, JH, four spades and an ace. That is "with 1", so spades are worth 2 times 11. Robin bids
18 and 20, you say yes to both, and the others pass. You take the skat, discard two cards, declare
spades and take 72 card points. You score 22. With only 60, you would have lost 44.

TIPS
Bid with six trumps, counting the jacks, or with five and two aces.

As declarer, discard so as to run out of a suit, and put away a ten that has no ace beside it. Lead
trumps until the defenders have none.

As a defender, put aces and tens on the tricks that your partner is winning. Sixty points beat the
declarer.
`;

export function instructions(options: Options): string {
  const tournament = options.scoring === 'tournament' ? TOURNAMENT : '';
  return `${basics(options)}${VALUES}${AUCTION}${PLAY}${tournament}${ADVICE}`;
}

export const guide = {
  bidding:
    'Bid (b) to play alone if you have about six trumps, counting the jacks, or pass (p). Stop at ' +
    "your game's value: the suit's 9 to 12, times one more than your run of top jacks, held or missing.",
  answering:
    'Say yes (y) if you would play alone in a game worth this much, or pass (p) and defend.',
  taking:
    'Take the skat (t) to improve your hand. Declaring without it (g and the game) is worth more.',
  discarding:
    'Put two cards away (d and both cards). Their points are yours. Try to run out of a suit.',
  declaring:
    'Name your longest suit as trumps (g and the suit). In grand only jacks are trumps, and in ' +
    'null you must take no trick.',
  playing:
    'Follow suit if you can (d and the card). Except in null, jacks are trumps, tens rank under ' +
    'aces, and the declarer needs 61 card points.',
};
