import type { Seat } from '../../cards/card';

/** Something for the player's record, which is looked for at the end of each round. */
export type Feat<T> =
  /** Counted: "moons". */
  | { count(t: T, seat: Seat): boolean | number }
  /** The highest is kept: "most chips". `text` puts it in words, if the number is not enough. */
  | { best(t: T, seat: Seat): number | undefined; text?(t: T, seat: Seat): string };

/** A feat so far. Plain JSON. */
export interface Achieved {
  readonly count?: number;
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
    if ('count' in feat) {
      const count = Number(feat.count(t, seat));
      return count > 0 ? [[name, { count }]] : [];
    }
    const best = feat.best(t, seat);
    return best === undefined ? [] : [[name, { best, text: feat.text?.(t, seat) }]];
  });
  return Object.fromEntries(entries);
}

/** Counts are added, and of two bests the higher stands. */
export function together(earlier: Achievements, later: Achievements): Achievements {
  const joined = ([name, now]: [string, Achieved]): [string, Achieved] => {
    const { count = 0, best = -Infinity } = earlier[name] ?? {};
    if (now.count !== undefined) return [name, { count: count + now.count }];
    return [name, (now.best ?? -Infinity) > best ? now : earlier[name]];
  };
  return { ...earlier, ...Object.fromEntries(Object.entries(later).map(joined)) };
}
