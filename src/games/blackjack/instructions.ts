import { counted } from '../../authoring';
import { HANDS_PER_DECK, MAX_BET, MAX_HANDS, chips } from './rules';
import type { Options } from './rules';

const BLACKJACK_ON_TEN = { '3:2': 15, '6:5': 12, '1:1': 10 };

const aim = (options: Options): string => `
THE AIM
Win chips from the dealer. In each round you bet, and then try to get closer to 21 than the dealer
does without going over. A hand over 21 is bust, and loses at once. You start with
${chips(options.chips)}, and may leave whenever you like.

THE CARDS
A card is written as its rank and then its suit: AC is the ace of clubs, and 10H the ten of hearts.
Suits do not matter in this game.

    Two to ten           their number
    Jack, queen, king    10
    Ace                  11, or 1 if 11 would bust you

A hand with an ace that counts 11 is soft, because one more card cannot bust it. Any other is hard.

    AS 6D       soft 17
    AS 6D 9C    hard 16: the ace has dropped to 1
    AS KH       blackjack: 21 in your first two cards, the best hand
`;

function betting(options: Options, seats: number): string {
  const broke = seats > 1 ? 'You are out' : 'The game ends';
  if (options['flat-bets']) return 'Every bet is 1 chip. You play on credit, and never run out.';
  return `Type b 10 to bet ten chips, or just Enter to repeat your last bet. A bet is a whole number
from 1 to ${MAX_BET}. ${broke} if you cannot bet 1.`;
}

const turn = (options: Options, seats: number): string => `
A ROUND
${betting(options, seats)}

You and the dealer get two cards each. One of the dealer's is face up; the other, the hole card,
is face down. Then you choose:

    h    hit: take another card, as often as you like
    k    stand: keep what you have (21 stands by itself)
    x    double: double your bet on two cards, and take just one more
    v    split: make two hands from two cards of equal value

A split needs a second bet as large as the first. You finish one hand and then play the next, and
can split again, up to four hands. You ${options['double-after-split'] ? 'may' : 'may not'} double
after a split. Split aces get one card each and no more, and 21 after a split is no blackjack.
${options.surrender === 'late' ? SURRENDER : ''}`;

const SURRENDER = `
As your first choice you may instead surrender, with r. That ends your round for half your bet.
`;

function company({ decks }: Options, seats: number): string {
  const isShort = seats * MAX_HANDS > decks * HANDS_PER_DECK;
  const limit = ` One deck allows only ${HANDS_PER_DECK} hands at the table, splits included.`;
  return `
THE OTHER PLAYERS
Each plays against the dealer, with chips of their own, and all their cards are face up. Everyone
bets before the deal. The hands are then played in turn from the first seat, and the dealer plays
last, once for all of them.${isShort ? limit : ''}

The game goes on while any person has chips to bet, or until you agree to stop: type resign.
`;
}

function shuffling({ penetration }: Options): string {
  if (penetration === 0) return 'after every round';
  return `after the round in which ${+(penetration * 100).toFixed(1)}% of it has been dealt`;
}

const dealer = (options: Options, seats: number): string => `
THE DEALER
Once ${seats > 1 ? 'all' : 'you'} have finished, the dealer turns the hole card over and, unless ${seats > 1 ? 'all' : 'you'} are bust, draws to 17
or more. The dealer has no choices, and ${options.soft17 === 'hit' ? 'hits' : 'stands on'} a soft
17. The cards come from a shoe of ${counted(options.decks, 'deck')}, which is shuffled
${shuffling(options)}.

With an ace or a ten face up, the dealer peeks at the hole card before you play, and a blackjack
ends the round there. Under an ace you are first offered insurance (y or n): a side bet, of half
your bet, that the dealer has blackjack. It pays 2:1.

SCORING
    Higher than the dealer, or the dealer is bust    win your bet
    Equal to the dealer (a push)                     keep your bet
    Lower than the dealer, or you are bust           lose your bet

A blackjack pays ${options.payout}, so a bet of 10 wins ${BLACKJACK_ON_TEN[options.payout]}. Two
blackjacks are a push.
`;

const ADVICE = `
AN EXAMPLE
You bet 10 and are dealt 9C 4D, a hard 13. The dealer shows 8S. You type h and draw 6H, for 19,
and then k to stand. The dealer turns over 7D for 15, must draw, and gets 3C for 18. Your 19 beats
18, so you win 10 chips.

TIPS
Play against the dealer's face-up card. A 2 to 6 is weak: stand on a hard 13 or more, and let the
dealer risk going bust. Against a 7 or higher, hit until you reach 17.

Double on 10 or 11 against a lower card. Split aces and eights, and never fives or tens. Decline
insurance, which loses in the long run.

The best set of such rules is called basic strategy. Type t for the best move on the cards that
are left in the shoe: it tells you when basic strategy would differ.
`;

export function instructions(options: Options, seats: number): string {
  const others = seats > 1 ? company(options, seats) : '';
  return aim(options) + turn(options, seats) + others + dealer(options, seats) + ADVICE;
}

export const guide = {
  betting:
    'Bet some chips (b and a number). You win as many again if you end nearer to 21 than the ' +
    'dealer, without going over.',
  playing:
    'Take another card (h) or stand (k). The dealer must draw to 17, so against a low upcard ' +
    'you can afford to stand and let the dealer go bust.',
  insuring:
    'Insurance is a side bet that the dealer has a blackjack (y or n). In the long run it ' +
    'loses.',
};
