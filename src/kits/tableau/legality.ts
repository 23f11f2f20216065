import { NO_CARD, cardText, rankName, suitOf } from '../../cards/card';
import type { Card } from '../../cards/card';
import { capitalized, counted } from '../../text/english';
import { canLieOn, cardAt, runLength } from './piles';
import type { Place, Visible } from './piles';

/** Some cards at the end of one pile, bound for another. */
export interface Transfer {
  readonly from: Place;
  readonly to: Place;
  readonly count: number;
}

/** Words a refusal. Most faults are found only to rule a move out, and are never worded. */
type Fault = (t: Visible, transfer: Transfer) => string;

const headOf = (t: Visible, { from, count }: Transfer): string =>
  cardText(cardAt(from.pile(t), count));

const FAULTS = {
  unusedSource: (_, { from }) => `This game has no ${from.label}.`,
  unusedTarget: (_, { to }) => `This game has no ${to.label}.`,
  kept: (_, { from }) => `No card comes back from ${from.label}.`,
  empty: (_, { from }) => `${capitalized(from.label)} is empty.`,
  same: (t, move) => `${headOf(t, move)} is there already.`,
  closed: (_, { to }) => `No card can be moved to ${to.label}.`,
  tooFew: (t, { from }) =>
    `${capitalized(from.label)} has only ${counted(from.pile(t).size, 'card')} to move.`,
  covered: (t, move) => {
    const { runs } = move.from.rules;
    const why = runs ? `: cards move together only if they go ${runs.rule}` : '';
    return `${headOf(t, move)} is covered${why}.`;
  },
  oneAtATime: (_, { to }) => `Only one card at a time can go ${toPlace(to)}.`,
  taken: (t, { to }) => `${capitalized(to.label)} already holds ${cardText(to.pile(t).top)}.`,
  wrongStart: (t, move) => {
    const { starts } = move.to.rules;
    const first = typeof starts === 'number' ? `the first card must be ${aRank(starts)}` : '';
    return `${headOf(t, move)} can't go ${toPlace(move.to)}: ${first || 'it stays empty'}.`;
  },
  misfit: (t, move) => {
    const { top } = move.to.pile(t, cardAt(move.from.pile(t), move.count));
    return `${headOf(t, move)} can't go on ${cardText(top)}: build ${move.to.rules.builds?.rule}.`;
  },
  tooLong: (t, { to, count }) =>
    `That run has ${count} cards, and there is room to move only ${longestTo(t, to)}.`,
} satisfies Record<string, Fault>;

/** "to column 3", "home" */
export function toPlace({ label }: Place): string {
  return label === 'home' ? label : `to ${label}`;
}

function aRank(rank: number): string {
  return `${rank === 1 || rank === 8 ? 'an' : 'a'} ${rankName(rank)}`;
}

/** How many cards a pile has room to take at once. There is always room for one. */
export function longestTo(t: Visible, to: Place): number {
  const { runs, longest } = to.rules;
  return runs ? Math.max(1, Math.floor(longest?.(t, to.pile(t)) ?? Infinity)) : 1;
}

/** How many cards could leave a pile together. */
export function movable(t: Visible, from: Place): number {
  return sourceFault(t, from) ? 0 : runLength(from.pile(t), from.rules.runs);
}

function sourceFault(t: Visible, from: Place): Fault | undefined {
  if (!from.isInUse(t)) return FAULTS.unusedSource;
  if (from.rules.keeps) return FAULTS.kept;
  return from.pile(t).size === 0 ? FAULTS.empty : undefined;
}

/** For cards that are free to move. */
function targetFault(t: Visible, from: Place, to: Place, count: number): Fault | undefined {
  const source = from.pile(t);
  const card = cardAt(source, count);
  const target = to.pile(t, card);
  if (target === source) return FAULTS.same;
  if (!to.isInUse(t)) return FAULTS.unusedTarget;
  if (!to.isOpen) return FAULTS.closed;
  if (count > 1 && !to.rules.runs) return FAULTS.oneAtATime;
  if (!canLieOn(to.rules, card, target.top)) return placingFault(to, target.top);
  return count > 1 && count > longestTo(t, to) ? FAULTS.tooLong : undefined;
}

