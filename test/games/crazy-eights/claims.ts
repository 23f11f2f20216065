import { inSuit, rank, suit } from '../../support/reasons';

const isEight = (card) => rank(card) === 8;
const cost = (card) => (isEight(card) ? 50 : Math.min(10, rank(card)));
const playable = ({ match }) =>
  match
    .legal()
    .filter((move) => move.startsWith('play '))
    .map((move) => move.slice(5));
const playsEight = (f) => f.command === 'play' && isEight(f.argument);
/** The suit that the move leaves in force. */
const leaves = (f) => (f.command === 'suit' ? f.argument : suit(f.argument));
const holds = (f, name) => (leaves(f) === `${name}s` ? inSuit(f.hand, `${name}s`).length : NaN);
const unseen = (f, name) =>
  leaves(f) === `${name}s` ? inSuit([...f.deck, ...f.others.flat()], `${name}s`).length : NaN;

export default {
  tables: [{ moves: 600 }, { moves: 600, players: 4, rules: { draw: 'one' } }],
  claims: [
    [/^goes out$/, (f) => f.command === 'play' && f.hand.length === 1],
    [/^nothing else matches$/, (f) => playsEight(f) && playable(f).every(isEight)],
    [
      /^sheds 50 points before someone goes out$/,
      (f) => playsEight(f) && f.others.some((hand) => hand.length <= 2),
    ],
    [/^lets you name the suit$/, (f) => playsEight(f) && f.hand.length > 1],
    [/^sheds (\d+) points?$/, (f, points) => cost(f.argument) === +points],
    [
      /^you have (\d+) more (\w+?)s? to follow it$/,
      (f, more, name) => holds(f, name) === +more + 1,
    ],
    [/^you hold (\d+) (\w+?)s?$/, (f, count, name) => holds(f, name) === +count],
    [/^nobody else has any (\w+)s$/, (f, name) => unseen(f, name) === 0],
    [/^the others can hold at most (\d+) (\w+?)s?$/, (f, most, name) => unseen(f, name) === +most],
    [/^you have no card to play$/, (f) => playable(f).length === 0],
    [
      /^the deck is short, and the others may need it$/,
      (f) => f.command === 'pick' && f.deck.length <= 12,
    ],
    [
      /^saves your eight$/,
      (f) => f.command !== 'play' && playable(f).length > 0 && playable(f).every(isEight),
    ],
  ],
};
