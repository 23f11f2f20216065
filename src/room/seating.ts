import type { Game } from '../engine/define/game';
import type { Setup } from '../engine/define/setup';
import type { Level } from '../engine/define/strategy';
import { SetupError } from '../engine/errors';
import { namesOf } from '../engine/knowledge/narration';
import { counted } from '../text/english';
import { readAlike } from './names';
import type { Header, Shared } from './records';

/** Who sits in a seat. Without a name, the game gives one. */
export type Occupant =
  | { readonly kind: 'person'; readonly name?: string }
  | { readonly kind: 'bot'; readonly name?: string; readonly level: Level };

/** By seat. */
export type Seating = readonly Occupant[];

/** As a save gives it, or else one person in seat 0, against bots. Seat 0 is always a person's. */
export function seatingOf({ shared, players, level, name }: Header): Seating {
  if (shared === undefined) {
    const bots = new Array<Occupant>(players - 1).fill({ kind: 'bot', level });
    return [{ kind: 'person', name }, ...bots];
  }
  const { seating } = shared;
  if (seating.length === players && seating[0].kind === 'person') return seating;
  throw new SetupError(`Its seating must have ${players} seats, with a person in the first.`);
}

/** People by name, with bots in the gaps. A bot whose usual name a person has is marked as one. */
export function seatPeople(
  game: Game,
  setup: Setup,
  level: Level,
  people: readonly (string | undefined)[],
): Occupant[] {
  const taken = people.filter((name) => name !== undefined);
  return namesOf(game, setup, []).map((usual, seat) => {
    const name = people[seat];
    if (name !== undefined) return { kind: 'person', name };
    const isTaken = taken.some((each) => readAlike(each, usual));
    return { kind: 'bot', level, ...(isTaken && { name: `${usual} (bot)` }) };
  });
}

/** The number of seats for so many people: the usual number, or more if they need them. */
export function seatsFor(game: Game, people: number, usual: number = game.seats.initial): number {
  const { title, seats } = game;
  if (people <= seats.max) return Math.max(people, usual);
  throw new SetupError(`${title} has ${counted(seats.max, 'seat')}, too few for ${people} people.`);
}

/** The names of the people in a shared game, in the order of their seats. */
export function peopleIn({ seating }: Shared): string[] {
  return seating.flatMap(({ kind, name = '' }) => (kind === 'person' ? [name] : []));
}
