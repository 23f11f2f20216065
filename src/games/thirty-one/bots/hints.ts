import type { Card } from '../../../authoring';
import { describeWorth } from '../narration';
import { worthAt } from '../scoring';
import { NOBODY } from '../table';
import type { Seen } from '../table';
import { byWorth, ratingWith } from './heuristics';

export function explain(t: Seen, command: string, card: Card): string | undefined {
  const kept = describeWorth(
    t,
    [...t.hand].filter((each) => each !== card),
  );
  if (command === 'knock' && t.vars.knocker === NOBODY)
    return `${kept}, and the others get only one more turn`;
  if (command === 'knock' || command === 'discard') return `keeps ${kept}`;
  const raised = ratingWith(t, t.discard.top, byWorth);
  const isBetter = raised > worthAt(t, t.seat);
  if (command === 'hit') return isBetter ? `raises your hand to ${raised}` : undefined;
  return `the face-up card would ${isBetter ? `make only ${raised}` : 'not raise your hand'}`;
}
