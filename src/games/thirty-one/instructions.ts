import { counted } from '../../authoring';
import type { Table } from './rules';

function tripsRule({ trips }: Table['options']): string {
  if (trips === 'off') return 'Three of a kind is nothing special: only the suits count.';
  return `Three of a kind, such as 7C 7D 7S, is worth ${trips}.`;
}

function outRule(options: Table['options']): string {
  if (!options['free-ride']) return 'A player with no lives left is out.';
  return 'With no lives left you play on, on a free ride. Lose once more and you are out.';
}

const basics = (options: Table['options']): string => `
THE AIM
Collect cards of one suit that add up to 31, or as near as you can get.
Everyone starts with ${counted(options.lives, 'life', 'lives')}. In each round the lowest hand
loses one, and the last player left wins the game.

THE CARDS
A card is written as its rank and then its suit: C for clubs, D for diamonds, H for hearts and S
for spades. So AC is the ace of clubs, and 10H is the ten of hearts.

    Ace                  11
    King, queen, jack    10
    Two to ten           their number

Your hand is worth its best total in any one suit. ${tripsRule(options)}

    AS KS 5S    26, all in spades
    9H 8H AC    17 in hearts: the ace of clubs adds nothing
`;

const PLAY = `
YOUR TURN
Everyone is dealt three cards. One more is turned face up to start the discard pile, and the rest
are the deck. On your turn, take one card:

    h      hit: take the face-up card from the discard pile
    p      pick: take the unseen card from the top of the deck

You now hold four cards, so put one on the discard pile:

    d 5D   discard the five of diamonds (typing just 5D works too)

The card that you have just taken from the discard pile cannot go straight back.

KNOCKING
When you think that your hand is not the lowest, knock with k instead of taking a card. Everyone
else gets one more turn, in which they may draw and discard as usual, or type k to stand pat and
keep what they have. Then all the hands are shown.

SCORING
The lowest hand loses a life. If several tie for lowest they all lose one, but a knocker who ties
is safe. A knocker who is lowest alone loses two lives, so knock with care.

A hand of exactly 31 is shown at once, whether it was dealt or made. The round ends there, and
everyone without 31 loses a life.

If nobody has knocked when the deck runs out, or after 200 turns, the round is void and nobody
loses a life.
`;

const ADVICE = `
AN EXAMPLE
You hold AC 5D 9H, which is worth 11, and the face-up card is KC. You type h to take it, and then
d 5D. Now AC KC 9H is worth 21 in clubs. Next turn you pick 7C and discard 9H, for 28. The turn
after, you knock. The dealer draws once more and shows 24, so the dealer loses a life.

TIPS
Knock early. On the first turn or two, 20 is often enough. Later on you want 25 or more, because
the others have had time to improve.

Watch what the next player takes from the discard pile, and don't hand over high cards of that
suit.

Two high cards of one suit are better than three low ones, because they leave room to grow.
`;

export function instructions(options: Table['options']): string {
  return `${basics(options)}${PLAY}${outRule(options)}\n${ADVICE}`;
}

export const guide = {
  drawing:
    'You want the highest total in one suit. Take the face-up card (h) if it raises yours, ' +
    'or try the deck (p). If you think that nobody is lower than you, knock (k).',
  discarding:
    'Now go back to three cards (d and the card). Throw the one that does least for your ' +
    'best suit, and remember that the next player may take it.',
};
