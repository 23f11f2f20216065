import { bestFirst, firstToDecide } from '../../../authoring';
import type { Transfer, Verdict } from '../../../authoring';
import type { Seen } from '../table';
import { estimate } from './estimate';
import type { Weights } from './estimate';
import { Position } from './position';

export interface Search {
  readonly weights: Weights;
  readonly budget: number;
}

export interface Answer {
  readonly verdict: Verdict;
  /** To a win, or else to the best position met. Each card that goes home is written out. */
  readonly transfers: readonly Transfer[];
  readonly positions: number;
}

/** Hurries cards home. It solves nine deals in ten within 2,500 positions. */
export const EAGER: Weights = {
  card: 27,
  cell: 10,
  column: 1,
  lowStart: 1,
  misfit: 9,
  blocker: 3,
  blockingMisfit: 9,
  overNext: 4,
  move: 10,
};

/** Puts the columns in order first. */
const TIDY: Weights = {
  card: 16,
  cell: 24,
  column: 32,
  lowStart: 1,
  misfit: 20,
  blocker: 16,
  blockingMisfit: 4,
  overNext: 4,
  move: 12,
};

/** Keeps cells and columns empty. */
const ROOMY: Weights = {
  card: 20,
  cell: 40,
  column: 40,
  lowStart: 2,
  misfit: 18,
  blocker: 6,
  blockingMisfit: 18,
  overNext: 4,
  move: 8,
};

/** Only the order of a search differs with its weights, so any of these can prove a loss. */
export const FULL_SEARCH: readonly Search[] = [
  { weights: EAGER, budget: 2500 },
  { weights: TIDY, budget: 10_000 },
  { weights: ROOMY, budget: 30_000 },
  { weights: EAGER, budget: 30_000 },
  { weights: TIDY, budget: 600_000 },
];

export function search(t: Seen, searches: readonly Search[]): Answer {
  const cells = t.cells.slice(0, t.options.cells);
  const [columns, homes, held] = [t.columns, t.home, cells].map((row) =>
    row.map((pile) => [...pile]),
  );
  const position = new Position(columns, homes, held);
  const opening = position.piles.record(() => position.sendSafeCardsHome());
  const { verdict, line, positions } = firstToDecide(
    searches.map(
      ({ weights, budget }) =>
        () =>
          bestFirst(position, {
            budget,
            moveCost: weights.move,
            estimate: () => estimate(position, weights),
          }),
    ),
  );
  const rest = position.piles.record(() => line.forEach((move) => position.play(move)));
  return { verdict, transfers: [...opening, ...rest], positions };
}
