// The lines that depend on the table. They are worked out only when somebody is listening.

import { counted, teamName } from '../../authoring';
import { LOSING_SCORE, POINTS_PER_TRICK } from './scoring';
import { bagsOf, contractOf, shortfallOf, tricksCounted } from './scoring';
import { NIL, TRICKS } from './table';
import type { Seen } from './table';

export function whyNotBid(t: Seen, tried: number): string {
  if (tried < NIL) return 'The least bid is 0, which is nil.';
  const bid = contractOf(t, t.turn);
  if (bid === 0) return `There are only ${TRICKS} tricks.`;
  return `Your partner bid ${bid} of the ${TRICKS} tricks, so you can bid at most ${TRICKS - bid}.`;
}

export function describeContract(t: Seen): string {
  const [contract, bags] = [contractOf(t, t.turn), bagsOf(t, t.turn)];
  const points = POINTS_PER_TRICK * contract;
  const result = shortfallOf(t, t.turn) > 0 ? `lose ${points}` : `score ${points}`;
  const extra = bags > 0 ? `, plus ${bags} for ${bags === 1 ? 'a bag' : 'bags'}` : '';
  const taken = counted(tricksCounted(t, t.turn), 'trick');
  return `${teamName(t, t.turn)} bid ${contract}, take ${taken} and ${result}${extra}.`;
}

export function describePenalty(t: Seen): string {
  return `${teamName(t, t.turn)} reach ten bags, and lose 100.`;
}

export function describeScores(t: Seen): string {
  const [ours, theirs] = t.scores;
  const isTied = ours === theirs && (ours >= t.options.target || ours <= LOSING_SCORE);
  const totals = `${teamName(t, 0)} have ${ours}. ${teamName(t, 1)} have ${theirs}.`;
  return isTied ? `${totals} That is a tie, so play goes on.` : totals;
}
