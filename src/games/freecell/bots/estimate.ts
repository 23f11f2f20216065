import { DOWN_IN_ALTERNATE_COLOURS, KING, NO_CARD, rankOf } from '../../../authoring';
import { CELLS, COLUMNS } from './position';
import type { Position } from './position';

/** What counts against a position. */
export interface Weights {
  /** Each card that is not home. */
  readonly card: number;
  /** Each cell in use, and each column. */
  readonly cell: number;
  readonly column: number;
  /** Each rank by which the first card of a column is below a king. */
  readonly lowStart: number;
  /** Each card that does not fit on the one under it. */
  readonly misfit: number;
  /** Each card with a lower one anywhere under it, and the extra if it is a misfit too. */
  readonly blocker: number;
  readonly blockingMisfit: number;
  /** Each card that lies over one that could go home. */
  readonly overNext: number;
  /** Each move made so far. */
  readonly move: number;
}

const { fits } = DOWN_IN_ALTERNATE_COLOURS;

/** The column being weighed, from the top. It is reused, since this runs for every position. */
const cards = new Uint8Array(52);

export function estimate(position: Position, weights: Weights): number {
  let cost = 0;
  for (let column = 0; column < COLUMNS; column++) cost += costOfColumn(position, column, weights);
  for (let cell = CELLS; cell < position.end; cell++) {
    if (position.piles.top(cell) !== NO_CARD) cost += weights.card + weights.cell;
  }
  return cost;
}

function costOfColumn(position: Position, column: number, weights: Weights): number {
  const { piles } = position;
  let size = 0;
  for (let card = piles.top(column); card !== NO_CARD; card = piles.under(card)) {
    cards[size++] = card;
  }
  if (size === 0) return 0;
  let lowest = rankOf(cards[size - 1]);
  let cost = weights.column + size * weights.card + (KING - lowest) * weights.lowStart;
  for (let depth = size - 1; depth >= 0; depth--) {
    const card = cards[depth];
    const isMisfit = depth < size - 1 && !fits(card, cards[depth + 1]);
    if (isMisfit) cost += weights.misfit;
    if (rankOf(card) > lowest) cost += weights.blocker + (isMisfit ? weights.blockingMisfit : 0);
    else lowest = rankOf(card);
    if (position.canGoHome(card)) cost += depth * weights.overNext;
  }
  return cost;
}
