import { HAND_SIZE, MOST_TAKEN } from './rules';
import type { Table } from './rules';

const OPENING = `
THE AIM
Get rid of your cards. Durak has one loser: the last player who holds any is the durak, which is
Russian for fool. Everyone else wins. A game is one deal.

THE DEAL
The pack has 36 cards. In each suit they rank, from the lowest:

    6  7  8  9  10  J  Q  K  A

Everyone gets ${HAND_SIZE}. The next card is turned up, and its suit is trumps for the whole game. It is
the last card of the stock, and is drawn when the deck has run out. Whoever holds the lowest trump
attacks first. If nobody has one, the first seat does.

A BOUT
The attacker plays any card at the next player, who is the defender.

    a 7C    attack with the seven of clubs

The defender must beat it with a higher card of the same suit, or with a trump. Only a higher trump
beats a trump. A defender who cannot beat it, or would rather not, takes.

    b 9C    beat it with the nine of clubs
    p       take: pick up every card of this bout

On the full screen you can also click a card, or choose it with the arrows and Enter.
`;

const adding = (seats: number): string => `
ADDING TO THE ATTACK
Once every attack is beaten, ${seats > 2 ? 'the attacker and then the others in turn' : 'the attacker'}
may add a card of any rank that is on the table, whoever played it. The defender must beat that too,
or take everything, beaten or not. Cards may also be added after the defender has said take.

    a 9H    add the nine of hearts
    d       done: add nothing

The bout ends when ${seats > 2 ? 'all of them have said done in a row' : 'the attacker is done'}. It
has at most ${HAND_SIZE} attacks, and never more than the cards that the defender began it with.
`;

const TRANSFER = `
TRANSFERS
Before beating anything, the defender may instead lay down a card of the same rank as the attack,
and so become the attacker. The next player must face all those cards, and may transfer in turn. It
is allowed only if that player has a card for every attack. The oldest attack is beaten first, and
nothing is added until all are beaten or taken.

    x 7D    transfer the attack with the seven of diamonds
`;

const ending = (seats: number): string => `
AFTER A BOUT
If all the attacks were beaten, those cards leave the game, and the defender attacks next. A
defender who took them loses that turn${seats > 2 ? ' to the next player' : ', and must defend again'}.

First everyone draws up to ${HAND_SIZE} cards, while the stock lasts: the attacker first, and the
defender last.

THE END
Once the stock is gone, a player with no cards is safe. The last with cards loses. If the last
attack is beaten with the last card, so that nobody has any, the game is a draw. If ${MOST_TAKEN}
bouts in a row are taken, play stops: those who are safe win, and with none safe it is a draw.
`;

const ADVICE = `
AN EXAMPLE
Hearts are trumps. You attack with 7C, and it is beaten with 9C. There is now a nine on the table,
so you add 9D, which is beaten with the trump 6H. You add 6S, and the defender takes. You have one
more seven, and throw that in too. The defender picks up six cards, and you draw four.

TIPS
Attack with low cards, and best with a rank of which you have two. Beat with a rank that is on the
table already, so that nothing new can be added.

While the stock lasts, a card that you spend is only replaced: use that time to collect trumps and
aces. It may be better to take one low card than to spend a high trump on it. Remember what the
others have picked up, since at the end you can then know their hands.
`;

export function instructions({ transfer }: Table['options'], seats: number): string {
  return OPENING + adding(seats) + (transfer ? TRANSFER : '') + ending(seats) + ADVICE;
}

export const guide = {
  attacking: 'Attack with any card (a 7C). Low ones are best: keep your trumps for later.',
  defending:
    'Beat the attack with a higher card of its suit or a trump (b 9C), ' +
    'or pick up all the cards of the bout (p).',
  adding:
    'You may add a card of any rank that is on the table (a 9H), or say that you are done (d).',
};
