import type { Card, Seat } from '../../cards/card';
import { Deck } from '../../cards/deck';
import { Hand } from '../../cards/hand';
import type { CardPack } from '../../cards/pack';
import { EVERYONE, NOBODY, Pile } from '../../cards/pile';
import type { PileSetup } from '../../cards/pile';
import { GameError } from '../errors';
import { LaidFormation, isFormationKind } from './formation';
import type { Formation, FormationKind } from './formation';
import { LaidMelds, isMeldsKind } from './meld-piles';
import type { MeldsKind } from './meld-piles';
import { valuesForRules } from './options';
import type { Option, OptionValues } from './options';
import type { SeatCounts } from './seat-counts';
import type { VarKind, VarsSpec } from './variables';

export const PILE_KINDS = [
  'faceUp',
  'faceDown',
  'faceUp each',
  'faceDown each',
  'hidden each',
] as const;

/**
 * Who sees a pile: everyone (`faceUp`), nobody (`faceDown`) or its owner (`hidden`). With `each`
 * every seat has one. `['faceUp', 4]` is a row of four shared piles, and a row's length may be a
 * function of the number of seats.
 */
export type PileKind =
  | (typeof PILE_KINDS)[number]
  | readonly ['faceUp' | 'faceDown', number | ((seats: number) => number)]
  | FormationKind
  | MeldsKind;

/** A `defineTable` declaration with its defaults filled in. */
export interface Layout {
  readonly seats: SeatCounts;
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

/** One, a row, or a formation for each seat. */
type Grouped<Item> = Item | Item[] | Item[][];

interface Piles {
  readonly deck: Deck;
  readonly hands: Hand[];
  /** The game's own, by name. */
  readonly own: Record<string, Grouped<Pile>>;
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
    const make = (mask: number): Pile => new Pile(seenBy(mask));
    own[name] = isMeldsKind(kind)
      ? new LaidMelds(kind, cards.length, () => make(EVERYONE))
      : pilesOfKind(kind, seats, make);
  }
  return { deck, hands, own, all: [deck, ...hands, ...Object.values(own).flat(2)], cards };
}

function pilesOfKind(
  kind: Exclude<PileKind, MeldsKind>,
  seats: number,
  make: (seenBy: number) => Pile,
): Grouped<Pile> {
  if (isFormationKind(kind)) {
    const { each, places } = kind;
    const laid = (seat: Seat): Pile[] => {
      const audiences = { U: EVERYONE, D: NOBODY, H: 1 << seat };
      return new LaidFormation(
        places,
        places.map(({ face }) => make(audiences[face])),
      );
    };
    return each ? Array.from({ length: seats }, (_, seat) => laid(seat)) : laid(0);
  }
  if (isSingle(kind)) return make(audienceOf(kind, 0));
  const length = typeof kind === 'string' ? seats : lengthOfRow(kind[1], seats);
  return Array.from({ length }, (_, seat) => make(audienceOf(kind, seat)));
}

export function lengthOfRow(given: number | ((seats: number) => number), seats: number): number {
  return typeof given === 'function' ? given(seats) : given;
}

function isSingle(kind: PileKind): boolean {
  return kind === 'faceUp' || kind === 'faceDown';
}

export function isPerSeat(kind: PileKind): boolean {
  return isFormationKind(kind) ? kind.each : typeof kind === 'string' && !isSingle(kind);
}

function audienceOf(kind: Exclude<PileKind, FormationKind | MeldsKind>, owner: Seat): number {
  if (kind === 'hidden each') return 1 << owner;
  return (typeof kind === 'string' ? kind : kind[0]).startsWith('faceUp') ? EVERYONE : NOBODY;
}

/** Applies `convert` to each of a table's piles, keeping their names: deck, hands, the game's own. */
export function mapPiles<Result>(
  table: { readonly layout: Layout },
  convert: (pile: Pile) => Result,
  regroup: (formation: Formation, places: Result[]) => Result[] = (_, places) => places,
): Record<string, Grouped<Result>> {
  const named = table as unknown as Record<string, Grouped<Pile>>;
  const converted = (piles: Grouped<Pile>): Grouped<Result> => {
    if (!Array.isArray(piles)) return convert(piles);
    const each = piles.map(converted) as Result[];
    return piles instanceof LaidFormation ? regroup(piles, each) : each;
  };
  const result: Record<string, Grouped<Result>> = {};
  for (const name of ['deck', 'hands', ...Object.keys(table.layout.piles)]) {
    result[name] = converted(named[name]);
  }
  return result;
}

/** For a number that a game or a program gave, and that may be anything. */
export function isSeat(seat: number, seats: number): boolean {
  return Number.isInteger(seat) && seat >= 0 && seat < seats;
}
