import { counted } from '../../authoring';
import { STANDARD, VEGAS, passesIn, paysForPasses } from './rules';
import type { Table } from './rules';

type Options = Table['options'];

const BASICS = `
THE AIM
Send all 52 cards home. Each suit has its own pile there, which starts with the ace and goes up in
order to the king. You play alone, and not every deal can be won.

THE CARDS
A card is written as its rank and then its suit: C for clubs, D for diamonds, H for hearts and S
for spades. Diamonds and hearts are red, and the others black. Aces are low.

There are seven columns, of one to seven cards. Only the last card of each is face up. The other
24 cards are the deck, and those that you turn from it go to the waste.

BUILDING
A card may go on the end of a column if it is one lower and of the other colour: 7D goes on 8S or
8C. Cards built in this way are a run, and all of a run, or any lower part of it, moves together.

When you uncover a face-down card, it turns up. Only a king, or a run that starts with one, may
fill an empty column. A card may come back from home if you need it.
`;

function deck(options: Options): string {
  const { draw, deals } = options;
  const passes = passesIn(options);
  const turns = draw === '1' ? 'the next card' : 'the next three cards';
  const again = passes === 0 ? 'as often as you like' : `${counted(passes, 'time')} in all`;
  const winnable = 'Every deal here can be won, though perhaps only by someone who has peeked.';
  return `
THE DECK
Type p to turn ${turns} from the deck. Only the top card of the waste can be played. When the
deck is empty, p turns the waste over to make it again. You may go through the deck ${again}.
${deals === 'winnable' ? winnable : ''}`;
}

const MOVING = `
MOVING
The columns are 1 to 7, the waste is w, and home is h. Name where the cards are, and then where
they go. On the full screen that is two key presses, or two clicks, and no Enter.

    3 5      move the run that fits from column 3 to column 5
    w 2      move the waste's card to column 2
    4 h      send the last card of column 4 home
    7D 5     move 7D, and any cards on it, to column 5
    3        make the obvious move (on the full screen, press 3 twice)
`;

const AUTO_PLAY = `
A card goes home by itself once no other card could need it, and a game that is sure to be won
finishes itself. Undo takes all that back with your move.
`;

function standard(options: Options): string {
  const pass = `\n    turning the waste over            -${STANDARD.pass}`;
  return `You win when all 52 cards are home. Your score starts at 0, and never goes below it.

    a card home                         ${STANDARD.home}
    a card from the waste to a column    ${STANDARD.fromWaste}
    a face-down card turned up           ${STANDARD.turnedUp}
    a card back from home              -${STANDARD.backFromHome}${paysForPasses(options) ? pass : ''}
`;
}

const IN_VEGAS = `You pay $${VEGAS.stake} for the deal, and get $${VEGAS.home} for each card that is home, so eleven
cards put you ahead. All 52 is a win. Before you concede, send home every card that you can.`;

function scoring(options: Options): string {
  const off = 'Your score is the number of cards at home, and 52 wins.';
  return `
SCORING
${{ off, standard: standard(options), vegas: IN_VEGAS }[options.scoring]}
The table says when no move can make progress. Your statistics keep your fewest moves and your best
time.
`;
}

const ADVICE = `
AN EXAMPLE
Column 2 ends in 8S. Column 5 shows 7D, on four face-down cards, and the waste shows 6C. You move
5 2, which puts 7D on 8S and turns up a new card in column 5. Then w 2 puts 6C on 7D.

TIPS
Turn up face-down cards before anything else, and start with the column that has most of them.

Do not empty a column unless you have a king for it, and choose that king's colour by the queen
that is waiting.

Do not hurry cards home: a five left in a column gives a four somewhere to go.

A hint uses only the cards that you have seen. To learn whether the deal can still be won, type
winnable. That looks at the face-down cards, so it counts as a peek.
`;

export function instructions(options: Options): string {
  return (
    BASICS +
    deck(options).trimEnd() +
    `\n${MOVING}` +
    (options['auto-play'] ? AUTO_PLAY : '') +
    scoring(options) +
    ADVICE
  );
}

export const guide = {
  play:
    'Build the columns down in alternate colours, and send each suit home from its ace. Name ' +
    'a pile and then where it goes; p turns the deck. Uncover the face-down cards first.',
};
