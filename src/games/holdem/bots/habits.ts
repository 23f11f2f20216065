// How often each opponent folds, stays and raises: at first what is usual, and then what it has done.

import type { Circumstances, Response } from './actions';

export type Frequencies = Readonly<Record<Response, number>>;
type Counts = Record<Response, number>;
type Usual = readonly (readonly [fold: number, raise: number])[];

// Each has a row for no raise, one raise and more; and then the same for a player who has invested.
// prettier-ignore
const TWO_BEFORE_FLOP: Usual = [[0.2, 0.5], [0.45, 0.13], [0.8, 0.05], [0, 0.2], [0.35, 0.1], [0.45, 0.12]];
// prettier-ignore
const MORE_BEFORE_FLOP: Usual = [[0.65, 0.2], [0.78, 0.05], [0.92, 0.02], [0, 0.2], [0.35, 0.06], [0.45, 0.15]];
// prettier-ignore
const AFTER_FLOP: Usual = [[0, 0.3], [0.48, 0.09], [0.8, 0.04], [0, 0.4], [0.33, 0.11], [0.35, 0.18]];

/** How many moves of a player's own it takes to count for as much as what was expected. */
const WEIGHT_OF_THE_USUAL = 8;
/** Likewise, for its leaning to one response in all such circumstances. */
const WEIGHT_OF_NO_LEANING = 3;

const RESPONSES = ['fold', 'stay', 'raise'] as const;

const none = (): Counts => ({ fold: 0, stay: 0, raise: 0 });

function rowOf({ raises, hasInvested }: Circumstances): number {
  return Math.min(raises, 2) + (hasInvested ? 3 : 0);
}

function keyOf(circumstances: Circumstances): number {
  return rowOf(circumstances) + (circumstances.street > 0 ? 6 : 0);
}

function scaledToOne({ fold, stay, raise }: Frequencies): Frequencies {
  const sum = fold + stay + raise;
  return { fold: fold / sum, stay: stay / sum, raise: raise / sum };
}

/** One player's. */
export class Habits {
  private readonly counts = Array.from({ length: 12 }, none);
  /** With no raise to answer, and with one: what it did, and what a usual player would have. */
  private readonly leanings = [0, 1].map(() => ({ seen: none(), expected: none() }));

  /** `players` is how many were dealt in. */
  note(circumstances: Circumstances, players: number, response: Response): void {
    const { seen, expected } = this.leanings[Math.min(circumstances.raises, 1)];
    const usual = usualFor(circumstances, players);
    this.counts[keyOf(circumstances)][response]++;
    seen[response]++;
    for (const each of RESPONSES) expected[each] += usual[each];
  }

  frequencies(circumstances: Circumstances, players: number): Frequencies {
    const { seen, expected } = this.leanings[Math.min(circumstances.raises, 1)];
    const usual = usualFor(circumstances, players);
    const leaning = none();
    for (const each of RESPONSES) {
      leaning[each] =
        (usual[each] * (seen[each] + WEIGHT_OF_NO_LEANING)) /
        (expected[each] + WEIGHT_OF_NO_LEANING);
    }
    const guess = scaledToOne(leaning);
    const counts = { ...this.counts[keyOf(circumstances)] };
    for (const each of RESPONSES) counts[each] += WEIGHT_OF_THE_USUAL * guess[each];
    return scaledToOne(counts);
  }
}

function usualFor(circumstances: Circumstances, players: number): Frequencies {
  const beforeFlop = players > 2 ? MORE_BEFORE_FLOP : TWO_BEFORE_FLOP;
  const [fold, raise] = (circumstances.street > 0 ? AFTER_FLOP : beforeFlop)[rowOf(circumstances)];
  return { fold, stay: 1 - fold - raise, raise };
}
