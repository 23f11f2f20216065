import { ACE, KING, NO_CARD, rankOf } from '../../../authoring';
import type { Card } from '../../../authoring';
import { COLUMNS, FACE_DOWN } from './position';
import type { Position } from './position';

/** What counts against a position. Fitted to the results of `hard`'s own games. */
export const COSTS = {
  move: 6,
  /** A column that is not empty. */
  column: 10,
  faceDown: 55,
  /** A card on the next rank up in another suit, or on any other rank. */
  wrongSuit: 25,
  wrongRank: 21,
  /** A first card that is no king, and a king that lies on face-down cards. */
  lowStart: 4,
  kingOverFaceDown: 25,
  /** Times `length * (25 - length)` for each run, so that long runs are better joined than short. */
  run: 0.17,
  /** Having no empty column. */
  noGap: 6,
  /** Each rank from two up that is at the end of no column. */
  missingRank: 2,
  /** Each column whose last card is already known: turning one up now beats doing so later. */
  nothingNew: 20,
};

export function estimate(position: Position): number {
  const { piles, faces } = position;
  let cost = COSTS.missingRank * (KING - ACE);
  let ranksSeen = (1 << ACE) | 1;
  let hasGap = false;
  for (let column = 0; column < COLUMNS; column++) {
    const top = piles.top(column);
    const rank = rankOf(faces[top]);
    if (top === NO_CARD) hasGap = true;
    else cost += costOfColumn(position, column);
    if (top === NO_CARD || faces[top] !== NO_CARD) cost += COSTS.nothingNew;
    if (((ranksSeen >> rank) & 1) === 0) cost -= COSTS.missingRank;
    ranksSeen |= 1 << rank;
  }
  return Math.round(hasGap ? cost : cost + COSTS.noGap);
}

function costOfColumn({ piles, faces }: Position, column: number): number {
  const faceDown = piles.size(FACE_DOWN + column);
  let cost = COSTS.column + faceDown * COSTS.faceDown;
  let piece = piles.top(column);
  let length = 1;
  for (let under = piles.under(piece); under !== NO_CARD; under = piles.under(piece)) {
    if (faces[under] !== faces[piece] + 1) {
      cost += costOfRun(length) + costOfBreak(faces[piece], faces[under]);
      length = 0;
    }
    length++;
    piece = under;
  }
  if (rankOf(faces[piece]) !== KING) cost += COSTS.lowStart;
  else if (faceDown > 0) cost += COSTS.kingOverFaceDown;
  return cost + costOfRun(length);
}

function costOfRun(length: number): number {
  return length * (2 * KING - 1 - length) * COSTS.run;
}

function costOfBreak(card: Card, under: Card): number {
  return rankOf(under) === rankOf(card) + 1 ? COSTS.wrongSuit : COSTS.wrongRank;
}
