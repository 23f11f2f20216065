import type { Pile, ReadonlyPile } from '../../cards/pile';
import { GameError } from '../errors';
import type { Seen } from '../knowledge/seen';
import type { TableDefinition } from './define';
import { isPerSeat } from './layout';
import type { PileKind } from './layout';

type PileField<T> = { [Name in keyof T]: T[Name] extends Pile | readonly Pile[] ? Name : never };

/** The piles that an argument chooses among. `run` gets an index into `names`. */
export interface NamedPiles<T = never> {
  /** As they are typed. */
  readonly names: readonly string[];
  /** The pile of this index: the first, if several share its name. */
  at(t: T, index: number): Pile;
  at(t: Seen<T>, index: number): ReadonlyPile;
  /** Every pile of this index. */
  all(t: T, index: number): readonly Pile[];
  all(t: Seen<T>, index: number): readonly ReadonlyPile[];
}

interface Entry {
  readonly name: string;
  pilesIn(t: Record<string, Pile | Pile[]> & { seat: number }): Pile[];
}

/**
 * Names piles, for a command to take as an argument. A row counts up from its first name, or takes
 * a list, whose last name covers the rest. Of a pile that each seat has, the mover's is meant.
 * @example
 * const piles = namePiles(table, { columns: '1', cells: 'a', waste: 'w', home: ['h'] });
 */
export function namePiles<T>(
  table: TableDefinition<T>,
  names: { readonly [Field in PileField<T>[keyof T]]?: string | readonly string[] },
): NamedPiles<T> {
  const kinds: Record<string, PileKind> = {
    deck: 'faceDown',
    hand: 'faceDown',
    ...table.layout.piles,
  };
  const entries = Object.entries(names as Record<string, string | string[]>).flatMap(
    ([field, given]) => entriesOf(field, kinds[field], given),
  );
  const all = (t: unknown, index: number): Pile[] => entries[index].pilesIn(t as never);
  const at = (t: unknown, index: number): Pile => all(t, index)[0];
  return { names: entries.map(({ name }) => name), at, all };
}

function entriesOf(field: string, kind: PileKind | undefined, given: string | string[]): Entry[] {
  if (kind === undefined) throw new GameError(`namePiles() found no pile called "${field}".`);
  const [name] = [given].flat();
  if (isPerSeat(kind)) return [{ name, pilesIn: (t) => [(t[field] as Pile[])[t.seat]] }];
  if (typeof kind === 'string') return [{ name, pilesIn: (t) => [t[field] as Pile] }];
  const names = typeof given === 'string' ? countingUp(given, kind[1]) : given;
  return names.map((each, i) => ({
    name: each,
    pilesIn: (t) => (t[field] as Pile[]).slice(i, i + 1 < names.length ? i + 1 : undefined),
  }));
}

/** 1, 2, 3 or a, b, c. */
function countingUp(first: string, length: number): string[] {
  const after = (steps: number): string =>
    /^\d+$/.test(first) ? `${+first + steps}` : String.fromCharCode(first.charCodeAt(0) + steps);
  return Array.from({ length }, (_, steps) => after(steps));
}
