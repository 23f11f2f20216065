// The lines that depend on the table. They are worked out only when somebody is listening.

import { counted, partnerOf } from '../../authoring';
import type { Seat } from '../../authoring';
import { POINTS, isAlone, outcomeOf, sideTricks } from './scoring';
import type { Seen } from './table';

/** "You and North" */
function sideOf(t: Seen, seat: Seat): string {
  const [first, second] = [seat, partnerOf(t, seat)].sort();
  return `{Seat:${first}} and {seat:${second}}`;
}

/** `{You}` is the maker. */
export function describeOutcome(t: Seen): string {
  const { maker } = t.vars;
  const outcome = outcomeOf(t);
  const points = counted(POINTS[outcome], 'point');
  const makers = isAlone(t) ? '{You}, alone, take{s}' : `${sideOf(t, maker)} take`;
  const taken = `${makers} ${counted(sideTricks(t, maker), 'trick')}`;
  if (outcome === 'euchre')
    return `${taken}: euchred! ${sideOf(t, t.seatAfter(maker))} score ${points}.`;
  return outcome === 'made' ? `${taken}, for ${points}.` : `${taken}: a march, for ${points}!`;
}

export function describeScores(t: Seen): string {
  return `${sideOf(t, 0)} have ${t.scores[0]}. ${sideOf(t, 1)} have ${t.scores[1]}.`;
}
