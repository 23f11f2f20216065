import type { Throw } from '../table';

/** What a throw gains when it is from two steps behind the other to four ahead. */
const GAINS = Int8Array.of(-1, 1, 0, -1, 1, 0, -1);

/**
 * Imitates an opponent who keeps some guesses at my throw, and plays by whichever has been working.
 * Each guess is tried in all three rotations, since I may be second-guessing them.
 */
export class GuessRanking {
  /** By guess, then by steps on from it: the lead that throwing so would have earned them. */
  private readonly leads: Float64Array;

  /** `keeps` is how much of a lead is left after each throw. */
  constructor(
    private readonly guesses: Int32Array,
    private readonly keeps: number,
  ) {
    this.leads = new Float64Array(guesses.length * 3);
  }

  /** Call it before the guesses move on to the next throw. */
  score(mine: Throw): void {
    const { guesses, leads, keeps } = this;
    for (let guess = 0; guess < guesses.length; guess++) {
      for (let steps = 0; steps < 3; steps++) {
        const at = guess * 3 + steps;
        leads[at] = leads[at] * keeps + GAINS[guesses[guess] + steps + 2 - mine];
      }
    }
  }

  /** What such an opponent throws next. */
  advice(): Throw {
    const { guesses, leads } = this;
    let best = 0;
    for (let at = 1; at < leads.length; at++) if (leads[at] > leads[best]) best = at;
    return (guesses[(best / 3) | 0] + best) % 3;
  }
}
