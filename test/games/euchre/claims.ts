import { suitName } from '../../../src';
import { rank } from '../../support/reasons';
import { trickClaims, trickFacts } from '../../support/trick-claims';

const facts = trickFacts((f) => suitName(f.view.vars.trumps), true);
const { suitOf, isAbove, isTrump, isBower } = facts;

const HOLDING = /(\w+) trumps?, (no|one|both) bowers? and (\w+) outside aces?/.source;
const number = (word) => (word === 'no' ? 0 : Number(word));
const upcard = (f) => f.view.piles.upcard[0];

function holds(f, hand, name, [trumps, bowers, aces]) {
  const isIn = (card) => suitOf(f, card, name) === name;
  return (
    hand.filter(isIn).length === number(trumps) &&
    hand.filter((card) => isBower(f, card, name)).length ===
      ['no', 'one', 'both'].indexOf(bowers) &&
    hand.filter((card) => rank(card) === 1 && !isIn(card)).length === number(aces)
  );
}

export default {
  tables: [
    { moves: 900 },
    { moves: 300, rules: { 'stick-the-dealer': false, 'defend-alone': true } },
  ],
  partsOf: (reason) => reason.split('; '),
  claims: [
    ...trickClaims(facts),
    [
      new RegExp(`^with (\\w+) you would have ${HOLDING}$`),
      (f, card, ...counts) =>
        card === upcard(f) &&
        f.seat === f.view.dealer &&
        holds(f, [...f.hand, card], suitOf(f, card, ''), counts),
    ],
    [
      new RegExp(`^in (\\w+) you have ${HOLDING}$`),
      (f, name, ...counts) =>
        (f.command !== 'name' || f.argument === name) && holds(f, f.hand, name, counts),
    ],
    [/^your partner deals$/, (f) => f.view.dealer === (f.seat + 2) % 4],
    [/^an opponent deals$/, (f) => f.view.dealer % 2 !== f.seat % 2],
    [
      /^is your lowest trump$/,
      (f) => isTrump(f, f.argument) && !f.hand.some((card) => isAbove(f, f.argument, card)),
    ],
  ],
};
