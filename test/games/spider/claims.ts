import { cardText } from '../../../src';
import { TURNS_UP, claim, goesDown, uncoveringClaims } from '../../support/patience-reasons';
import { suit } from '../../support/reasons';

function lastRun(cards) {
  const isHead = (card, i) =>
    i === 0 || !goesDown(card, cards[i - 1]) || suit(card) !== suit(cards[i - 1]);
  return cards.slice(cards.findLastIndex(isHead));
}

export default {
  tables: [
    { moves: 150, rules: { 'auto-play': 'off', suits: 1 } },
    { moves: 75, rules: { 'auto-play': 'off', suits: 2 } },
  ],
  claims: [
    TURNS_UP,
    ...uncoveringClaims(goesDown),
    claim(
      /^completes king to ace of (\w+)$/,
      ({ before, after }, name) =>
        after.home.size > before.home.size && suit(cardText(after.home.top)) === name,
    ),
    claim(
      /^makes a run of (\d+) (\w+)$/,
      ({ made }, length, name) => lastRun(made).length === +length && suit(made.at(-1)) === name,
    ),
    claim(
      /^fills column (\d+), as dealing a row requires$/,
      ({ before, to }, name) =>
        to + 1 === +name && before.columns[to].size === 0 && before.deck.size > 0,
    ),
    [
      /^brings ten new cards, of the (\d+) left$/,
      (f, left) => f.command === 'pick' && f.deck.length === +left,
    ],
  ],
};
