import { SKUNK } from './rules';
import type { Seen } from './rules';

type Options = Seen['options'];

const CRIB_OF_TWO = `You get six cards each, and each lay two away, face down. Those four are the crib, an extra hand that
scores for the dealer. The deal changes sides each round, and the table says whose crib it is.

    d 2C 9H    discard the two of clubs and the nine of hearts
`;

function cribOfMore(seats: number): string {
  const fourth = seats === 3 ? ' One more is dealt to them, unseen.' : '';
  return `You get five cards each, and each lay one away, face down.${fourth} Those four are the crib, an
extra hand that scores for the dealer. The deal moves to the left each round, and the table says
whose crib it is.

    d 9H       discard the nine of hearts
`;
}

const PARTNERS = ` The player opposite is your partner: you share one score, and win together.`;

const basics = ({ target }: Options, seats: number): string => `
THE AIM
Be the first to peg ${target} on the board. Points come from making combinations of cards, twice in
each deal: as you play your cards one by one, and then when you show them as a hand.${seats === 4 ? PARTNERS : ''}

THE CARDS
A card is written as its rank and then its suit: C for clubs, D for diamonds, H for hearts and S
for spades. An ace counts 1, a jack, queen or king 10, and the others their number. In runs aces are
low, so A 2 3 is a run but Q K A is not.

THE CRIB
${seats === 2 ? CRIB_OF_TWO : cribOfMore(seats)}
The top card of the deck is then turned up. This is the starter, which will be a fifth card in every
hand. If it is a jack, the dealer scores 2 at once, "for his heels".
`;

const GO_OF_TWO = `the other player goes on
alone. The last card of a count that stops short of 31 scores 1. The count then starts again from
nothing, led by the player who did not end it, until all eight cards are played.`;

const GO_OF_MORE = `the others go on
without you. The last card of a count that stops short of 31 scores 1. The count then starts again
from nothing, led by the next player who has a card, until all the cards are played.`;

const play = (seats: number): string => `
THE PLAY
The player ${seats === 2 ? 'who did not deal' : "on the dealer's left"} leads. You take turns to play a card, and add up their values as you
go. That is the count, and it may not pass 31.

    d 7S       play the seven of spades (typing just 7S or 7 works too)

You score when your card makes:

    A count of 15 or 31                         2
    A pair with the card before                 2
    Three of a kind, or four                    6, or 12
    A run of three or more, in any order        1 a card

So after 4 and 6, a 5 scores 5: two for fifteen, and three for the run.

You must play if you can. If you can't, the table says "go" for you, and ${seats === 2 ? GO_OF_TWO : GO_OF_MORE}
`;

const SAYING = `You count your own, and type the total: c 8, or just 8. The table then lists each combination.`;

const COUNTING = {
  auto: 'The table does this for you, and lists each combination.',
  self: `${SAYING} If you were wrong it corrects you, and you score the true total.`,
  muggins: `${SAYING} If you say too few, you score only what you said, and the player on your left
calls "Muggins!" and takes the rest. If you say too many, you are corrected.`,
};

const show = ({ count }: Options, seats: number): string => `
THE SHOW
Each hand of four is now counted with the starter: first ${seats === 2 ? "the non-dealer's" : "the others', from the dealer's left"},
then the dealer's, and last the crib. ${COUNTING[count]} A card may be in any number of combinations.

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

function winning({ target }: Options, seats: number): string {
  const first = seats === 2 ? 'the non-dealer' : "the player on the dealer's left";
  const skunk = ` A loser who has not reached ${target - SKUNK} is skunked.`;
  return `
WINNING
The game ends the moment that a peg reaches ${target}, even in the middle of the play or between two
shows. In a close finish it is ${first} who counts first.${target > SKUNK ? skunk : ''}

On the board your front peg is your score, and your back peg is where you stood before your last
points.
`;
}

const TIPS = `
TIPS
Sixteen cards count ten, so a five is the best card to hold, and so are two that add up to five.

Put fives, pairs and neighbours in your own crib. Give an opponent's crib cards that seldom
combine, such as a king or a nine. Type t for the best discard, and what the hand and the crib will average.

Lead a card below five, on which nobody can make fifteen. Avoid leaving the count at 5 or 21, where
any ten scores. Lead from a pair: if your card is paired, you make three of a kind.

Keep a low card for the end of a count, to win the go or to make 31.
`;

export function instructions(options: Options, seats: number): string {
  const parts = [basics(options, seats), play(seats), show(options, seats)];
  return [...parts, winning(options, seats), TIPS].join('');
}

export const guide = {
  discarding:
    'Keep the four cards that make most fifteens, pairs and runs. What is left (d and each ' +
    'card) goes to the crib, which scores for the dealer.',
  playing:
    'Play a card (d and the card), keeping the count to 31. Score by making 15 or 31, a pair ' +
    'or a run, or by playing the last card.',
  showing:
    'Add up the fifteens, pairs, runs, flush and nob in the four cards and the starter, and ' +
    'type the total.',
};
