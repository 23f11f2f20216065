// The lines that depend on the table. They are worked out only when somebody is listening.

import { counted, teamName } from '../../authoring';
import { POINTS, isAlone, outcomeOf, sideTricks } from './scoring';
import type { Seen } from './table';

/** `{You}` is the maker. */
export function describeOutcome(t: Seen): string {
  const { maker } = t.vars;
  const outcome = outcomeOf(t);
  const points = counted(POINTS[outcome], 'point');
  const makers = isAlone(t) ? '{You}, alone, take{s}' : `${teamName(t, maker)} take`;
  const taken = `${makers} ${counted(sideTricks(t, maker), 'trick')}`;
  if (outcome === 'euchre')
    return `${taken}: euchred! ${teamName(t, t.seatAfter(maker))} score ${points}.`;
  return outcome === 'made' ? `${taken}, for ${points}.` : `${taken}: a march, for ${points}!`;
}

export function describeScores(t: Seen): string {
  return `${teamName(t, 0)} have ${t.scores[0]}. ${teamName(t, 1)} have ${t.scores[1]}.`;
}
