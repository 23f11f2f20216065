import type { Table } from './rules';

type Options = Table['options'];

const aim = ({ target }: Options): string => `
THE AIM
Get rid of your cards before the others do. The first player out is the President, and scores 2
points. The second scores 1. The game ends with the round in which someone reaches ${target}, and the
highest score wins.
`;

const PLAY = `
THE CARDS
A card is written as its rank and then its suit: C for clubs, D for diamonds, H for hearts and S
for spades. So AC is the ace of clubs, and 10H is the ten of hearts.

The whole pack is dealt, so some players may get a card more than others. Suits do not matter.
Twos are the highest cards, and threes the lowest:

    3  4  5  6  7  8  9  10  J  Q  K  A  2

LEADING
The leader plays one, two, three or four cards, all of one rank.

    d 5C       lead the five of clubs
    d 5C 5H    lead a pair of fives
    d 5 5      the same, with whichever fives you hold

On the full screen you can also click the cards, or choose them with the arrow keys and Enter. To
play fewer of a rank than you hold, press Enter once more, or click "play".

FOLLOWING
Each player in turn then plays the same number of cards, of a higher rank, or types p to pass. A
pair is beaten only by a higher pair, never by three of a kind. You may pass although you could
have played.
`;

const EQUAL: Readonly<Record<Options['equal'], string>> = {
  off: '',
  skip: `
In this game you may also play the same rank as the last play. The next player then loses a turn.
`,
};

const PASSING: Readonly<Record<Options['passing'], string>> = {
  'back-in': `
A pass does not put you out: you may play when the turn comes round to you again.
`,
  out: `
Once you have passed, you may not play again until the pile has been cleared.
`,
};

const REST = `
CLEARING THE PILE
When all the others have passed, the pile is cleared, and whoever played last leads anything they
like. If that player has no cards left, the lead goes to the next player on their left.

THE END OF A ROUND
Play goes on until only one player has cards. After the next deal, that player's highest card goes
to the President, who gives any card back and then leads.

    g 3C       as President, give back the three of clubs

AN EXAMPLE
You lead a pair of fours. Robin plays two nines, Wren passes, and Jay plays two queens. You hold
three aces, and play two of them. Nobody has a pair of twos, so all pass, and you lead again.

TIPS
Lead your low cards: they are hard to get rid of in any other way.

A two cannot be beaten, so it buys you the lead. Spend it when you have low cards to lead.

Think before you break up a pair or three of a kind, since few players can answer them.

Plan to finish with a low card, led after a high one has won you the pile.
`;

export function instructions(options: Options): string {
  return aim(options) + PLAY + EQUAL[options.equal] + PASSING[options.passing] + REST;
}

export const guide = {
  playing:
    'Lead one to four cards of a rank (d 5 5), or beat the last play with as many of a higher ' +
    'rank, or pass (p). Twos are high, and the first out of cards wins the round.',
  giving:
    'As President you were given the best card of the player who was last. Give any card back ' +
    '(g and the card): a low one that is not part of a pair is best.',
};
