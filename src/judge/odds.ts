import type { Judgement, Rival } from './judge';
import { USUAL_RIVALS, isToldApart } from './method';
import type { Cost, Line } from './method';
import { amountIn, rounded } from './pricing';

/** A move, beside the best. */
export interface Odds {
  readonly move: string;
  /** How much less it is worth than the best, by the end of the round, in the review's unit. */
  readonly cost: number;
  /** The standard error of the cost. A cost within twice that cannot be told from none. */
  readonly error: number;
  /** For the best, why it is. For another, what it does differently. */
  readonly reason: string;
}

interface LineOdds extends Odds {
  readonly line: Line;
}

const TASTE = 'a matter of taste';

/** The best moves, from the best. Given a move, just the best and that one. */
export function oddsOf(judgement: Judgement, asked?: Line): LineOdds[] {
  const line = asked && judgement.whole(asked);
  if (line && judgement.isBest(line)) return [bestOdds(judgement)];
  if (judgement.isUnpriced) return [bestOdds(judgement), ...othersOfTaste(judgement, line)];
  const rivals = line ? [judgement.beside(line)] : judgement.rivals();
  return [bestOdds(judgement, rivals), ...rivals.map((each) => rivalOdds(judgement, each))];
}

/** As a hint gives it. Its reason sets it beside these rivals, or else beside the next best. */
export function bestOdds(judgement: Judgement, rivals?: readonly Rival[]): LineOdds {
  const line = judgement.best();
  const reason = whyBest(judgement, () => rivals ?? judgement.rivals());
  return { line, move: judgement.textOf(line), cost: 0, error: 0, reason };
}

function whyBest(judgement: Judgement, rivalsOf: () => readonly Rival[]): string {
  const own = judgement.explain(judgement.best());
  if (judgement.isUnpriced) return own ?? TASTE;
  const method = judgement.method();
  const alone =
    method.kind === 'playouts' ? undefined : (own ?? method.prospectOf?.(judgement.best()));
  if (alone) return alone;
  const rivals = rivalsOf();
  if (rivals.length === 0) return own ?? 'there is no other move';
  const worse = rivals.find(({ comparison }) => isToldApart(comparison));
  if (worse) return reasonAgainst(judgement, worse, nameOf(judgement, worse.line));
  return [own, howClose(judgement, rivals, own === undefined)].filter(Boolean).join('; ');
}

/** Where no rival is clearly worse. `needsFigures` is for a move that has no other reason. */
function howClose(judgement: Judgement, rivals: readonly Rival[], needsFigures: boolean): string {
  const nearest = rivals.find(({ isTwin }) => !isTwin);
  const name = nameOf(judgement, (nearest ?? rivals[0]).line);
  if (nearest === undefined) return `${name} comes to the same`;
  const edges = rivals.map(({ line, comparison }) =>
    comparison.cost > 0 ? comparison.forBest(nameOf(judgement, line)) : undefined,
  );
  const figures = edges.find(Boolean) ?? (needsFigures && nearest.comparison.stake?.(name));
  if (figures) return `a close call: ${figures}`;
  return `${needsFigures ? 'no move stands out, and ' : ''}${name} may be as good`;
}

/** Why the best is better than a rival. The game's own reason is none if it would do for both. */
export function reasonAgainst(
  judgement: Judgement,
  { line, comparison }: Rival,
  name?: string,
): string {
  const own = judgement.explain(judgement.best());
  const distinct = own === judgement.explain(line) ? undefined : own;
  if (distinct && judgement.method().kind === 'appraisal') return distinct;
  const reasons = [distinct, comparison.forBest(name)].filter(Boolean);
  return reasons.length > 0 ? reasons.join('; ') : (own ?? 'it is worth a little more');
}

/** "8D" beside "play AD", and otherwise the whole command. */
function nameOf(judgement: Judgement, line: Line): string {
  const { name, argument } = judgement.match.game.commands[line[0] >> 24];
  const isOtherCard = line[0] >> 24 === judgement.best()[0] >> 24 && argument.kind === 'card';
  return judgement.textOf(line).slice(isOtherCard ? name.length + 1 : 0);
}

function rivalOdds(judgement: Judgement, { line, comparison }: Rival): LineOdds {
  const { cost, error } = comparison;
  const [found, own] = [comparison.ofRival(), ownReason(judgement, line)];
  // What a game says for a move is no account of why it is worse, unless its figures are in it.
  const reasons =
    judgement.method().kind === 'appraisal'
      ? [own, found]
      : [found, !isToldApart(comparison) && own];
  const reason = reasons.find(Boolean) || marginOf(comparison, judgement.pricing.unit);
  return { line, move: judgement.textOf(line), cost: Math.max(0, cost), error, reason };
}

/** The game's own reason for a rival, unless it only repeats the best move's. */
function ownReason(judgement: Judgement, line: Line): string | undefined {
  const own = judgement.explain(line);
  const ofBest = own && judgement.explain(judgement.best());
  return ofBest && own.startsWith(ofBest) ? undefined : own;
}

function marginOf({ cost, error }: Cost, unit: string): string {
  if (rounded(cost) <= 0) return 'seems no worse';
  const behind = `${amountIn(unit, cost)} behind`;
  if (isToldApart({ cost, error })) return `${behind}, for no one reason`;
  return `${behind}, which could be chance`;
}

function othersOfTaste(judgement: Judgement, asked: Line | undefined): LineOdds[] {
  const lines = asked
    ? [asked]
    : judgement
        .decision()
        .moves.shortlist()
        .slice(0, USUAL_RIVALS + 1)
        .map((move) => [move]);
  return lines
    .filter((line) => !judgement.isBest(line))
    .slice(0, USUAL_RIVALS)
    .map((line) => ({ line, move: judgement.textOf(line), cost: 0, error: 0, reason: TASTE }));
}
