// The simple programs of the International RoShamBo Competition. In their terms rock is 0, paper 1
// and scissors 2, so x + 1 beats x, modulo 3.

import type { Random } from '../../src/cards/random';

/** The match so far, from the program's side. Before the first throw, the last one is rock. */
export class Bout {
  readonly own: number[] = [];
  readonly other: number[] = [];
  readonly ownCounts = [0, 0, 0];
  readonly otherCounts = [0, 0, 0];
  ownLast = 0;
  otherLast = 0;
  /** Wins less losses. */
  lead = 0;

  constructor(readonly random: Random) {}

  get played(): number {
    return this.own.length;
  }

  add(own: number, other: number): void {
    this.own.push((this.ownLast = own));
    this.other.push((this.otherLast = other));
    this.ownCounts[own]++;
    this.otherCounts[other]++;
    this.lead += scoreOf(own, other);
  }

  anyThrow(): number {
    return this.random.below(3);
  }

  chance(likelihood: number): boolean {
    return this.random.fraction() < likelihood;
  }

  /** A throw with these chances of rock, paper and scissors. */
  weighted([rock, paper]: readonly number[]): number {
    const drawn = this.random.fraction();
    return drawn < rock ? 0 : drawn < rock + paper ? 1 : 2;
  }
}

export function scoreOf(own: number, other: number): number {
  return ((own - other + 4) % 3) - 1;
}

/** Starts a match. The result is called once for each throw, and taken modulo 3. */
export type Partner = (bout: Bout) => () => number;

function placesOf(counts: readonly number[], count: number): number[] {
  return [0, 1, 2].filter((place) => counts[place] === count);
}

/** By Machin's formula. A thousand throws need about 1,100 digits. */
export function digitsOfPi(count: number): string {
  const unit = 10n ** BigInt(count + 10);
  const arctanOfInverse = (x: bigint): bigint => {
    let sum = 0n;
    for (let power = unit / x, n = 1n; power !== 0n; power /= -x * x, n += 2n) sum += power / n;
    return sum;
  };
  return String(16n * arctanOfInverse(5n) - 4n * arctanOfInverse(239n)).slice(0, count);
}

const PI = digitsOfPi(1200).replaceAll('0', '');

const beatsRarest: Partner = (bout) => () => {
  const rarest = placesOf(bout.otherCounts, Math.min(...bout.otherCounts));
  if (rarest.length === 3) return bout.anyThrow();
  // Of two, it beats the one whose beater ties with the other.
  return rarest.length === 1 || rarest[1] === rarest[0] + 1 ? rarest[0] + 1 : rarest[1] + 1;
};

const flat: Partner = (bout) => () => {
  const rarest = placesOf(bout.ownCounts, Math.min(...bout.ownCounts));
  const favoured = [0.8, 0.45, 1 / 3][rarest.length - 1];
  return bout.weighted([0, 1, 2].map((thrown) => (rarest.includes(thrown) ? favoured : 0.1)));
};

const countsSteps: Partner = (bout) => {
  const steps = [0, 0, 0];
  return () => {
    if (bout.played > 1) steps[(bout.otherLast - bout.other[bout.played - 2] + 3) % 3]++;
    const [least, middle, most] = [...steps].sort((a, b) => a - b);
    if (bout.lead < -40 || least === most) return bout.anyThrow();
    if (most - middle >= middle - least) return bout.otherLast + steps.indexOf(most) + 1;
    return bout.otherLast + steps.indexOf(least) + 2;
  };
};

const shiftsWhenLosing: Partner = (bout) => {
  let [offset, changedAt, leadThen] = [0, 0, 0];
  return () => {
    const throws = bout.played - changedAt;
    if (leadThen - bout.lead >= (throws <= 20 ? 3 : throws / 10)) {
      [offset, changedAt, leadThen] = [offset + 2, bout.played, bout.lead];
    }
    return bout.chance(0.2) ? bout.anyThrow() : bout.ownLast + bout.otherLast + offset;
  };
};

function repeating(likelihood: number): Partner {
  return (bout) => () => bout.ownLast + (bout.chance(likelihood) ? 0 : 1 + bout.random.below(2));
}

function drift(bout: Bout, period: number): number {
  return 2 * Math.floor(bout.played / period);
}

export const PARTNERS: Readonly<Record<string, Partner>> = {
  random: (bout) => () => bout.anyThrow(),
  rock: () => () => 0,
  rotate: (bout) => () => bout.played,
  '60% scissors': (bout) => () => bout.weighted([0.2, 0.2, 0.6]),
  pi: (bout) => () => Number(PI[bout.played % PI.length]),
  'beats the last': (bout) => () => bout.otherLast + 1,
  'beats the commonest': (bout) => () =>
    bout.otherCounts.indexOf(Math.max(...bout.otherCounts)) + 1,
  'beats the rarest': beatsRarest,
  'never repeats': repeating(0),
  'seldom repeats': repeating(0.12),
  flat,
  foxtrot: (bout) => () =>
    bout.played % 2 === 0 ? bout.anyThrow() : bout.ownLast + bout.played + 1,
  'counts steps': countsSteps,
  'drifting copy': (bout) => () =>
    (bout.chance(0.5) ? bout.otherLast : bout.anyThrow()) + drift(bout, 111),
  'drifting sum': (bout) => () =>
    bout.chance(0.5) ? bout.anyThrow() : bout.ownLast + bout.otherLast + drift(bout, 200),
  'shifting sum': shiftsWhenLosing,
};
