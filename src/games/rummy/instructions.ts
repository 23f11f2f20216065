import { TURN_LIMIT, handSize } from './rules';
import type { Table } from './rules';

type Options = Table['options'];

const aim = ({ target }: Options, seats: number): string => `
THE AIM
Be the first to get rid of all your cards, by laying them on the table in groups called melds. You
then score for the cards that the others still hold. The game ends with the round in which someone
reaches ${target}, and the highest score wins.

THE DEAL
Everyone gets ${handSize(seats)} cards. One more is turned face up to start the discard pile, and
the rest are the deck.

MELDS
There are two kinds of meld. A card can be in only one.

    A set   three or four cards of one rank          7C 7D 7H
    A run   three or more in a row, in one suit      4S 5S 6S 7S
`;

const ACES = {
  low: '\nAn ace is low: A 2 3 is a run, and Q K A is not.\n',
  both: '\nAn ace is low or high: A 2 3 and Q K A are runs, but K A 2 is not.\n',
};

const JOKERS = `
The two jokers (JK) are wild: each stands for any card. In a run, a joker fills a gap if there is
one, and otherwise goes at the high end, or at the low end if there is no room. It then keeps that
place, and is never exchanged. One card with two jokers is a set.
`;

const TURN = `
YOUR TURN
First draw one card.

    h            take the top card of the discard pile
    p            pick the top card of the deck, unseen

Then put down as much as you like, or nothing. Each meld on the table has a number, and you may add
to anybody's, even before you have one of your own.

    m 7C 7D 7H   lay down a new meld
    a 8S 2       add the eight of spades to meld 2
    a 8S         the same, if it fits only one meld

On the full screen you can also click a card and then the meld that it goes on.

Last, discard one card, which ends your turn. A card that you have just taken from the discard pile
cannot go straight back, unless it is all that you have left.

    d KC         discard the king of clubs
`;

const scoring = ({ ace, jokers }: Options): string => `
GOING OUT
The round ends as soon as someone has no cards, whether the last was melded, added or discarded.
That player scores all the cards in the other hands. Cards on the table count for nobody.

    King, queen or jack   10
    Two to ten            its number
    Ace                   ${ace === 'both' ? 15 : 1}${jokers === '0' ? '' : '\n    Joker                 15'}

If you go out in one turn, having put nothing down before it, that is a rummy, and scores double.

WHEN THE DECK RUNS OUT
All the discards but the top one are shuffled to make a new deck. That happens twice at most. If the
deck runs out a third time, or the round lasts ${TURN_LIMIT} turns, nobody scores.

AN EXAMPLE
Meld 1 is 4S 5S 6S. You hold 7S 9C 9D KH, and the discard is 9H. Take it, meld your three nines, add
the seven to meld 1, and discard the king. You are out. An opponent left with QD 8C 3H gives you 21.

TIPS
Keep cards that are one short of a meld, such as 8D 8S or 5H 6H, and throw away high cards that go
with nothing. Watch what the others take from the discards, and do not give them more of the same.

Holding your melds back may win you double, but they count against you if someone goes out first.
`;

export function instructions(options: Options, seats: number): string {
  const jokers = options.jokers === '0' ? '' : JOKERS;
  return aim(options, seats) + ACES[options.ace] + jokers + TURN + scoring(options);
}

export const guide = {
  drawing: 'Draw a card: take the face-up one (h) if it helps you, or pick from the deck (p).',
  playing:
    'Lay down any set or run (m 7C 7D 7H), and add cards to the melds on the table (a 8S 2). ' +
    'Then discard one card (d KC). The first with no cards wins the round.',
};
