import type { Pack } from '../../cards/deck';
import type { Pile } from '../../cards/pile';
import { specOf } from './command';
import type { AnyTable, Definition, Game } from './contract';
import type { Layout, PileKind } from './layout';
import { valuesForRules } from './options';
import type { Option, ValuesOf } from './options';
import type { Seen } from '../knowledge/seen';
import type { Table } from '../run/table';
import { checkDefinition } from './validation/game';
import { checkLayout, checkPack } from './validation/table';
import type { VarsOf, VarsSpec } from '../run/variables';

type Nothing = Record<never, never>;
type PilesOf<Piles> = {
  readonly [Name in keyof Piles]: Piles[Name] extends 'faceUp' | 'faceDown'
    ? Pile
    : readonly Pile[];
};

/** What a game has on its table, besides the deck and a hand for each seat. */
interface TableSpec<Piles, Vars, Lasting, Options, Phase> {
  /** A number, or `[fewest, most]` or `[fewest, most, default]`, within 1 to 9. */
  readonly seats: number | readonly [number, number, number?];
  /**
   * How many teams there are. They sit alternately: with 2 at four seats, partners face each other.
   * A team shares its points and its win. By default everyone plays alone.
   */
  readonly teams?:
    number | ((options: NoInfer<ValuesOf<Options>>, seats: number) => number | undefined);
  /** Each round starts in the first. The default is one phase, `play`. */
  readonly phases?: readonly Phase[];
  /** The default is one pack of 52. */
  readonly pack?: Pack | ((options: NoInfer<ValuesOf<Options>>, seats: number) => Pack);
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
  Vars extends VarsSpec = Nothing,
  Lasting extends VarsSpec = Nothing,
  Options extends Record<string, Option> = Nothing,
  const Phase extends string = 'play',
>(
  spec: TableSpec<Piles, Vars, Lasting, Options, Phase>,
): TableDefinition<
  Table<VarsOf<Vars>, VarsOf<Lasting>, ValuesOf<Options>, Phase> & PilesOf<Piles>
> {
  return { layout: layoutOf(spec as LooseSpec) } as TableDefinition<never>;
}

type LooseSpec = TableSpec<Layout['piles'], VarsSpec, VarsSpec, Layout['options'], string>;

function layoutOf(spec: LooseSpec): Layout {
  const { seats, pack = {}, phases = ['play'], piles = {}, options = {} } = spec ?? {};
  const { vars = {}, lasting = {}, lowScoreWins = false, keepsCards = false } = spec ?? {};
  const [min, max, initial = min] = typeof seats === 'object' ? seats : [seats, seats];
  const packOf: Layout['pack'] = (values, players) =>
    typeof pack === 'function' ? checkPack(pack(valuesForRules(options, values), players)) : pack;
  if (typeof pack !== 'function') checkPack(pack);
  const declared = { phases, piles, vars, lasting, options, lowScoreWins, keepsCards };
  const layout = { seats: { min, max, initial }, teams: spec?.teams, pack: packOf, ...declared };
  checkLayout(layout, spec);
  return layout;
}

/** Makes a game from its table and its rules. A game file exports the result as its default. */
export function defineGame<T extends AnyTable>(
  table: TableDefinition<T>,
  written: Definition<NoInfer<T>>,
): Game {
  const definition = written as unknown as Definition<Table>;
  const layout = table?.layout;
  checkDefinition(definition, layout);
  const {
    id,
    title,
    summary = '',
    aliases = [],
    version = 1,
    defaultLevel = 'normal',
  } = definition;
  const commands = Object.entries(definition.commands).map((entry, index) =>
    specOf(entry, index, layout.phases),
  );
  const isEndless: Game['isEndless'] = (options) =>
    definition.endless?.(valuesForRules(layout.options, options)) ??
    definition.winners === undefined;
  const about = { id, title, summary, aliases, version, defaultLevel, isEndless };
  return { ...about, seats: layout.seats, options: layout.options, layout, definition, commands };
}
