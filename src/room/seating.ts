import type { Level } from '../engine/define/strategy';

/** Who sits in a seat. Without a name, the game gives one. */
export type Occupant =
  | { readonly kind: 'person'; readonly name?: string }
  | { readonly kind: 'bot'; readonly name?: string; readonly level: Level };

/** By seat. */
export type Seating = readonly Occupant[];

/** One person in seat 0, against bots. */
export function soloSeating(table: { players: number; level: Level; name?: string }): Seating {
  const bots = new Array<Occupant>(table.players - 1).fill({ kind: 'bot', level: table.level });
  return [{ kind: 'person', name: table.name }, ...bots];
}
