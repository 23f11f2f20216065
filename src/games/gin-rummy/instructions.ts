import { BONUSES, GAME_BONUS } from './rules';
import type { Options } from './rules';

const basics = ({ target }: Options): string => `
THE AIM
Arrange your ten cards into melds, and end the round when the cards left over count for less than
the dealer's. The first player to reach ${target} wins the game.

THE CARDS
A card is written as its rank and then its suit: C for clubs, D for diamonds, H for hearts and S
for spades. There are two kinds of meld:

    7C 7D 7S       a set: three or four cards of one rank
    9H 10H JH      a run: three or more in a row, in one suit

Aces are low, so AS 2S 3S is a run but QS KS AS is not. A card can be in only one meld. The cards
in no meld are your deadwood, and count against you:

    Ace                  1
    Two to ten           their number
    Jack, queen, king    10

The table finds your best melds for you, and shows your deadwood last.
`;

const TURN = `
YOUR TURN
You and the dealer get ten cards each. One more is turned face up to start the discard pile, and
the rest are the deck. On your turn, take one card:

    h      hit: take the face-up card from the discard pile
    p      pick: take the unseen card from the top of the deck

You now hold eleven cards, so put one on the discard pile:

    d KS   discard the king of spades (typing just KS works too)

The card that you have just taken from the discard pile cannot go straight back.

The first turn is different. The face-up card is offered to the player who did not deal, and then
to the other: h takes it and n passes. If both pass, the first player picks from the deck. The deal
changes sides each round.
`;

const OKLAHOMA = `
This is Oklahoma Gin: the first face-up card of each round sets the limit, in place of the knock
option. A seven allows 7 deadwood and a picture 10, but an ace allows none. If that card is a
spade, the round's score is doubled. The bonuses at the end of the game are not.
`;

function limitIn({ knock, oklahoma }: Options): string {
  if (oklahoma) return "deadwood within the round's limit";
  return knock > 0 ? `${knock} deadwood or less` : 'no deadwood';
}

const knocking = (options: Options): string => `
KNOCKING
If your discard would leave ${limitIn(options)}, you may knock
to end the round. You don't have to. The table tells you when you can.
${options.oklahoma ? OKLAHOMA : ''}
    k KS   discard the king of spades, and knock
    k      knock with the discard that leaves least deadwood

Both hands are then shown. The other player, the defender, may lay off: get rid of deadwood by
adding it to the knocker's melds. This is done for you, in the best way. A knock with no deadwood
at all is called gin, and nothing can be laid off against it.

If a discard leaves two cards in the deck, or the round reaches 200 turns, the round is void and
nobody scores.
`;

function scoring(options: Options): string {
  const { gin, bigGin, undercut, box } = BONUSES[options.scoring];
  const bigGinRow = `\n    Big gin    Knock with all eleven cards melded: as gin, but ${bigGin}.`;
  return `
SCORING
    Knock      The knocker has less deadwood, and scores the difference.
    Undercut   The defender has the same or less, and scores ${undercut} plus
               the difference.
    Gin        The knocker scores ${gin} plus the defender's deadwood.${options['big-gin'] ? bigGinRow : ''}

Whoever reaches ${options.target} wins, and only then are the last bonuses added. The winner gets
${GAME_BONUS}, and each player gets a box of ${box} for every round won. If the loser won no round
at all, that is a shutout, and the winner's total is doubled.
`;
}

const knockExample = ({ scoring }: Options): string => `
AN EXAMPLE
    You          5H 6H 7H   9C 9D 9S      JS QS KS   AC
    The dealer   2C 2D 2S   10C 10D 10H   3H 4H AD 5S

You knock with 1 deadwood, the AC. The dealer lays off 4H and then 3H on your hearts, and is left
with AD 5S, which count 6. You score 6 - 1 = 5. With 8H in place of 5S, the dealer would lay that
off too and tie your 1: an undercut, worth ${BONUSES[scoring].undercut} to the dealer.
`;

const ginExample = ({ scoring }: Options): string => `
AN EXAMPLE
    You          5H 6H 7H   9C 9D 9S      10S JS QS KS
    The dealer   2C 2D 2S   10C 10D 10H   3H 4H AD 5S

You knock with gin, so the dealer cannot lay off 4H and 3H on your hearts, and is left with 13. You
score ${BONUSES[scoring].gin} + 13 = ${BONUSES[scoring].gin + 13}.
`;

const TIPS = `
TIPS
Take the face-up card when it makes or lengthens a meld, and seldom otherwise. The dealer sees
what you take.

Keep cards that can meld in several ways. 7C 7D 8D can use four different cards; a lone king needs
two. Throw high cards that have no partner first.

Watch the discards. A pair is worthless once the other two of its rank have gone, and a card near
one that the dealer took is dangerous to throw.

An early knock catches the dealer with a lot of deadwood. A late one risks an undercut, and then
it often pays to wait for gin.
`;

export function instructions(options: Options): string {
  const example =
    options.oklahoma || options.knock > 0 ? knockExample(options) : ginExample(options);
  return [basics(options), TURN, knocking(options), scoring(options), example, TIPS].join('');
}

export const guide = {
  offering:
    'You are collecting sets of a rank and runs in a suit. Take the first face-up card (h) ' +
    'if it fits one, or pass (n).',
  drawing:
    'Take the face-up card (h) if it makes a set or a run. Otherwise pick from the deck (p), ' +
    'which tells your opponent nothing.',
  discarding:
    'Throw a card that is in no set or run, high ones first (d and the card). Once your ' +
    'loose cards add up to little enough, you can knock (k).',
};
