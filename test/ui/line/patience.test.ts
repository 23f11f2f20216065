import { expect } from 'chai';
import { cardText } from '../../../src';
import { cardsOf } from '../../../src/cards/deck';
import { piped } from '../../support/line-terminal';
import { useHome } from '../../support/home';

const transcript = (args, lines) => piped(args, ['n', ...lines, ''].join('\n')).stdout;

/** Every card face up is red, and the deck's are black and no lower than those. */
function hopelessKlondike() {
  const faceUp = 'KH KD JH JD 9H 9D 7H'.split(' ');
  const turned = 'KC KS JC JS 9C 9S 7C 7S'.split(' ');
  const rest = cardsOf({})
    .map(cardText)
    .filter((card) => ![...faceUp, ...turned].includes(card));
  const rows = faceUp.flatMap((card, row) => [card, ...rest.splice(0, 6 - row)]);
  return [...rows, ...turned.flatMap((card) => [...rest.splice(0, 2), card])].join(' ');
}

describe('patience in line mode', () => {
  useHome();

  it('reads out each column, with the exposed card last', () => {
    const said = transcript(['klondike', '--seed', '1', '--rule', 'draw=3'], ['p', '3 1']);
    expect(said).to.include(
      [
        'You move 6C to column 1.',
        '3H turns up in column 3.',
        '',
        'Deck: 21 cards. Waste: 2C, on 5S 9D (3 cards). Home: empty.',
        'Column 1: 7D 6C.',
        'Column 2: 1 face down, then QS.',
        'Column 3: 1 face down, then 3H.',
      ].join('\n'),
    );
    expect(said).to.include('Deal 1: 2 moves, 0 cards home.');
  });

  it('says whether FreeCell can be won only when asked', () => {
    const said = (lines) => transcript(['freecell', '--rule', 'deal=1'], lines);
    expect(said(['1 a']))
      .to.include('1 move')
      .and.not.include('be won');
    expect(said(['winnable'])).to.include('This game can still be won.');
  });

  it('takes back what was done for the player with the move that caused it', () => {
    const said = transcript(['freecell', '--rule', 'deal=2'], ['2 a', 'u']);
    const [, moved, undone] = said.split('Enter a command:');
    expect(moved).to.include('AD goes home.').and.include('Home: AD AS.');
    expect(undone).to.include('Home: empty.').and.include('0 moves, 0 cards home.');
  });

  it('says when the game is stuck, as the hint does, and deals again when asked', () => {
    const args = ['klondike', '--rule', 'draw=3', '--deck', hopelessKlondike()];
    const replies = transcript(args, [...'pppppppp', 't', 'new']).split('Enter a command:');
    const isStuck = replies.map((reply) =>
      reply.includes('No move makes progress. Type u to undo'),
    );
    expect(isStuck.indexOf(true)).to.equal(8);
    expect(replies[9]).to.include('The game is stuck');
    expect(replies[10]).to.include('Shuffling.').and.not.include('play again');
  });
});