function placingFault(to: Place, top: Card): Fault {
  if (top === NO_CARD) return FAULTS.wrongStart;
  return to.rules.builds ? FAULTS.misfit : FAULTS.taken;
}

function faultOf(t: Visible, { from, to, count }: Transfer): Fault | undefined {
  if (count <= movable(t, from)) return targetFault(t, from, to, count);
  return sourceFault(t, from) ?? (count > from.pile(t).size ? FAULTS.tooFew : FAULTS.covered);
}

export function isLegal(t: Visible, transfer: Transfer): boolean {
  return faultOf(t, transfer) === undefined;
}

/** Empty for a move that is legal. */
export function refusalOf(t: Visible, transfer: Transfer): string {
  return faultOf(t, transfer)?.(t, transfer) ?? '';
}

/** The most cards that may go from one pile to another; 0 if none may. */
export function longestMove(t: Visible, from: Place, to: Place): number {
  let count = movable(t, from);
  while (count > 0 && targetFault(t, from, to, count)) count--;
  return count;
}

/** Why no cards may go: said of a run that fits but is too long, or else of the likeliest meant. */
export function whyNoMove(t: Visible, from: Place, to: Place): string {
  const most = Math.max(1, to.rules.runs ? movable(t, from) : 1);
  const tries = Array.from({ length: most }, (_, i) => ({ from, to, count: most - i }));
  const fitting = tries.find((each) => faultOf(t, each) === FAULTS.tooLong);
  return refusalOf(t, fitting ?? tries[0]);
}

/** Every legal move from one pile, the longest first. */
export function transfersFrom(t: Visible, from: Place, targets: readonly Place[]): Transfer[] {
  const most = movable(t, from);
  const counts = Array.from({ length: most }, (_, i) => most - i);
  const tries = counts.flatMap((count) => targets.map((to) => ({ from, to, count })));
  return tries.filter((transfer) => isLegal(t, transfer));
}

/** Whether the cards go on another card, and not into an empty place. */
export function isBuild(t: Visible, { from, to, count }: Transfer): boolean {
  return to.pile(t, cardAt(from.pile(t), count)).size > 0;
}

export function isInSuit(t: Visible, transfer: Transfer): boolean {
  const { from, to, count } = transfer;
  return isBuild(t, transfer) && suitOf(cardAt(from.pile(t), count)) === suitOf(to.pile(t).top);
}

/** Whether a move only swaps a pile for an empty one like it. */
export function isIdle(t: Visible, transfer: Transfer): boolean {
  const { from, to, count } = transfer;
  const isWhole = count === from.pile(t).size && !from.under(t)?.size;
  return isWhole && from.field === to.field && !isBuild(t, transfer);
}

/**
 * What a player most likely means: home; the whole run on a card, of its own suit if it can; a
 * lone card to a cell; the run to an empty column; and last, a part of the run.
 */
export function obviousAmong(t: Visible, transfers: readonly Transfer[]): Transfer | undefined {
  const merit = (transfer: Transfer): number => {
    if (transfer.to.isGoal) return Infinity;
    const whole = transfer.count === movable(t, transfer.from) ? 4 : 0;
    if (isBuild(t, transfer)) return whole + (isInSuit(t, transfer) ? 3 : 2);
    return whole + (transfer.to.rules.builds ? 0 : 1);
  };
  const useful = transfers.filter((transfer) => !isIdle(t, transfer));
  return useful.reduce<Transfer | undefined>(
    (best, each) => (best && merit(best) >= merit(each) ? best : each),
    undefined,
  );
}
