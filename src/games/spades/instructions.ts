import { counted } from '../../authoring';
import type { Table } from './rules';

type Options = Table['options'];

const NIL_TRICKS: Record<Options['nil-tricks'], string> = {
  bags: "The tricks of a failed nil are bags, and do not help the partner's bid.",
  count: "The tricks of a failed nil count towards the partner's bid, like any others.",
};

const PENALTY = `Bags are counted from deal to deal, and every tenth one costs 100 points. So it
does not pay to bid less than you can take.`;

const SIDES = {
  partners: `You and North, who sits opposite, are partners against West and East. In each deal you
say how many tricks you will take, and your side scores for keeping its word.`,
  alone: `You, West, North and East each play for yourselves, as a side of one. In each deal you say
how many tricks you will take, and you score for keeping your word.`,
};

const CONTRACTS = {
  partners: `Your bid and your partner's add up to your side's contract, which may not be over 13.
It does not matter which of you takes the tricks.`,
  alone: 'Your bid is your contract.',
};

const JOKERS = `
Two jokers take the place of 2C and 2D. The big joker, BJ, is the highest trump. Next is the little
joker, LJ, and then AS. They are spades in every way: in following suit, and in breaking spades.
`;

const SWAP = `After all the bids, the blind bidder gives two cards to their partner, who looks at
them and gives any two back. A side may bid only one blind nil in a deal.

    g AS KH   give the ace of spades and the king of hearts
`;

const blindNil = ({ partners }: Options): string => `
BLIND NIL
A side that is 100 points or more behind the leader is dealt its cards face down. When your turn
comes to bid, you choose before you see them:

    blind nil   promise no tricks now, for 200 points won or lost
    p           look: pick up your cards, and bid as usual
${partners ? `\n${SWAP}` : ''}`;

const basics = ({ target, partners, jokers }: Options): string => `
THE AIM
${SIDES[partners ? 'partners' : 'alone']} The game ends when a side has
${counted(target, 'point')} or falls to -200, and the highest score wins. If that is tied, play
goes on.

THE CARDS
A card is written as its rank and then its suit: C for clubs, D for diamonds, H for hearts and S
for spades. So QS is the queen of spades. Twos are lowest, and the order at the top is 10, J, Q,
K, A. Spades are trumps: any spade beats any card of another suit.
${jokers ? JOKERS : ''}
THE BIDDING
Everyone is dealt thirteen cards. Starting on the dealer's left, each player bids once:

    b 3   promise three tricks (typing just 3 works too)
    nil   promise to take no trick at all (the same as b 0)

${CONTRACTS[partners ? 'partners' : 'alone']}
`;

const PLAY = `
THE PLAY
A deal is thirteen tricks, and the first bidder leads to the first. In a trick, each player in turn
plays one card:

    d 5D   play the five of diamonds (typing just 5D works too)

You must follow suit: play a card of the suit that was led, if you have one. If you have none, play
any card. The highest spade takes the trick or, with no spade in it, the highest card of the suit
led. Whoever takes a trick leads to the next.

Spades may not be led until they are broken, which happens when someone plays one. With only spades
left, you may lead one anyway. When only one card is legal, it is played for you.
`;

const scoring = (options: Options): string => `
SCORING
    Making the contract    10 points for each trick bid
    Each trick over it     1 point, and it is called a bag
    Falling short          10 points off for each trick bid
    A nil                  100 points if it takes no trick, else 100 off

${options.bags ? PENALTY : 'At this table there is no penalty for bags.'}

${options.partners ? `A nil is scored apart from the partner's bid. ${NIL_TRICKS[options['nil-tricks']]}` : 'The tricks of a failed nil are bags.'}
`;

const EXAMPLES = {
  partners: `North bids 3, so the contract is 7. If you take 8 tricks between you, you score 71 with
one bag. If you take 6, you lose 70.`,
  alone: 'If you take 5 tricks, you score 41 with one bag. If you take 3, you lose 40.',
};

const PARTNERS_TIPS = `
Do not trump or overtake a trick that your partner is winning. If your partner has bid nil, lead
and play your high cards, so that theirs can go underneath.
`;

const advice = ({ partners }: Options): string => `
AN EXAMPLE
You hold AS KS 7S 4S, AH 6H 2H, KD 9D 5D and 8C 4C 3C. The two top spades and the ace of hearts
should win, and so should the king of diamonds or your fourth spade: you bid 4.
${EXAMPLES[partners ? 'partners' : 'alone']}

TIPS
Count a trick for each ace, for each king with another card of its suit, and for each spade after
your third. With no more than one card of a suit, a small spade will win a trick too.

Bid nil with no high spades, at most three spades in all, and low cards under your high ones.
If an opponent has bid nil, play low and leave them the trick.
${partners ? PARTNERS_TIPS : ''}
Once your contract is safe, add up the bids. If they come to 12 or more, take all you can, and the
others may fall short. If they come to 10 or less, the spare tricks are bags.
`;

export function instructions(options: Options): string {
  const blind = options['blind-nil'] ? blindNil(options) : '';
  return `${basics(options)}${blind}${PLAY}${scoring(options)}${advice(options)}`;
}

export const guide = {
  bidding:
    'Say how many tricks you expect to take (b and a number): about one for each ace, ' +
    'guarded king and long spade. Partners add their bids together.',
  blind:
    'You are far enough behind to promise no tricks before you look, for 200 points won or ' +
    'lost (blind nil). Or look at your cards (p), and bid as usual.',
  swapping:
    'Give your partner two cards (g and the cards). The blind bidder gives the two most likely ' +
    'to take a trick, and should get two low ones back.',
  playing:
    'Follow suit if you can (d and the card). Spades are trumps. Take the tricks that your ' +
    'side has bid, and then avoid more.',
};
