import { RANKS, SUITS } from '../../cards/card';
import { cardsOf } from '../../cards/deck';
import type { Pack } from '../../cards/deck';
import { CardPack, FRENCH } from '../../cards/pack';
import type { Pile } from '../../cards/pile';
import { listOf } from '../../text/english';
import { demand, demandFields, described, isObject } from '../errors';
import { isFormationKind } from './formation';
import type { Formation, FormationKind } from './formation';
import { PILE_KINDS, lengthOfRow, teamsAt } from './layout';
import type { Layout, PileKind } from './layout';
import { isMeldsKind, ownersVariable } from './meld-piles';
import type { MeldPiles, MeldsKind } from './meld-piles';
import { usualValues, valuesForRules } from './options';
import type { Option, OptionValues, ValuesOf } from './options';
import { seatCountsOf } from './seat-counts';
import type { SeatsSpec } from './seat-counts';
import type { Seen } from './seen';
import { Table } from './table';
import { withoutKinds } from './variables';
import type { DeclaredVars, VarsOf } from './variables';

type Nothing = Record<never, never>;
type PilesOf<Piles> = {
  readonly [Name in keyof Piles]: Piles[Name] extends 'faceUp' | 'faceDown'
    ? Pile
    : Piles[Name] extends FormationKind<infer Each>
      ? Each extends true
        ? readonly Formation[]
        : Formation
      : Piles[Name] extends MeldsKind
        ? MeldPiles
        : readonly Pile[];
};

/** What a game has on its table, besides the deck and a hand for each seat. */
interface TableSpec<Piles, Vars, Lasting, Options, Phase> {
  /** Within 1 to 9: `4`, `[fewest, most]`, `[fewest, most, default]` or `{ oneOf: [4, 2] }`. */
  readonly seats: SeatsSpec;
  /**
   * How many teams there are. They sit alternately: with 2 at four seats, partners face each other.
   * A team shares its points and its win. By default everyone plays alone.
   */
  readonly teams?:
    number | ((options: NoInfer<ValuesOf<Options>>, seats: number) => number | undefined);
  /** Each round starts in the first. The default is one phase, `play`. */
  readonly phases?: readonly Phase[];
  /** The default is one pack of 52. */
  readonly pack?:
    Pack | CardPack | ((options: NoInfer<ValuesOf<Options>>, seats: number) => Pack | CardPack);
  readonly piles?: Piles;
  /** Public variables with their values at the start of each round. */
  readonly vars?: Vars;
  /** Public variables with their values at the start of the match. */
  readonly lasting?: Lasting;
  readonly options?: Options;
  readonly lowScoreWins?: boolean;
  /** Leaves the cards where they lie between rounds, as with a shoe, until `t.reshuffle()`. */
  readonly keepsCards?: boolean;
}

/** A declared table. `type` and `seen` have no value: they are there for `typeof`. */
export interface TableDefinition<T> {
  readonly type: T;
  readonly seen: Seen<T>;
  /** @internal */
  readonly layout: Layout;
}

/**
 * Declares a game's table. Names are inferred from it, so a misspelling fails to compile.
 * @example
 * const table = defineTable({ seats: [2, 4], piles: { discard: 'faceUp' }, vars: { passes: 0 } });
 * type Table = typeof table.type;
 */
export function defineTable<
  const Piles extends Record<string, PileKind> = Nothing,
  Vars extends DeclaredVars = Nothing,
  Lasting extends DeclaredVars = Nothing,
  Options extends Record<string, Option> = Nothing,
  const Phase extends string = 'play',
>(
  spec: TableSpec<Piles, Vars, Lasting, Options, Phase>,
): TableDefinition<
  Table<VarsOf<Vars>, VarsOf<Lasting>, ValuesOf<Options>, Phase> & PilesOf<Piles>
> {
  return { layout: layoutOf(spec as LooseSpec) } as TableDefinition<never>;
}

type LooseSpec = TableSpec<Layout['piles'], DeclaredVars, DeclaredVars, Layout['options'], string>;

function layoutOf(spec: LooseSpec): Layout {
  const { seats, pack = {}, phases = ['play'], piles = {}, options = {} } = spec ?? {};
  const { lowScoreWins = false, keepsCards = false } = spec ?? {};
  const [vars, ofVars] = withoutKinds(spec?.vars ?? {});
  const [lasting, ofLasting] = withoutKinds(spec?.lasting ?? {});
  for (const name of Object.keys(piles).filter((each) => isMeldsKind(piles[each])))
    Object.assign(keepsCards ? lasting : vars, { [ownersVariable(name)]: '' });
  const kinds = { vars: ofVars, lasting: ofLasting };
  const declared = { phases, piles, vars, lasting, kinds, options, lowScoreWins, keepsCards };
  const seating = { seats: seatCountsOf(seats), teams: spec?.teams };
  const bare = { ...seating, ...declared, pack: FRENCH, cards: () => [] };
  checkLayout(bare, spec);
  return { ...bare, ...packOf(bare, typeof pack === 'function' ? pack : () => pack) };
}

