import type { Table } from './rules';

const aim = ({ target }: Table['options'], seats: number): string => `
THE AIM
Capture cards from the table by matching them with a card from your hand. The cards that you win
score points at the end of the round. The game ends with the round in which someone reaches
${target}, and the highest score wins. If the lead is tied, another round is played.
${seats === 4 ? '\nYou and the player opposite are partners. You pool your cards and your points.\n' : ''}`;

const PLAY = `
THE CARDS
Scopa is played with the Italian pack of 40. A card is written as its rank and then its suit: D for
coins, C for cups, S for swords and B for batons. So 7D is the seven of coins. Each card counts a
number:

    Ace (A)       1
    2 to 7        their number
    Jack (J)      8
    Knight (N)    9
    King (K)      10

Everyone is dealt three cards, and four more are laid face up on the table. If three or four of
those are kings, the cards are dealt again. Whenever all the hands are empty, everyone gets three
more, until the deck is gone.

YOUR TURN
Play one card. It captures one card of the same rank, or several that add up to its number. You
keep those cards, and the one that you played. A card that captures nothing stays on the table.

    d 7D 3C 4S   play the seven of coins, and take the three and the four
    d 7D         play it, and make its only capture or lay it down

On the full screen you can also click your card and then those that it takes, or choose them with
the arrow keys and Enter.

A card that can capture must do so. If a single card on the table matches it, you must take that
one and not several. Otherwise you choose among the sets that add up. But you may always play a
card that captures nothing, even if another in your hand would capture.

A SWEEP
Taking every card on the table is a sweep, or "scopa", and scores a point at once. The very last
card of a round never scores one. Whatever is left on the table after it goes to the player who
captured last.

SCORING
There are four more points in each round. Where there is a tie for the most, nobody gets that one.

    Most cards            1
    Most coins            1
    The seven of coins    1
    The best prime        1

Your prime is your best card in each suit, added up by the values below. Without all four suits you
have no prime.

    Seven 21    Six 18      Ace 16    Five 15
    Four 14     Three 13    Two 12    Jack, knight or king 10

AN EXAMPLE
The table has AB 3C 4S, and you hold 7D JS KC. Your seven could take the three and the four. Your
jack counts 8, so it takes all three cards: a sweep. Your king would capture nothing.

TIPS
Sevens matter most, since they win the prime, and one of them is a point in itself. Sixes and
coins come next.

Try not to leave cards that add up to 10 or less, or the next player may sweep them.
`;

export function instructions(options: Table['options'], seats: number): string {
  return aim(options, seats) + PLAY;
}

export const guide = {
  play:
    'Play a card, and name the cards on the table that add up to it (d 7D 3C 4S). A card that ' +
    'captures nothing is laid down. Sevens and coins are worth most.',
};
