import type { Card, Seat } from '../../cards/card';
import { Deck } from '../../cards/deck';
import { Hand } from '../../cards/hand';
import type { CardPack } from '../../cards/pack';
import { EVERYONE, NOBODY, Pile } from '../../cards/pile';
import type { PileSetup } from '../../cards/pile';
import { GameError } from '../errors';
import { valuesForRules } from './options';
import type { Option, OptionValues } from './options';
import type { VarKind, VarsSpec } from './variables';

/** Piles that somebody cannot see are numbered by bits of one integer. */
export const MAX_HIDDEN_PILES = 32;

export const MAX_SEATS = 9;

export const PILE_KINDS = [
  'faceUp',
  'faceDown',
  'faceUp each',
  'faceDown each',
  'hidden each',
] as const;

/**
 * Who sees a pile: everyone (`faceUp`), nobody (`faceDown`) or its owner (`hidden`). With `each`
 * every seat has one. `['faceUp', 4]` is a row of four shared piles.
 */
export type PileKind = (typeof PILE_KINDS)[number] | readonly ['faceUp' | 'faceDown', number];

/** A `defineTable` declaration with its defaults filled in. */
export interface Layout {
  readonly seats: { readonly min: number; readonly max: number; readonly initial: number };
  readonly phases: readonly string[];
  readonly piles: Readonly<Record<string, PileKind>>;
  readonly vars: VarsSpec;
  readonly lasting: VarsSpec;
  /** Of the variables that are declared as cards, suits, ranks or seats, which each is. */
  readonly kinds: Readonly<Record<'vars' | 'lasting', Readonly<Record<string, VarKind>>>>;
  readonly options: Readonly<Record<string, Option>>;
  readonly lowScoreWins: boolean;
  readonly keepsCards: boolean;
  /** What the cards are. */
  readonly pack: CardPack;
  /** Those that are played with. */
  cards(options: OptionValues, seats: number): Card[];
  /** Unless it is given, or gives a number, everyone plays alone. */
  readonly teams?: number | ((options: OptionValues, seats: number) => number | undefined);
}

/** The number of teams at a table. */
export function teamsAt(layout: Layout, seats: number, values: OptionValues): number {
  const { teams } = layout;
  const options = valuesForRules(layout.options, values);
  const count = (typeof teams === 'function' ? teams(options, seats) : teams) ?? seats;
  if (Number.isInteger(count) && count >= 1 && count <= seats) return count;
  throw new GameError(`"teams" must be a whole number from 1 to the ${seats} seats, not ${count}.`);
}

interface Piles {
  readonly deck: Deck;
  readonly hands: Hand[];
  /** The game's own, by name. */
  readonly own: Record<string, Pile | Pile[]>;
  /** By id. */
  readonly all: Pile[];
  readonly cards: Card[];
}

export function layOutPiles(layout: Layout, seats: number, options: OptionValues): Piles {
  const cards = layout.cards(options, seats);
  const hasDuplicates = new Set(cards).size < cards.length;
  const storage = { pack: layout.pack, capacity: cards.length, hasDuplicates };
  let ids = 0;
  const seenBy = (mask: number): PileSetup => ({ id: ids++, seenBy: mask, ...storage });
  const deck = new Deck(seenBy(NOBODY));
  const hands = Array.from({ length: seats }, (_, seat) => new Hand(seenBy(1 << seat), seat));
  const own: Piles['own'] = {};
  for (const [name, kind] of Object.entries(layout.piles)) {
    const make = (seat: Seat): Pile => new Pile(seenBy(audienceOf(kind, seat)));
    const length = countOf(kind, seats);
    own[name] = isSingle(kind) ? make(0) : Array.from({ length }, (_, seat) => make(seat));
  }
  return { deck, hands, own, all: [deck, ...hands, ...Object.values(own).flat()], cards };
}

function countOf(kind: PileKind, seats: number): number {
  if (typeof kind !== 'string') return kind[1];
  return isSingle(kind) ? 1 : seats;
}

/** Those that are not face up, the deck and the hands among them. */
export function countHiddenPiles(layout: Layout, seats: number): number {
  const kinds = Object.values(layout.piles).filter((kind) => audienceOf(kind, 0) !== EVERYONE);
  return kinds.reduce((count, kind) => count + countOf(kind, seats), 1 + seats);
}

function isSingle(kind: PileKind): boolean {
  return kind === 'faceUp' || kind === 'faceDown';
}

export function isPerSeat(kind: PileKind): boolean {
  return typeof kind === 'string' && !isSingle(kind);
}

function audienceOf(kind: PileKind, owner: Seat): number {
  if (kind === 'hidden each') return 1 << owner;
  return (typeof kind === 'string' ? kind : kind[0]).startsWith('faceUp') ? EVERYONE : NOBODY;
}

/** Applies `convert` to each of a table's piles, keeping their names: deck, hands, the game's own. */
export function mapPiles<Result>(
  table: { readonly layout: Layout },
  convert: (pile: Pile) => Result,
): Record<string, Result | Result[]> {
  const named = table as unknown as Record<string, Pile | Pile[]>;
  const result: Record<string, Result | Result[]> = {};
  for (const name of ['deck', 'hands', ...Object.keys(table.layout.piles)]) {
    const piles = named[name];
    result[name] = Array.isArray(piles) ? piles.map((pile) => convert(pile)) : convert(piles);
  }
  return result;
}
