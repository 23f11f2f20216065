import { cardText, counted, listOf, rankName, rankOf } from '../../authoring';
import { LEFT_OUT, handSize, openerAt } from './rules';
import type { Table } from './rules';

type Options = Table['options'];

const JACK_ROW = '\n    The jack of diamonds   10 points off';
const GIVE = `You choose before you see the three that are coming to you.

    g QS AH KH   give the queen of spades and the ace and king of hearts`;

const PASSES: Record<Options['pass'], string> = {
  rotate: `Before play, everyone gives three cards away: to the left in the first deal, to the
right in the second and across in the third. In the fourth nobody passes, and then the cycle starts
again. ${GIVE}`,
  left: `Before play, everyone gives three cards to the player on the left. ${GIVE}`,
  right: `Before play, everyone gives three cards to the player on the right. ${GIVE}`,
  across: `Before play, everyone gives three cards to the player across the table. ${GIVE}`,
  hold: 'At this table no cards are passed: you play the hand that you are dealt.',
};

/** With three or five, nobody sits opposite. */
const ODD_PASSES: typeof PASSES = {
  ...PASSES,
  rotate: `Before play, everyone gives three cards away: to the left in the first deal, and to the
right in the second. In the third nobody passes, and then the cycle starts again. ${GIVE}`,
  across: `Before play, everyone gives three cards to the second player on the left. ${GIVE}`,
};

function dealing(seats: number): string {
  const out = listOf(LEFT_OUT[seats].map(cardText));
  const shortened = seats === 4 ? '' : `With ${seats} players, the pack is without ${out}. `;
  return `${shortened}Everyone is dealt ${handSize(seats)} cards.`;
}

const MOONS: Record<Options['moon'], string> = {
  add: 'you get none of them, and each of the others gets 26',
  subtract: 'you get none of them, and 26 come off your score',
};

const basics = ({ target, jack, pass }: Options, seats: number): string => `
THE AIM
Take as few points as you can. Each of the ${seats} players is on their own. The game
ends when someone has ${counted(target, 'point')} or more, and the lowest score wins. If the
lowest is tied, play goes on.

THE CARDS
A card is written as its rank and then its suit: C for clubs, D for diamonds, H for hearts and S
for spades. So QS is the queen of spades. Twos are lowest, and the order at the top is 10, J, Q,
K, A. Only these cards count:

    Each heart             1 point
    The queen of spades    13 points${jack ? JACK_ROW : ''}

THE PASS
${dealing(seats)} ${(seats === 4 ? PASSES : ODD_PASSES)[pass]}
`;

const play = (options: Options, seats: number): string => `
YOUR TURN
A deal is ${handSize(seats)} tricks. In a trick, each player in turn plays one card:

    d 5D   play the five of diamonds (typing just 5D works too)

The first card is the lead. You must follow suit: play a card of the suit that was led, if you have
one. If you have none, play any card. The highest card of the suit led takes the trick, with all
the points in it, and its player leads to the next. There are no trumps.

Whoever holds the ${rankName(rankOf(openerAt(seats)))} of clubs leads it to the first trick. Nobody may play a heart or the queen of
spades to that trick, unless they hold nothing else.

Hearts may not be led until they are broken, which happens when someone plays a
heart${options['queen-breaks'] ? ' or the queen of spades' : ''}. With only hearts left, you may
lead one anyway.

When only one card is legal, it is played for you.

SCORING
After the last trick, the points that you took are added to your score. But if you took all
thirteen hearts and the queen of spades, you have shot the moon: ${MOONS[options.moon]}.
${options.jack ? 'The jack is not needed for the moon, and always counts for whoever took it.' : ''}
`;

const ADVICE = `
AN EXAMPLE
One player leads KD. Another has no diamonds, and throws QS. You play last, from 3D, 10D and AD.
The ace would take the trick and 13 points. The three and the ten both lose, so you play 10D and
keep the three for later. The king takes the 13 points, and its player leads.

TIPS
Play the highest card that still loses. When you must win a trick with no points in it, win it
with your highest.

The queen, king and ace of spades are dangerous unless you have several low spades to play in their
place. If you hold none of the three, lead spades to drive the queen out.

Run out of clubs or diamonds early. Then each time that suit is led, you can throw a bad card away.

If one player has taken every point so far, take a heart yourself to stop the moon.
`;

export function instructions(options: Options, seats: number): string {
  return `${basics(options, seats)}${play(options, seats).trimEnd()}\n${ADVICE}`;
}

export const guide = {
  passing:
    'Each heart that you take costs a point, and the queen of spades 13. Give away three ' +
    'cards that are likely to take tricks (g and the cards).',
  playing:
    'Follow suit if you can (d and the card). The highest card of the suit led takes the ' +
    'trick, so stay under it, and throw dangerous cards when you cannot follow.',
};
