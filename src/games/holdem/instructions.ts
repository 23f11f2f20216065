import { listOf } from '../../authoring';
import type { Options } from './rules';

const REFILL = `Every hand starts from those stacks again, and your score is all that you have won or lost.
The game goes on until you quit.`;
const REBUY = `A player with none left may buy that first stack again (y), or else leave (n), and the
last one in wins. Your score is net: the chips that you have, less all that you have bought.`;
const FREEZEOUT = 'A player with none left is out, and the last one in wins.';

function aim({ chips, stacks, refill, rebuy }: Options): string {
  const start =
    stacks.length > 0
      ? `The players start with ${listOf(stacks)} chips, yours first`
      : `Everyone starts with ${chips} chips`;
  const end = refill ? REFILL : rebuy ? REBUY : FREEZEOUT;
  return `
THE AIM
Win chips, which are play money. In each hand the players bet into a pot. You win it by showing the
best cards at the end, or by betting so that everyone else gives up.

${start}. ${end}
`;
}

const HANDS = `
THE HANDS
A card is written as its rank and then its suit: C for clubs, D for diamonds, H for hearts and S
for spades. You get two cards of your own, and five more, the board, are dealt face up for everyone
to share. Your hand is the best five of those seven. From the best down:

    Straight flush    9H 8H 7H 6H 5H    five in a row, of one suit
    Four of a kind    QC QD QH QS 3D
    Full house        8C 8D 8S KH KD    three of a rank, and a pair
    Flush             AD JD 8D 6D 2D    five of one suit
    Straight          10C 9D 8S 7H 6C   five in a row
    Three of a kind   7C 7H 7S KD 2C
    Two pair          JH JS 4C 4D AS
    Pair              10H 10S KC 7D 3H
    High card         AS JD 8C 5H 3S

Between hands of one kind the higher ranks win, and then the highest of the other cards, called the
kicker. Aces are high, but A 2 3 4 5 is the lowest straight. No suit beats another, and equal hands
share the pot. The table always names your best hand so far.
`;

function deal({ blind, rise, refill }: Options, seats: number): string {
  const small = Math.floor(blind / 2);
  const who =
    seats === 2
      ? `The button posts the small blind, ${small}, and the other player the big blind, ${blind}.`
      : `The next player posts the small blind, ${small}, and the one after the big blind, ${blind}.
The big blind always moves on by one player, so after someone goes out there may be a hand with no
small blind, or with the button at an empty seat. When only two are left, the button posts the small one.`;
  const rising =
    rise > 0
      ? `The blinds double after every ${rise === 1 ? 'hand' : `${rise} hands`}.`
      : 'The blinds never rise.';
  const limit = refill && seats === 2 ? ' The big blind is never more than the smaller stack.' : '';
  return `
A HAND
The dealer's place, the button, moves one seat to the left with each hand. Two forced bets, the
blinds, start the pot. ${who} ${rising}${limit}
`;
}

function antes({ ante, refill }: Options): string {
  const limit = refill ? ' It is lowered if it would leave fewer than two players with chips.' : '';
  return `
Before the blinds, everyone pays an ante of ${ante}. It goes in the pot, but is no part of a bet, so it
makes a call no cheaper. It does not rise.${limit} With more to win, more hands are worth playing.
`;
}

const BETTING = `
There are four rounds of betting, called streets:

    Before the flop   you have only your own two cards
    The flop          three cards of the board are dealt
    The turn          a fourth
    The river         the fifth, and then the showdown

Before the flop, the player after the big blind acts first. Later it is the first player after the
button. A street ends when everyone still in has had a turn and has put in the same.

YOUR TURN
    k        check: stay in for nothing, if there is no bet to match
    c        call: match the bet
    r 12     bet 12, or raise to 12: your total for this street
    r pot    bet or raise the size of the pot (r 50%: half of it)
    r 3x     raise to three times the bet, or bet three big blinds
    a        go all in: bet every chip that you have
    f        fold: give up the hand, and what you have put in
    k/f      check if you can, or else fold: for typing before your turn

A bet is at least the big blind. A raise adds at least as much as the last bet or raise did: after
a bet of 10, you may raise to 20 or more. You may always put in all your chips instead, but such a
short raise does not let those who have already acted raise again.

If all but one fold, that player takes the pot and shows nothing. Otherwise the hands are shown
after the river, starting with the last player to bet or raise on it, and the five cards that win
are marked.

ALL IN
You are never forced out for lack of chips. All in, you stay to the showdown, and can win from each
player as much as you put in. What the others bet beyond that makes a side pot, for them alone.
Chips that nobody calls go back.

AN EXAMPLE
You hold AH JH, raise to 6, and only the big blind, Robin, calls. The flop is JS 8H 3H: you have a
pair of jacks, and one more heart would make a flush. Robin checks, you bet 8, and Robin calls. The
turn is 2C and you both check. The river is 9H. Robin bets 20, you raise to 60, and Robin calls with
10S QD, a straight to the queen. Your flush, AH JH 9H 8H 3H, wins.

TIPS
Fold most hands before the flop, and the more so with many players still to act. Pairs, two high
cards, and an ace with another card of its suit are worth playing. Raise with them rather than call.

Compare the price with your chance. To call 10 when the pot holds 30, you must win one time in
four: these are the pot odds. Type t for both figures.

Four cards of a flush on the flop come in by the river about one time in three.

Bet your good hands, since nobody else will do it for you. Bluff one player rather than several,
and never one who always calls.
`;

export function instructions(options: Options, seats: number): string {
  const ante = options.ante > 0 ? antes(options) : '';
  return aim(options) + HANDS + deal(options, seats) + ante + BETTING;
}

export const guide = {
  play:
    'Your hand is the best five of your two cards and the board. Stay in by checking (k) or ' +
    'calling (c), raise (r and a total) with a strong hand, and fold (f) a weak one.',
  rebuy: 'You have lost your chips. Buy more (y), which counts against your score, or leave (n).',
};
