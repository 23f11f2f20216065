import { cardText, games } from '../../../src';
import { HOME_CLAIMS, TURNS_UP, alternates, claim } from '../../support/patience-reasons';
import { isDue, isInView, uncoveringClaims } from '../../support/patience-reasons';
import { liveMatch } from '../../support/matches';
import { played } from '../../support/positions';
import { klondikeDeck, worldOf } from '../../support/solving';

const WASTE = 7;
const TWO_PASSES = 50;

/** The cards that can be played as they come up, if nothing is done but to draw. */
function comingUp({ match }) {
  const world = worldOf(match);
  const cards = new Set();
  for (let draws = 0; draws < TWO_PASSES && world.legal().can('pick'); draws++) {
    world.play(world.legal().of('pick'));
    const legal = world.legal();
    const isPlay = (move) => legal.commandOf(move) === 'move' && legal.argumentOf(move) === WASTE;
    if (legal.list().some(isPlay)) cards.add(cardText(world.table.waste.top));
  }
  cards.delete(cardText(match.runner.table.waste.top));
  return [...cards].sort();
}

const off = { 'auto-play': 'off' };

/** 3C is next for home, under 2H and AS, and AS can go home. */
function dueCardUnderARun() {
  const deck = klondikeDeck(['AC', '2C', '3C', '2H', 'AS', 'KD', 'KH']);
  const match = liveMatch(games.klondike, { seed: 1, deck, rules: off });
  return played(match, 'move 1 h, move 2 h, move 4 3, move 5 3');
}

export default {
  tables: [
    { moves: 200, rules: { ...off, draw: 1 } },
    { moves: 200, rules: { ...off, draw: 3 } },
    { moves: 200, rules: { ...off, draw: 3, passes: 3 } },
  ],
  rare: function* () {
    yield dueCardUnderARun();
  },
  claims: [
    TURNS_UP,
    ...uncoveringClaims(alternates),
    ...HOME_CLAIMS,
    claim(/^starts a column$/, ({ made }) => made.length === 1),
    claim(
      /^makes a place for (\w+)$/,
      ({ after, made }, card) => alternates(card, made.at(-1)) && isInView(after, card),
    ),
    claim(
      /^makes way for (\w+) to go home$/,
      ({ before, after }, card) =>
        !isDue(before, card) && isDue(after, card) && isInView(after, card),
    ),
    [
      /^you have yet to see (\d+) cards? of the deck$/,
      (f, count) => f.match.runner.table.vars.pass === 1 && f.deck.length === +count,
    ],
    [/^(\d+) cards that can be played will come up$/, (f, count) => comingUp(f).length === +count],
    [
      /^(.+) will come up, and can be played$/,
      (f, list) => String(list.split(/, | and /).sort()) === String(comingUp(f)),
    ],
  ],
};
