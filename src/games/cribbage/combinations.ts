// What the points are for, to lay them out. Scoring only totals them, which is quicker.

import { RANKS, pipsOf, rankOf, sortCards } from '../../authoring';
import type { Card, TallyRow } from '../../authoring';
import { LIMIT, SHORTEST_RUN, kindAtEnd, runAtEnd } from './scoring';
import { nobOf, pointsOfFlush, pointsOfKind } from './scoring';
import type { Show } from './table';

const KINDS = ['Pair', 'Three', 'Four'];
const KINDS_IN_PLAY = ['a pair', 'three of a kind', 'four of a kind'];

export function byRank(cards: Iterable<Card>): Card[] {
  return sortCards([...cards], { by: 'rank', aces: 'low' });
}

function subsetsOf([first, ...rest]: readonly Card[]): Card[][] {
  if (first === undefined) return [[]];
  const without = subsetsOf(rest);
  return [...without.map((subset) => [first, ...subset]), ...without];
}

function fifteensIn(five: readonly Card[]): TallyRow[] {
  return subsetsOf(five)
    .filter((cards) => cards.reduce((sum, card) => sum + pipsOf(card), 0) === 15)
    .map((cards) => ({ name: 'Fifteen', cards, points: 2 }));
}

function kindsIn(five: readonly Card[]): TallyRow[] {
  return RANKS.map((rank) => five.filter((card) => rankOf(card) === rank))
    .filter(({ length }) => length > 1)
    .map((cards) => ({ name: KINDS[cards.length - 2], cards, points: pointsOfKind(cards.length) }));
}

function runsIn(five: readonly Card[]): TallyRow[] {
  const runs = subsetsOf(five).filter((cards) => runAtEnd(cards) === cards.length);
  const longest = Math.max(SHORTEST_RUN, ...runs.map(({ length }) => length));
  return runs
    .filter(({ length }) => length === longest)
    .map((cards) => ({ name: 'Run', cards, points: longest }));
}

export function combinationsOf({ cards, isCrib }: Show, starter: Card): TallyRow[] {
  const five = byRank([...cards, starter]);
  const flush = pointsOfFlush(cards, starter, isCrib);
  const nob = cards.filter((card) => card === nobOf(starter));
  return [
    ...fifteensIn(five),
    ...kindsIn(five),
    ...runsIn(five),
    { name: 'Flush', cards: flush === five.length ? five : byRank(cards), points: flush },
    { name: 'His nob', cards: nob, points: nob.length },
  ].filter(({ points }) => points > 0);
}

/** What the last card of a series scores for: "fifteen", "a run of 3". */
export function scoredFor(series: readonly Card[], count: number): string[] {
  const run = runAtEnd(series);
  return [
    count === 15 ? 'fifteen' : '',
    count === LIMIT ? 'thirty-one' : '',
    KINDS_IN_PLAY[kindAtEnd(series) - 2],
    run > 0 ? `a run of ${run}` : '',
  ].filter(Boolean);
}
