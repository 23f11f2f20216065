import { Decision, ScratchTables } from '../bots/decision';
import { SeededRandom } from '../cards/random';
import type { LiveMatch } from '../engine/match/live-match';
import type { Move } from '../engine/run/moves';
import { moveMarkOf, reasonFor } from '../room/move-mark';
import type { MoveMark } from '../room/move-mark';
import { byPlayouts } from './by-playouts';
import { bySolver } from './by-solver';
import { decisionsIn } from './decisions';
import type { PastDecision, Played } from './decisions';
import { candidatesIn } from './playouts';
import type { Pricing } from './pricing';
import type { Verdict } from './verdict';

/** One decision, priced. Plain JSON. */
export interface Price {
  /** Its place among the player's decisions, and how many steps of the save came before it. */
  readonly index: number;
  readonly step: number;
  readonly round: number;
  readonly played: string;
  readonly best: string;
  readonly cost: number;
  readonly error: number;
  /** What the round was expected to bring, with the best move. */
  readonly expected: number;
  /** The game's own reason for the best move, and what the comparison showed. */
  readonly reason?: string;
  readonly evidence?: string;
  /** For marking the best move on the table. */
  readonly mark: MoveMark;
}

/**
 * Prices a seat's decisions in order, or those that `wanted` picks by index. Each is priced from its
 * observation alone, so that nothing which came to light later can sway it.
 */
export function* pricesOf(
  match: LiveMatch,
  played: Played,
  pricing: Pricing,
  wanted: (index: number) => boolean = () => true,
): Iterable<Price> {
  let tables: ScratchTables | undefined;
  let index = -1;
  for (const past of decisionsIn(match, played)) {
    if (!wanted(++index)) continue;
    tables ??= new ScratchTables(match.game, past.seen);
    const decision = new Decision(
      tables,
      past.seen,
      new SeededRandom(`review ${index}`),
      undefined,
    );
    yield { index, ...priceOf(past, decision, pricing, match) };
  }
}

function priceOf(
  past: PastDecision,
  decision: Decision,
  pricing: Pricing,
  match: LiveMatch,
): Omit<Price, 'index'> {
  const { step, seen, moves } = past;
  const verdict =
    byAppraisal(decision, moves, pricing) ??
    bySolver(decision, moves[0], pricing) ??
    byPlayouts(decision, moves, pricing);
  const { cost, error, expected, evidence } = verdict;
  const [own, mark] = [moves, verdict.best].map((parts) =>
    moveMarkOf(parts, decision.moves, match),
  );
  const why = cost > 0 && { reason: reasonFor(verdict.best[0], decision, match.game), evidence };
  const words = { played: own.command, best: mark.command };
  return { step, round: seen.round, ...words, cost, error, expected, ...why, mark };
}

function byAppraisal(
  decision: Decision,
  played: readonly Move[],
  { appraise }: Pricing,
): Verdict | undefined {
  if (appraise === undefined || played.length > 1) return undefined;
  const moves = [...new Set([...played, ...candidatesIn(decision.imagine())])];
  const appraisals = appraise(decision, moves);
  if (appraisals === undefined) return undefined;
  const [own] = appraisals;
  const best = appraisals.reduce((a, b) => (b.mean > a.mean ? b : a));
  const error = best === own ? (own.error ?? 0) : Math.hypot(best.error ?? 0, own.error ?? 0);
  const cost = best.mean - own.mean;
  return { best: [moves[appraisals.indexOf(best)]], cost, error, expected: best.mean };
}
