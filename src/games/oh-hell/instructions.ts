import { counted } from '../../authoring';
import { largestHand, roundsIn } from './rules';
import type { Table } from './rules';

type Options = Table['options'];

function deals(options: Options, seats: number): string {
  const [most, rounds] = [largestHand({ options, seats }), roundsIn({ options, seats })];
  if (most === 1) return 'The game is a single deal, of one card each.';
  const back = rounds > most ? ` Then the hands grow again, back to ${most}.` : '';
  return `The game is ${counted(rounds, 'deal')}. In the first everyone gets ${most} cards, and in
each after it one fewer, down to a single card.${back}`;
}

const HOOK = `The dealer bids last, and may not make the bids add up to the number of tricks. So in
every deal somebody must miss. This is called the hook.`;
const NO_HOOK = 'The dealer bids last, and at this table is as free to choose as the others.';

const basics = (options: Options, seats: number): string => `
THE AIM
Before each deal is played, you say how many tricks you will take. You score well only by taking
exactly that many: one too many is as bad as one too few. Everyone plays alone. The highest score
after the last deal wins, and players who are level share the win.

THE CARDS
A card is written as its rank and then its suit: C for clubs, D for diamonds, H for hearts and S
for spades. So QS is the queen of spades. Twos are lowest, and the order at the top is 10, J, Q,
K, A.

THE DEAL
${deals(options, seats)}

After dealing, the dealer turns up the next card. Its suit is trumps for that deal: any trump
beats any card of another suit. The turned card and the rest of the pack are not played.
`;

const bidding = (options: Options): string => `
THE BIDDING
Starting on the dealer's left, each player bids once, from 0 up to the number of cards in a hand:

    b 2   promise exactly two tricks (typing just 2 works too)
    b 0   promise to take none

${options.hook ? HOOK : NO_HOOK}
`;

const PLAY = `
THE PLAY
The first bidder leads to the first trick. In a trick, each player in turn plays one card:

    d 5D   play the five of diamonds (typing just 5D works too)

You must follow suit: play a card of the suit that was led, if you have one. If you have none, play
any card; you need not trump. The highest trump takes the trick or, with no trump in it, the highest
card of the suit led. Whoever takes a trick leads to the next, and may lead any card, even a trump.
When only one card is legal, it is played for you.
`;

const scoring = ({ scoring }: Options): string => `
SCORING
    Taking exactly your bid    10 points, and 1 for each trick
    Taking more or fewer       ${scoring === 'tricks' ? '1 point for each trick' : 'nothing'}

AN EXAMPLE
Hearts are trumps, and you hold AH 9H, AS 4S and 3C. The two aces should win, and the nine of hearts
may trump a club. You bid 3. If you take three tricks you score 13, but if you take four you score
${scoring === 'tricks' ? 'only 4' : 'nothing'}.
`;

const TIPS = `
TIPS
Count your aces and your high trumps. The fewer cards are dealt, the more a king or a small trump is
worth, since the cards that beat it may not be in play.

Low cards are useful too: they let you lose a trick when you want to. Middle cards are the danger.

Watch the total of the bids. If it is over the number of tricks, everyone is fighting for them, so
take yours early. If it is under, somebody will be given a trick that they do not want.

Once you have your bid, play the highest card that still loses, and throw your high cards away when
you cannot follow suit.
`;

export function instructions(options: Options, seats: number): string {
  return basics(options, seats) + bidding(options) + PLAY + scoring(options) + TIPS;
}

export const guide = {
  bidding:
    'Say exactly how many tricks you will take (b and a number): about one for each ace and ' +
    'each high trump. The suit of the turned card is trumps.',
  playing:
    'Follow suit if you can (d and the card). Win tricks until you have your bid, and then ' +
    'lose all the rest: an exact bid is worth 10 more.',
};
