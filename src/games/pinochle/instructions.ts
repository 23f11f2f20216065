import type { Table } from './rules';

const aim = ({ target }: Table['options']): string => `
THE AIM
You and North, who sits opposite, are partners against West and East. A side scores in two ways: for
melds, which are certain sets of cards in a hand, and for the high cards that it takes in tricks.
The side that bids most chooses trumps, and must score what it bid. The first side to reach
${target} wins. If both reach it in the same deal, the bidders win.
`;

const RULES = `
THE CARDS
The pack has 48 cards: two each of the ace, ten, king, queen, jack and nine in every suit. They rank
in that order, so the ten is above the king. A card is written as its rank and then its suit: C for
clubs, D for diamonds, H for hearts and S for spades. Everyone is dealt twelve.

THE BIDDING
A bid is the points that your side will score in this deal. Starting on the dealer's left, each
player bids or passes. Bids go in tens from 250 to 1500, and each must be higher than the last.

    b 300   bid 300 (typing just 300 works too)
    b       make the lowest bid that you may
    jump    bid 40 more than that
    p       pass, and take no more part in the bidding

It goes round until three have passed. If nobody else bids, the dealer must take the bid at 250.

TRUMPS AND THE EXCHANGE
The winner names any suit as trumps. Their partner gives them four cards, which the other side does
not see. The winner then gives any four back, even some of the same.

    h                name hearts as trumps
    g AH JH AS AC    give these four cards

THE MELDS
Now everyone shows their melds, and takes the cards back into the hand. This is done for you.

                                                   One   Double
    Run               A 10 K Q J of trumps         150     1500
    Royal marriage    K Q of trumps                 40       80
    Marriage          K Q of another suit           20       40
    Trump nine        9 of trumps                   10       20

    Aces around       an ace of each suit          100     1000
    Kings around                                    80      800
    Queens around                                   60      600
    Jacks around                                    40      400

    Pinochle          QS and JD                     40      300

A double is both copies of every card, and scores in place of the two singles. A card may serve once
in each of the three groups: one QS can be in a marriage, in queens around and in a pinochle. But
the king and queen in a run are not a marriage too, and a spare king or queen adds nothing.

THE PLAY
The winner of the bidding leads any card to the first trick. Each player in turn adds one:

    d AH   play the ace of hearts (typing just AH works too)

You must follow suit: play a card of the suit that was led. If you have none, you must play a trump.
With neither, play any card. And of the cards that this leaves you, you must play one that beats all
in the trick so far if you can, even if your partner is winning it.

The highest trump takes the trick or, with no trump in it, the highest card of the suit led. Of two
equal cards, the first one played wins. Whoever takes a trick leads to the next. When only one card
is legal, it is played for you.

SCORING
Each ace, ten and king that a side takes is worth 10, and so is the last trick: 250 in all. A side
adds that to the melds of both partners. But a side that takes no trick loses its melds.

Bidders who reach their bid score all that they have. If they fall short they score nothing, and
the bid is taken from their score, which may go below zero. The other side scores either way.

AN EXAMPLE
You hold AH 10H KH QH 9H, AS KS QS, AC 9C and JD 9D. With hearts as trumps that is a royal marriage,
a nine, a marriage and a pinochle: 110. You win the bidding at 320, and North gives you JH. The run
takes the place of the royal marriage, so you meld 220. North melds 20, and you need 80 in tricks.

TIPS
The side that names trumps usually takes 150 or more in tricks. Add that to your meld, and something
for what your partner will give you. A long suit with four of the five cards of a run is worth most.

As the bidder's partner, give trumps and aces. As the bidder, keep your melds, your trumps and your
aces, and try to give back all of a suit, so that you can trump it.

Lead your aces before they are trumped. When your partner is sure to take a trick, put a king or a
ten on it. When the other side is, play a nine, a jack or a queen.
`;

export function instructions(options: Table['options']): string {
  return aim(options) + RULES;
}

export const guide = {
  bidding:
    'Bid the points that your side will score (b), or pass (p). With a long, strong suit, ' +
    'expect about 200 more than your meld.',
  naming: 'Name trumps: a long suit, with as much as you can of the run A 10 K Q J.',
  giving: 'Give the bidder four cards (g and the cards). Trumps and aces help most.',
  returning:
    'Give four cards back (g and the cards). Keep your melds, trumps and aces, and empty a ' +
    'suit if you can.',
  playing:
    'Follow suit, or else trump, and beat the trick if you can (d and the card). Aces, tens ' +
    'and kings score 10. A ten beats a king.',
};
