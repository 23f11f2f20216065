import * as v from 'valibot';
import { LEVELS } from '../engine/define/strategy';

/** Raised only for a change that an older program would misread. New fields do not need it. */
export const SAVE_VERSION = 3;
/** For one person's game under a game's first rules, which every release reads alike. */
export const SOLO_VERSION = 1;
export const SAVE_FORMAT = 'cardtable save';

const wholeFrom = (least: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least));

export const MatchId = v.pipe(v.string(), v.uuid());
/** Never a path: a save cannot make the program load a file. */
export const GameId = v.pipe(v.string(), v.regex(/^[a-z0-9-]+$/));
export const Day = v.pipe(v.string(), v.isoDate());
export const Instant = v.pipe(v.string(), v.isoTimestamp());

const Name = v.optional(v.string());

/** A game of several people: where they play, and who sits in each seat. */
const Shared = v.object({
  at: v.picklist(['keyboard', 'network']),
  seating: v.array(
    v.variant('kind', [
      v.object({ kind: v.literal('person'), name: Name }),
      v.object({ kind: v.literal('bot'), name: Name, level: v.picklist(LEVELS) }),
    ]),
  ),
});
export type Shared = v.InferOutput<typeof Shared>;

/** The first value of a save: all that is needed to deal the match again. */
export const Header = v.object({
  format: v.literal(SAVE_FORMAT),
  version: v.picklist([SOLO_VERSION, 2, SAVE_VERSION]),
  id: MatchId,
  started: Instant,
  game: GameId,
  bundled: v.optional(v.boolean()),
  rulesVersion: v.number(),
  rules: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  players: wholeFrom(1),
  level: v.picklist(LEVELS),
  seed: v.string(),
  deck: v.array(v.string()),
  positions: v.optional(v.array(v.string())),
  choseDeal: v.boolean(),
  rounds: v.optional(wholeFrom(1)),
  /** The date, if it is that day's deal. */
  daily: v.optional(Day),
  name: Name,
  shared: v.optional(Shared),
});
export type Header = v.InferOutput<typeof Header>;

/** One command, as its parts. Undo goes back to a `decision`: a command that the player chose. */
export const Step = v.object({
  seat: wholeFrom(0),
  moves: v.pipe(v.array(v.string()), v.nonEmpty()),
  decision: v.optional(v.boolean()),
  /** In a patience: how long the game had been played when the move was made. */
  seconds: v.optional(wholeFrom(0)),
});
export type Step = v.InferOutput<typeof Step>;

/**
 * Anything else that happened. `end` says that the game finished and its result was dealt with.
 * Among several people, `resign` has a seat, `name` renames one, and `early` holds the `command` that
 * one gave ahead of its turn, or with none takes it back.
 */
export const Happening = v.object({
  event: v.picklist(['peek', 'hint', 'undo', 'redo', 'restart', 'resign', 'end', 'name', 'early']),
  seat: v.optional(wholeFrom(0)),
  name: Name,
  command: v.optional(v.string()),
});
export type Happening = v.InferOutput<typeof Happening>;

export type SaveRecord = Step | Happening;

export interface Save {
  readonly header: Header;
  readonly records: readonly SaveRecord[];
}

/** The game can go no further, since its save could not be opened again if it grew. */
export class SaveFullError extends Error {
  constructor() {
    super('This game has reached the limit of a save, so no more moves can be made in it.');
  }
}
