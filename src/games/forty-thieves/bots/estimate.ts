import { KING, NO_CARD, rankOf, suitOf } from '../../../authoring';
import { COLUMNS, DECK, WASTE, faceOf, fits } from './position';
import type { Position } from './position';

/** What counts against a position. Fitted to the cards that are home at the end of a game. */
const COSTS = {
  /** Each card in a column, and each column in use. */
  card: 11,
  column: 20,
  /** With no column empty, and with only one. */
  noGap: 43,
  oneGap: 25,
  /** Each card that does not fit on the one under it. */
  misfit: 14,
  /** Each card with a lower one of its suit anywhere under it. */
  blocker: 9,
  /** Each card that lies over one that could go home. */
  overNext: 6,
  /** Each card in the waste, and each rank by which it is below a king. */
  inWaste: 15,
  lowInWaste: 4,
};

/** The column being weighed, from the top, and the lowest rank in it of each suit so far. */
const pieces = new Uint8Array(104);
const lowest = new Uint8Array(4);

export function estimate(position: Position): number {
  let [cost, gaps] = [0, 0];
  for (let column = 0; column < COLUMNS; column++) {
    if (position.piles.top(column) === NO_CARD) gaps++;
    else cost += costOfColumn(position, column);
  }
  if (gaps < 2) cost += COSTS.oneGap + (gaps === 0 ? COSTS.noGap : 0);
  return cost + costOfTalon(position, WASTE) + costOfTalon(position, DECK);
}

function costOfTalon({ piles }: Position, pile: number): number {
  let cost = 0;
  for (let piece = piles.top(pile); piece !== NO_CARD; piece = piles.under(piece)) {
    cost += COSTS.inWaste + (KING - rankOf(piece)) * COSTS.lowInWaste;
  }
  return cost;
}

function costOfColumn(position: Position, column: number): number {
  const { piles } = position;
  let size = 0;
  for (let each = piles.top(column); each !== NO_CARD; each = piles.under(each))
    pieces[size++] = each;
  let cost = COSTS.column + size * COSTS.card;
  lowest[0] = lowest[1] = lowest[2] = lowest[3] = KING;
  for (let depth = size - 1; depth >= 0; depth--) {
    const card = faceOf(pieces[depth]);
    if (depth < size - 1 && !fits(card, pieces[depth + 1])) cost += COSTS.misfit;
    if (rankOf(card) > lowest[suitOf(card)]) cost += COSTS.blocker;
    else lowest[suitOf(card)] = rankOf(card);
    if (position.canGoHome(card)) cost += depth * COSTS.overNext;
  }
  return cost;
}
