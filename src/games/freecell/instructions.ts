import { counted } from '../../authoring';
import type { Table } from './rules';

type Options = Table['options'];

const basics = ({ cells }: Options): string => `
THE AIM
Send all 52 cards home. Each suit has its own pile there, which starts with the ace and goes up in
order to the king. You play alone, with every card in view, so there is no luck after the deal.

THE CARDS
A card is written as its rank and then its suit: C for clubs, D for diamonds, H for hearts and S
for spades. Diamonds and hearts are red, and the others black. Aces are low.

The cards are dealt face up into eight columns, and you have ${counted(cells, 'cell')}. Each deal
has a number, the same as in Microsoft's FreeCell. With four cells, nearly all can be won: of the
first 32,000, only 11982 cannot.
`;

const BUILDING = `
BUILDING
The last card of a column, or a card in a cell, may go:

    on a column's last card   if it is one lower and of the other colour
    into an empty column      whatever it is
    into an empty cell        which holds one card until you move it again
    home                      if it is the next of its suit; it stays there

RUNS
Cards that go down in alternate colours, such as 9H 8S 7H, are a run. A run moves together if you
have the room to move it a card at a time. That is one card more than you have empty cells,
doubled for each empty column other than the one that it is going to.

    2 empty cells                        3 cards
    1 empty cell and 1 empty column      4 cards, or 2 into that column
`;

const MOVING = `
MOVING
The columns are 1 to 8, the cells are lettered from a, and home is h. Name where the cards are, and
then where they go. On the full screen that is two key presses, or two clicks, and no Enter.

    3 5      move the run that fits from column 3 to column 5
    3 5 2    move just two cards, into an empty column
    3 a      put the last card of column 3 in cell a
    7D h     send 7D home
    3        make the obvious move (on the full screen, press 3 twice)
`;

const AUTO_PLAY = `
A card goes home by itself once no other card could need it, and a game that is sure to be won
finishes itself. Undo takes all that back with your move.
`;

const ADVICE = `
SCORING
Your score is the number of cards at home, and 52 wins. Your statistics keep your fewest moves and
your best time. Type winnable to learn if the game can still be won. If it cannot, type rescue to go
back to the last position that could. The word board writes the position out for Freecell Solver.

AN EXAMPLE
Column 1 ends in AS 9D 4C, and column 6 in 10C. You move 1 a, which puts 4C in a cell, and then
1 6, which puts 9D on 10C. The ace is now free to go home.

TIPS
Look before you move: find the aces and twos, and plan how to dig them out.

Keep the cells as empty as you can. Before you fill one, know how that card will get out again.

An empty column is worth more than a cell, since it doubles the run that you can move. Fill it with
a long run that starts high.

Send the suits home evenly. A five left in a column gives a four somewhere to go.
`;

export function instructions(options: Options): string {
  return basics(options) + BUILDING + MOVING + (options['auto-play'] ? AUTO_PLAY : '') + ADVICE;
}

export const guide = {
  play:
    'Build the columns down in alternate colours, and send each suit home from its ace. Name ' +
    'a pile and then where it goes. Each cell holds one card: keep them free if you can.',
};
