import { cardText, cardsText, defineGame } from '../../authoring';
import type { Feat, Seat } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { guide, instructions } from './instructions';
import { byRank, cardsPlayedBy, rules, showsOf, skunkOf, table, worthOf } from './rules';
import type { Table } from './rules';

/** A seat's hand or its crib, if that was counted. */
function pointsShown(t: Table, seat: Seat, isCrib: boolean): number | undefined {
  const counted = t.phase === 'showing' ? showsOf(t).slice(0, t.vars.shown) : [];
  const show = counted.find((each) => each.seat === seat && each.isCrib === isCrib);
  return show && worthOf(t, show);
}

function pointsOfHand(t: Table, seat: Seat): number | undefined {
  return pointsShown(t, seat, false);
}

function describeHand(t: Table, seat: Seat): string {
  const cards = cardsText(byRank(cardsPlayedBy(t, seat)));
  return `${pointsOfHand(t, seat)} (${cards} with ${cardText(t.starter.top)})`;
}

const feats: Record<string, Feat<Table>> = {
  'average hand': { average: pointsOfHand, says: '{Your} hand scores {n}' },
  'average crib': {
    average: (t, seat) => pointsShown(t, seat, true),
    says: '{Your} crib scores {n}',
  },
  'average pegging': { average: (t, seat) => t.vars.pegged[seat], says: '{You} peg{s} {n}' },
  'best hand': { best: pointsOfHand, text: describeHand },
  skunks: { count: (t, seat) => skunkOf(t) !== undefined && t.leaders().includes(seat) },
};

export default defineGame(table, {
  id: 'cribbage',
  title: 'Cribbage',
  summary: 'Count fifteens, pairs and runs, and peg out first.',
  menu: { group: 'Adding up', picture: '5C 5D 5S JH 5H' },
  aliases: ['crib'],
  names: ['Robin'],
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy,
});
