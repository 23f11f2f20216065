import { defineGame } from '../../authoring';
import type { Card, CardSet, Feat, Policy } from '../../authoring';
import { display } from './display';
import { guide, instructions } from './instructions';
import { isDurak, pack, rankingOf, ranksOnTable, rules, table } from './rules';
import type { Seen, Table } from './rules';

const trumpsOf = (t: Seen): CardSet => pack.inSuit(t.vars.trumps);

/** Rises from 0 for a plain six to 17 for the ace of trumps. */
const powerOf = (t: Seen, card: Card): number =>
  pack.heightOf(card) + (rankingOf(t).isTrump(card) ? pack.ranks.length : 0);

/** Attacks and beats with its lowest card, trumps last, and adds no trumps. */
const easy: Policy<Table> = (t, moves) => {
  const command = t.phase === 'defending' ? 'beat' : 'attack';
  const cards = moves.cards(command);
  const willing = t.phase === 'adding' ? cards.without(trumpsOf(t)) : cards;
  if (willing.size === 0) return moves.of(command === 'beat' ? 'take' : 'done');
  const lowest = willing.best((card) => -powerOf(t, card));
  return moves.of(command, lowest);
};

const features = {
  cards: (t: Seen) => t.hand.size,
  trumps: (t: Seen) => t.hand.count(trumpsOf(t)),
  'mean power': (t: Seen) =>
    Math.round(t.hand.sum((card) => powerOf(t, card)) / (t.hand.size || 1)),
  'cards of a rank on the table': (t: Seen) => t.hand.count(ranksOnTable(t)),
  'ranks on the table': (t: Seen) => ranksOnTable(t).size / pack.suits.length,
};

const feats: Record<string, Feat<Table>> = {
  'times the durak': { count: isDurak, says: '{You} {are|is} the durak' },
  'cards left as the durak': {
    average: (t, seat) => (isDurak(t, seat) ? t.hands[seat].size : undefined),
  },
};

export default defineGame(table, {
  id: 'durak',
  title: 'Durak',
  summary: 'Attack, defend, and do not be the last one holding cards.',
  menu: { group: 'Shedding', picture: '6S 10S 6H AH' },
  names: ['Misha', 'Olga', 'Sasha'],
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy: { easy, features },
});
