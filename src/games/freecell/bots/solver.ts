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

interface Answer {
  readonly verdict: Verdict;
  /** To a win, or else to the best position met. Each card that goes home is written out. */
  readonly transfers: readonly Transfer[];
  readonly positions: number;
}

/** Builds runs, on high cards. Fitted to need few positions: 2,000 solve seven deals in eight. */
export const TIDY: Weights = {
  card: 11,
  cell: 21,
  column: 6,
  lowStart: 3,
  misfit: 26,
  blocker: 10,
  blockingMisfit: 1,
  overNext: 6,
  move: 8,
};

/** Keeps cells and columns empty. */
const ROOMY: Weights = {
  card: 8,
  cell: 30,
  column: 30,
  lowStart: 0,
  misfit: 10,
  blocker: 10,
  blockingMisfit: 4,
  overNext: 2,
  move: 10,
};

/** Hurries cards home. */
const EAGER: Weights = {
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

/** Some of each. */
const BALANCED: Weights = {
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
  { weights: TIDY, budget: 2000 },
  { weights: ROOMY, budget: 4000 },
  { weights: BALANCED, budget: 8000 },
  { weights: EAGER, budget: 15_000 },
  { weights: ROOMY, budget: 40_000 },
  // Dearer moves make a search broad, for when the way to win starts with what looks worst.
  { weights: { ...EAGER, move: 30 }, budget: 100_000 },
  { weights: BALANCED, budget: 600_000 },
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
