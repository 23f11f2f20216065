// What the games on the tableau kit say of a move, checked by making it. Auto-play must be off.
import { cardText } from '../../src';
import { rank, suit } from './reasons';
import { worldOf } from './solving';

const names = (pile) => [...pile].map(cardText);
const isRed = (card) => 'DH'.includes(card.at(-1));

export const goesDown = (card, onto) => rank(card) + 1 === rank(onto);
export const alternates = (card, onto) => goesDown(card, onto) && isRed(card) !== isRed(onto);

/** The table before and after the move, and the face-up cards left at either end if it is a column. */
function outcomeOf({ match, move }) {
  const world = worldOf(match);
  world.play(match.read(move)[0]);
  const [from, to] = move
    .split(' ')
    .slice(1)
    .map((name) => Number(name) - 1);
  const [left, made] = [from, to].map((column) => names(world.table.columns[column] ?? []));
  return { before: match.runner.table, after: world.table, from, to, left, made };
}

export function isDue({ home }, card) {
  const isBelow = (top) => suit(top) === suit(card) && rank(top) + 1 === rank(card);
  return rank(card) === 1 || home.some((pile) => names(pile).slice(-1).some(isBelow));
}

/** Whether the player has seen the card, and it is not at home. */
export function isInView(t, card) {
  const deck = t.vars.pass > 1 ? [t.deck] : [];
  return [...t.columns, ...(t.cells ?? []), t.waste ?? [], ...deck].flatMap(names).includes(card);
}

/** A claim about the outcome of the move. */
export const claim = (pattern, isTrue) => [
  pattern,
  (f, ...groups) => isTrue(outcomeOf(f), ...groups),
];

export const TURNS_UP = claim(
  /^turns up a card$/,
  ({ before, after, from }) => after.under[from].size === before.under[from].size - 1,
);

export const uncoveringClaims = (fits) => [
  claim(
    /^empties column (\d+)$/,
    ({ from, left }, name) => from + 1 === +name && left.length === 0,
  ),
  claim(/^uncovers (\w+)$/, ({ after, from, left }, card) =>
    Number.isNaN(from) ? cardText(after.waste.top) === card : left.at(-1) === card,
  ),
  claim(
    /^uncovers (\w+), a place for (\w+)$/,
    ({ after, left }, card, next) =>
      left.at(-1) === card && fits(next, card) && isInView(after, next),
  ),
];

export const HOME_CLAIMS = [
  claim(
    /^uncovers (\w+), which can go home$/,
    ({ after, left }, card) => left.at(-1) === card && isDue(after, card),
  ),
  claim(
    /^digs towards (\w+), which can go home$/,
    ({ after, left }, card) => left.slice(0, -1).includes(card) && isDue(after, card),
  ),
];
