import { counted } from '../../authoring';
import type { Table } from './rules';

type Options = Table['options'];

const STUCK = 'The dealer, who speaks last, may not pass this time.';
const VOID = 'If everyone passes again, nobody scores and the next player deals.';

const basics = ({ target }: Options): string => `
THE AIM
You and North, who sits opposite, are partners against West and East. In each deal one side chooses
the trump suit, and must then take at least three of the five tricks. The first side to reach
${counted(target, 'point')} wins.

THE CARDS
A card is written as its rank and then its suit: C for clubs, D for diamonds, H for hearts and S
for spades. Only 24 cards are used. From the lowest up they are 9, 10, J, Q, K and A.

Any trump beats any other card, and two jacks go to the top. The jack of trumps, called the right
bower, is highest. Next is the other jack of the same colour, the left bower. With hearts as trumps:

    Trumps, from the top   JH JD AH KH QH 10H 9H
    Diamonds               AD KD QD 10D 9D

The left bower is a trump in every way. Here JD is played as a heart, and never as a diamond. Your
hand is shown with its trumps together on the right.
`;

const calling = (options: Options): string => `
MAKING TRUMPS
Everyone is dealt five cards, and one more is turned up. Starting on the dealer's left, each player
may make that card's suit trumps:

    o   order: the upcard's suit is trumps
    n   pass

Whoever orders, it is the dealer who takes the upcard, and then discards a card unseen with d.

If all four pass, the card is turned down, and each in turn may name any other suit, or pass.
${options['stick-the-dealer'] ? STUCK : VOID}

    name h   make hearts trumps

The player who chooses is the maker. With a very strong hand, add the word alone: "order alone" or
"name h alone". Your partner then sits the deal out, and takes no upcard if dealing.
`;

const DEFENDING = `
When the maker goes alone, each opponent in turn, from the maker's left, may do the same:

    o   defend alone: your partner sits the deal out too
    n   pass

A lone defender who takes three tricks scores 4 points for the euchre, instead of 2. Nothing else
changes. Your partner's cards are lost to you, so do it only with three likely tricks of your own.
`;

const PLAY = `
THE PLAY
The first player on the dealer's left who is in the deal leads. In a trick, each plays one card:

    d 9D   play the nine of diamonds (typing just 9D works too)

You must follow suit: play a card of the suit that was led, if you have one. If you have none, play
any card. The highest trump takes the trick or, with no trump in it, the highest card of the suit
led. Whoever takes a trick leads to the next. When only one card is legal, it is played for you.
`;

const SCORING_AND_ADVICE = `
SCORING
    The makers take 3 or 4 tricks        1 point
    They take all 5, a march             2 points
    A maker who is alone takes all 5     4 points
    They take fewer than 3: euchred      2 points to the other side

AN EXAMPLE
North deals and turns up 10H. East, who speaks first, passes. You hold JD, AH, 9H, AS and 10C. With hearts as trumps
you have three of them, counting the left bower, and an ace besides. Your partner will get a trump
too, so you order. You take three tricks and North one, and your side scores 1 point.

TIPS
Make trumps with three of them and an ace outside, or with both bowers. Be bolder when your side
gets the upcard, and more careful when the other side does.

When your side has made trumps, lead them early, so that your aces are not trumped later. Against
the makers, lead an ace of another suit.

Do not trump a trick that your partner is winning. As dealer, discard so as to run out of a suit.

Go alone only when you expect all five tricks. It gains nothing when two points would win the game.
`;

export function instructions(options: Options): string {
  const defending = options['defend-alone'] ? DEFENDING : '';
  return `${basics(options)}${calling(options)}${defending}${PLAY}${SCORING_AND_ADVICE}`;
}

export const guide = {
  ordering:
    "Order the upcard's suit as trumps (o) if your side could take three of the five tricks, " +
    'or pass (n). Its jack, and the other jack of that colour, are the top trumps.',
  naming:
    "Nobody wanted the upcard's suit. Name another as trumps (name and the suit) if you hold " +
    'about three of it.',
  discarding:
    'As dealer you have taken the upcard. Put away your weakest card (d and the card), best ' +
    'of all the only one of its suit.',
  defending:
    'The maker is alone. If you can take three tricks without your partner, defend alone (o) ' +
    'for 4 points. Otherwise pass (n).',
  playing:
    "Follow suit if you can (d and the card). The other jack of the trumps' colour counts as " +
    'a trump. The makers need three tricks.',
};
