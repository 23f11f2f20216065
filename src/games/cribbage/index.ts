import { cardText, cardsText, defineGame } from '../../authoring';
import type { Feat, Seat } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { guide, instructions } from './instructions';
import { byRank, cardsPlayedBy, pointsOfShow, rules, showsOf, skunkOf, table } from './rules';
import type { Table } from './rules';

function pointsOfHand(t: Table, seat: Seat): number | undefined {
  const wasCounted = t.vars.shown > (seat === t.dealer.seat ? 1 : 0);
  return wasCounted ? pointsOfShow(cardsPlayedBy(t, seat), t.starter.top, false) : undefined;
}

function pointsOfCrib(t: Table, seat: Seat): number | undefined {
  const shows = showsOf(t);
  const wasCounted = seat === t.dealer.seat && t.vars.shown === shows.length;
  return wasCounted ? pointsOfShow(shows[shows.length - 1].cards, t.starter.top, true) : undefined;
}

function pointsPegged(t: Table, seat: Seat): number {
  return t.points[seat] - (pointsOfHand(t, seat) ?? 0) - (pointsOfCrib(t, seat) ?? 0);
}

function describeHand(t: Table, seat: Seat): string {
  const cards = cardsText(byRank(cardsPlayedBy(t, seat)));
  return `${pointsOfHand(t, seat)} (${cards} with ${cardText(t.starter.top)})`;
}

const feats: Record<string, Feat<Table>> = {
  'average hand': { average: pointsOfHand, says: '{Your} hand scores {n}' },
  'average crib': { average: pointsOfCrib, says: '{Your} crib scores {n}' },
  'average pegging': { average: pointsPegged, says: '{You} peg{s} {n}' },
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
