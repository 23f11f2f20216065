import { formOf } from './rules';
import type { Table } from './rules';

const PARTNERS = `You and the player opposite are partners, and share your melds and your score.`;
const ALONE = 'With two players, each of you is a side.';

const aim = (target: number, seats: number): string => `
THE AIM
Score points by laying down melds, which are three or more cards of one rank, and above all by
building them up to seven cards: a canasta. ${seats > 2 ? PARTNERS : ALONE} The game ends with the
round in which a side reaches ${target}, and the higher score wins.

THE CARDS
There are two packs and four jokers (JK). Suits do not matter. Jokers and twos are wild.

    Joker                       50
    Two or ace                  20
    King down to eight          10
    Seven to four, black three   5

Everyone gets ${formOf(seats).dealt}, and one is turned up to start the discards. If it is wild or a three,
another is turned to cover it. A red three is never held: it is laid down for you as a bonus, and
you pick a card in its place, unless it came with the discards.
`;

const MELDS = `
MELDS
A meld has at least two natural cards, and at most three wild ones. A side has one meld of each
rank, and adds only to its own. Black threes are not melded until you go out.

    K K K        a meld
    8 8 2 JK     a meld
    9 2 2        no meld: it has only one natural card
`;

const turn = (seats: number): string => `
YOUR TURN
Begin in one of two ways.

    p            pick ${formOf(seats).drawn > 1 ? 'two cards' : 'a card'} from the deck
    h            take the whole discard pile (see below)

Then meld as much as you like, or nothing, and end with a discard.

    m K K 2      lay down a new meld
    a 2H K       add the two of hearts to your side's kings
    a KS         add a natural card to the meld of its rank
    d 4C         discard the four of clubs

When the table is crowded, a meld is written short: [K] x4+2w is four kings and two wild cards.
`;

const OPENING = `
YOUR SIDE'S FIRST MELDS
These must be laid in one turn, and their cards must add up to a minimum. Bonuses do not count.

    Your score       Minimum
    below 0             15
    0 to 1495           50
    1500 to 2995        90
    3000 or more       120

Lay them out one by one. Nobody sees them until they are enough, and until then you can type back to
take the last one up again.
`;

const TAKING = `
TAKING THE DISCARDS
To take the pile you must meld its top card at once: onto your side's meld of that rank, or with two
cards from your hand, of which one may be wild. The rest of the pile then goes into your hand.

    h            take it in the first way that works: onto a meld,
                 with a natural pair, or with a wild card
    h K 2        take it with just these two cards

A pile that holds a wild card or a red three is frozen, and can be taken only with a natural pair.
So can any pile until your side has melded. The top card then counts towards your minimum, but the
others do not: you get them once you have laid enough.

A pile with a wild card or a black three on top cannot be taken at all.
`;

const ending = (seats: number): string => `
GOING OUT
The round ends when someone has no cards, with or without a last discard. You may go out only if
your side has ${formOf(seats).canastas > 1 ? 'two canastas' : 'a canasta'}. Until then you must keep a
card after your discard. As your last meld in going out, you may lay three or four black threes,
with no wild card.

Once the deck is empty, play goes on while each player in turn takes the discards. The round ends
when one cannot, or types p. It also ends if all that there was left to pick was a red three.
`;

const SCORING = `
SCORING
A side scores the cards in its melds, less those in its hands, and these bonuses.

    A natural canasta, with no wild card    500
    Any other canasta                       300
    Each red three                          100   (800 for all four)
    Going out                               100   (200 if concealed)

Red threes count against a side that has no meld. To go out concealed, meld your whole hand in one
turn, with a canasta of its own, having melded nothing before and adding to no earlier meld.

TIPS
A large discard pile wins the round, so keep pairs in your hand, and do not meld more than you need
to early on. Do not discard what the other side has melded, unless the pile is frozen. A black three
is always safe, and a wild card freezes the pile against a side that has many melds.

Save wild cards to finish canastas, but do not be caught with them when someone goes out.
`;

export function instructions({ target }: Table['options'], seats: number): string {
  return aim(target, seats) + MELDS + turn(seats) + OPENING + TAKING + ending(seats) + SCORING;
}

export const guide = {
  drawing: 'Pick from the deck (p), or take all the discards (h) if you can meld the top one.',
  playing:
    'Meld three or more of a rank (m K K 2), or add to your melds (a KS): seven cards are a ' +
    'canasta. Twos and jokers are wild. Then discard (d 4C).',
};
