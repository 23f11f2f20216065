import type { Seat } from '../../cards/card';

/**
 * Something that the game's players count, which is looked for at the end of each round. `stats`
 * keeps it, and a hint's reason compares it between two moves if `says` gives the words.
 */
export type Feat<T> =
  /** Added up: "moons". `of` counts the chances to do it, which gives a rate: "nils made". */
  | {
      count(t: T, seat: Seat): boolean | number;
      of?(t: T, seat: Seat): boolean | number;
      /** As narration: `'{You} make{s} the nil'`, or for a number `'{You} take{s} {n:trick}'`. */
      readonly says?: string;
    }
  /** The mean over the rounds that have one: "average crib". */
  | { average(t: T, seat: Seat): number | undefined; readonly says?: string }
  /** The highest is kept: "most chips". `text` puts it in words, if the number is not enough. */
  | { best(t: T, seat: Seat): number | undefined; text?(t: T, seat: Seat): string };

/** A feat so far. Plain JSON. */
export interface Achieved {
  readonly count?: number;
  /** A rate or an average is `total / of`. A count may be older than its rate, so it is kept apart. */
  readonly total?: number;
  readonly of?: number;
  readonly best?: number;
  readonly text?: string;
}

export type Achievements = Readonly<Record<string, Achieved>>;

export function achievedIn<T>(
  feats: Readonly<Record<string, Feat<T>>>,
  t: T,
  seat: Seat,
): Achievements {
  const entries = Object.entries(feats).flatMap(([name, feat]): [string, Achieved][] => {
    const achieved = inOneRound(feat, t, seat);
    return achieved ? [[name, achieved]] : [];
  });
  return Object.fromEntries(entries);
}

function inOneRound<T>(feat: Feat<T>, t: T, seat: Seat): Achieved | undefined {
  if ('best' in feat) {
    const best = feat.best(t, seat);
    return best === undefined ? undefined : { best, text: feat.text?.(t, seat) };
  }
  if ('average' in feat) {
    const total = feat.average(t, seat);
    return total === undefined ? undefined : { total, of: 1 };
  }
  const [count, of] = [Number(feat.count(t, seat)), Number(feat.of?.(t, seat) ?? 0)];
  if (of > 0) return { count, total: count, of };
  return count > 0 ? { count } : undefined;
}

const SUMMED = ['count', 'total', 'of'] as const;

/** Counts and totals are added, and of two bests the higher stands. */
export function together(earlier: Achievements, later: Achievements): Achievements {
  const all: Record<string, Achieved> = { ...earlier };
  for (const [name, now] of Object.entries(later)) all[name] = joined(earlier[name] ?? {}, now);
  return all;
}

function joined(earlier: Achieved, now: Achieved): Achieved {
  if (now.best !== undefined) return now.best > (earlier.best ?? -Infinity) ? now : earlier;
  const sums = { ...earlier };
  for (const key of SUMMED) if (now[key] !== undefined) sums[key] = (sums[key] ?? 0) + now[key];
  return sums;
}

/** "moons 2", "nils made 3 of 4 (75%)", "average crib 4.6", "best hand a flush" */
export function featText(name: string, { count, total = 0, of, best, text }: Achieved): string {
  if (of === undefined) return `${name} ${count ?? text ?? best}`;
  if (count === undefined) return `${name} ${Number((total / of).toFixed(1))}`;
  const chances = count === total ? ` of ${of}` : '';
  return `${name} ${count}${chances} (${Math.round((100 * total) / of)}%)`;
}