/** The options may choose which cards are played with, but not what the cards are. */
function packOf(
  { options, seats }: Layout,
  choose: (options: OptionValues, seats: number) => Pack | CardPack,
): Pick<Layout, 'pack' | 'cards'> {
  const chosen = (values: OptionValues, players: number): Pack => {
    const given = choose(valuesForRules(options, values), players);
    return given instanceof CardPack ? { of: given } : checkPack(given);
  };
  const pack = chosen(usualValues(options, seats.initial), seats.initial).of ?? FRENCH;
  const cards: Layout['cards'] = (values, players) => {
    const spec = chosen(values, players);
    demand((spec.of ?? FRENCH) === pack, '"pack" must give the same definePack() for all options.');
    return cardsOf(spec);
  };
  return { pack, cards };
}

const TABLE_FIELDS = 'seats teams phases pack piles vars lasting options lowScoreWins keepsCards';

function checkLayout(layout: Layout, spec: object): void {
  demandFields('The table', spec, TABLE_FIELDS);
  const { phases, teams } = layout;
  if (typeof teams !== 'function') teamsAt(layout, layout.seats.min, {});
  demand(Array.isArray(phases) && phases.length > 0, '"phases" must be a list of names.');
  for (const [name, option] of Object.entries(layout.options)) {
    const makers = 'flag(), int(), decimal(), oneOf(), intList() or intPerSeat()';
    demand(typeof option?.parse === 'function', `Make the option "${name}" with ${makers}.`);
  }
  for (const [name, value] of Object.entries({ ...layout.vars, ...layout.lasting })) {
    const kinds =
      'a number, boolean or string, cardVar() or the like, a list of them, or perSeat()';
    demand(isFlat(value), `The variable "${name}" must be ${kinds}.`);
  }
  checkPiles(layout);
}

function checkPack(pack: Pack): Pack {
  demand(isObject(pack), `"pack" must be an object, like { decks: 2 }, not ${described(pack)}.`);
  const ofFrench = pack.of === undefined ? ' jokers ranks suits' : '';
  demandFields('"pack"', pack, `of decks${ofFrench} without`);
  demand((pack.of ?? FRENCH) instanceof CardPack, `The pack's "of" must come from definePack().`);
  const { decks = 1, jokers = 0, ranks = RANKS, suits = SUITS, without = [] } = pack;
  for (const [field, count] of Object.entries({ decks, jokers })) {
    const complaint = `The pack's "${field}" must be a whole number from 0 up, not ${described(count)}.`;
    demand(Number.isInteger(count) && count >= 0, complaint);
  }
  demandAmong('ranks', ranks, RANKS, 'ACE (1), 2 to 10, JACK (11), QUEEN (12) and KING (13)');
  demandAmong('suits', suits, SUITS, 'CLUBS (0), DIAMONDS (1), HEARTS (2) and SPADES (3)');
  const { cards: faces } = pack.of ?? FRENCH;
  const isCards = Array.isArray(without) && without.every((each) => faces.includes(each));
  demand(isCards, `The pack's "without" must be a list of its cards, like [card('2D')].`);
  return pack;
}

function demandAmong(field: string, given: unknown, all: readonly number[], names: string): void {
  const valid = `The ${field} are ${names}.`;
  const owner = `The pack's "${field}"`;
  demand(Array.isArray(given), `${owner} must be a list, not ${described(given)}. ${valid}`);
  const stray = given.findIndex((each) => !all.includes(each));
  demand(stray < 0, `${owner} cannot include ${described(given[stray])}. ${valid}`);
}

function isFlat(value: unknown): boolean {
  const isScalar = (each: unknown): boolean => /number|boolean|string/.test(typeof each);
  if (Array.isArray(value)) return value.every(isScalar);
  return isScalar(value) || isScalar((value as { perSeat?: unknown } | null)?.perSeat);
}

/** Has the names that no pile may take. */
let bareTable: Table | undefined;

function checkPiles(layout: Layout): void {
  const nothing = { teams: 1, piles: {}, vars: {}, lasting: {} };
  bareTable ??= new Table({ ...layout, ...nothing }, { players: 1, rules: {} });
  for (const [name, kind] of Object.entries(layout.piles)) {
    demand(!(name in bareTable), `The table already has a "${name}". Rename that pile.`);
    demand(isPileKind(kind), `The pile "${name}" must be ${listOf(PILE_KINDS, 'or')}.`);
  }
}

function isPileKind(kind: PileKind): boolean {
  if (typeof kind === 'string') return PILE_KINDS.includes(kind);
  if (isFormationKind(kind) || isMeldsKind(kind)) return true;
  return ['faceUp', 'faceDown'].includes(kind?.[0]) && Number.isInteger(lengthOfRow(kind[1], 1));
}
