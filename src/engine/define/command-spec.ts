import type { Card } from '../../cards/card';
import type { CardPack } from '../../cards/pack';
import { EVERYONE } from '../../cards/pile';
import type { Pile } from '../../cards/pile';
import { SetNumbering } from '../../cards/subsets';
import { listOf } from '../../text/english';
import type { Layout } from '../table/layout';
import type { Table } from '../table/table';
import { NONE, SET_ARGUMENTS, argumentOf } from './arguments';
import type { Argument, NamedPiles } from './arguments';
import type { Choice, Command, Parameter } from './command';
import { isSets } from './sets';
import type { CardsCommand, Sets } from './sets';

/** How one argument is chosen. `first` and `second` are the arguments before it. */
export interface ParameterSpec {
  readonly argument: Argument;
  readonly pack: CardPack;
  readonly optional: NonNullable<Parameter<Table>['optional']>;
  readonly mayGoUnsaid: boolean;
  readonly from: Command<Table>['from'];
  readonly named: NonNullable<Command<Table>['named']>;
  readonly allow?: (t: Table, choice: Choice<Table>, first: number, second: number) => void;
  readonly suggest?: (t: Table, first: number, second: number) => number;
}

/**
 * A command's declaration with its defaults filled in. All have one shape, which keeps play fast.
 * Several arguments are packed into one number, so that a move is always a command and a number.
 */
export interface CommandSpec extends ParameterSpec {
  readonly index: number;
  readonly name: string;
  readonly keys: readonly string[];
  readonly phases: readonly string[];
  readonly count: number;
  /** For a command that declares `arguments`. */
  readonly packing: Packing | undefined;
  /** For a `cardsCommand`. */
  readonly sets: SetPacking | undefined;
  readonly run: (t: Table, argument: number) => void;
  readonly declared: Command<Table>;
}

export function specOf(
  [name, declared]: [string, Command<Table>],
  index: number,
  { phases: everyPhase, pack }: Pick<Layout, 'phases' | 'pack'>,
): CommandSpec {
  const { key = [], phase = everyPhase, count = 1 } = declared;
  const keys = [key].flat().map((each) => each.toLowerCase());
  const several = declared.arguments?.map((each) => parameterOf(each, pack));
  const packing = several && new Packing(several);
  const sets = isSets(declared.takes) ? new SetPacking(declared as never, pack) : undefined;
  const parameter = parameterOf(sets ? { from: declared.from } : declared, pack);
  const argument = (packing ?? sets ?? parameter).argument;
  const run: CommandSpec['run'] = packing
    ? (t, packed) => declared.run(t, ...packing.valuesOf(packed, t))
    : (sets?.run ?? (declared.run as CommandSpec['run']));
  const phases = [phase].flat();
  // An object that starts with a spread gets a shape of its own each time.
  return { index, name, keys, phases, count, packing, sets, run, declared, ...parameter, argument };
}

function parameterOf(declared: Partial<Parameter<Table>>, pack: CardPack): ParameterSpec {
  const { takes, optional = false, mayGoUnsaid = false, from, named = {}, suggest } = declared;
  const argument = argumentOf(takes, pack);
  const allow = amongThoseInUse(argument, declared.allow);
  return { argument, pack, optional, mayGoUnsaid, from, named, allow, suggest };
}

/** Of piles that are made in play, the rules are asked only about those that exist. */
function amongThoseInUse(
  { piles }: Argument,
  allow: ParameterSpec['allow'],
): ParameterSpec['allow'] {
  const inUse = piles?.inUse;
  if (inUse === undefined) return allow;
  return (t, choice, first, second) => {
    choice.only(inUse(t), 'Nothing on the table has the number {word}.');
    allow?.(t, choice, first, second);
  };
}

/** Each of a command's arguments, be they none, one or several. A set is one. */
export function parametersOf(command: CommandSpec): readonly ParameterSpec[] {
  if (command.sets?.first) return [command.sets.first, command];
  return command.packing?.parameters ?? (command.argument.kind === 'none' ? [] : [command]);
}

/** A move's arguments, as `run` gets them. The cards of a set come one by one. */
export function valuesOf(command: CommandSpec, argument: number, t: Table): number[] {
  if (command.sets) return command.sets.valuesOf(argument);
  const values = command.packing?.valuesOf(argument, t) ?? [argument];
  return values.slice(0, parametersOf(command).length);
}

/** What each of `valuesOf`'s values is. */
export function kindOfValue(command: CommandSpec, index: number): Argument['kind'] {
  const { kind = 'card' } = parametersOf(command)[index]?.argument ?? {};
  return kind === 'cards' ? 'card' : kind;
}

/** Every card that a move names. */
export function cardsNamed(command: CommandSpec, argument: number, t: Table): Card[] {
  const isCard = (value: number, index: number): boolean =>
    value !== OMITTED && kindOfValue(command, index) === 'card';
  return valuesOf(command, argument, t).filter(isCard);
}

/** The piles that a card is chosen from. */
export function sourcesOf({ from }: ParameterSpec, t: Table): readonly Pile[] {
  const source = from?.(t) ?? t.hand;
  return 'setup' in source ? [source] : source;
}

export function spellingsOf(command: CommandSpec): string[] {
  return [...command.keys, command.name.toLowerCase()];
}

/** As help shows it: "d C", "g C C C", "a P R". With `cards`, as it is now that it takes so many. */
export function usageOf(command: CommandSpec, cards?: number): string {
  const { keys, name, argument, count, declared } = command;
  const each = cards === undefined ? `${argument.symbol} `.repeat(count) : 'C '.repeat(cards);
  return `${keys[0] ?? name} ${each.trim()}${declared.endsWith ? '...' : ''}`.trim();
}

/** For the middle of a sentence, where the key `a` would be read as a word: "ask P R". */
export function usageInSentence(command: CommandSpec, cards?: number): string {
  return usageOf(command, cards).replace(/^a\b/, command.name);
}

/** As `legal()` and saves write it: "discard 10H". With `names`, seats are called by them. */
export function commandText(
  command: CommandSpec,
  value: number,
  names?: readonly string[],
): string {
  return `${command.name} ${command.argument.text(value, names)}`.trim();
}

/** What `run` gets for an optional argument that was left out, if it has no `suggest`. */
export const OMITTED = -1;

export const MAX_PARAMETERS = 3;

type Values = [number, number, number];

/**
 * Packs a command's several arguments into the one number that a move has room for. An optional
 * argument that has its suggested value is packed as left out, so that each move has one spelling.
 */
export class Packing {
  /** All of the arguments, as if they were one. */
  readonly argument: Argument;
  readonly bits: number;
  private readonly widths: readonly number[];
  private readonly shifts: readonly number[];

  constructor(readonly parameters: readonly ParameterSpec[]) {
    const widths = parameters.map(({ argument }) => 32 - Math.clz32(argument.max + 1));
    const widthFrom = (index: number): number => widths.slice(index).reduce((a, b) => a + b, 0);
    this.widths = widths;
    this.shifts = widths.map((_, index) => widthFrom(index + 1));
    this.bits = widthFrom(0);
    this.argument = {
      ...NONE,
      kind: 'several',
      symbol: parameters.map(symbolOf).join(' '),
      wanted: wantedOf(parameters),
      text: (packed, names) => this.words(packed, names).join(' '),
    };
  }

  /** One argument's share of the packed number. */
  field(index: number, value: number): number {
    return (value + 1) << this.shifts[index];
  }

  /** What leaving an argument out means, or `undefined` if it must be given. */
  implied(index: number, t: Table, earlier: readonly number[]): number | undefined {
    const { optional, suggest } = this.parameters[index];
    const mayBeLeftOut =
      typeof optional === 'function' ? optional(t, earlier[0], earlier[1]) : optional;
    return mayBeLeftOut ? (suggest?.(t, earlier[0], earlier[1]) ?? OMITTED) : undefined;
  }

  pack(values: readonly (number | undefined)[], t: Table): number {
    const meant: number[] = [];
    return this.parameters.reduce((packed, _, index) => {
      const implied = this.implied(index, t, meant);
      const given = values[index] ?? OMITTED;
      meant[index] = given === OMITTED ? (implied ?? OMITTED) : given;
      return meant[index] === implied ? packed : packed | this.field(index, given);
    }, 0);
  }

  /** With the suggestions for those that were left out. */
  valuesOf(packed: number, t: Table): Values {
    const values: Values = [OMITTED, OMITTED, OMITTED];
    for (let index = 0; index < this.widths.length; index++) {
      const given = this.given(packed, index);
      values[index] = given === OMITTED ? (this.implied(index, t, values) ?? OMITTED) : given;
    }
    return values;
  }

  /** The arguments that were given, in words. */
  words(packed: number, names?: readonly string[]): string[] {
    return this.parameters.flatMap(({ argument }, index) => {
      const value = this.given(packed, index);
      return value === OMITTED ? [] : [argument.text(value, names)];
    });
  }

  private given(packed: number, index: number): number {
    return ((packed >>> this.shifts[index]) & ((1 << this.widths[index]) - 1)) - 1;
  }
}

/** Packs a set of cards, with any argument before it, into one number. */
export class SetPacking {
  readonly argument: Argument;
  readonly first: ParameterSpec | undefined;
  /** The declared shape, cut down to the largest set that a move has room for. */
  readonly shape: Sets<Table>;
  readonly numbering: SetNumbering;
  /** How many values the first argument has. */
  private readonly firsts: number;

  constructor(
    readonly declared: CardsCommand<Table>,
    private readonly pack: CardPack,
  ) {
    const { takes } = declared;
    const first = (this.first = declared.first && parameterOf(declared.first, pack));
    this.firsts = (first?.argument.max ?? 0) + 1;
    this.numbering = new SetNumbering(pack, SET_ARGUMENTS / this.firsts);
    this.shape = { ...takes, max: Math.min(takes.max, this.numbering.most) };
    const cards =
      takes.min === takes.max && takes.max <= 4 ? 'C '.repeat(takes.max).trim() : 'C...';
    this.argument = {
      ...argumentOf('card', pack),
      kind: 'cards',
      symbol: `${first?.argument.symbol ?? ''} ${takes.min === 0 ? `[${cards}]` : cards}`.trim(),
      text: (packed, names) => this.words(packed, names).join(' '),
    };
  }

  readonly run = (t: Table, packed: number): void =>
    this.declared.run(t, this.cardsIn(packed), this.firstIn(packed));

  packed(cards: readonly Card[], first: number): number {
    return this.numbering.numberOf(cards) * this.firsts + first;
  }

  isPacked(number: number): boolean {
    return this.numbering.has(number / this.firsts);
  }

  /** 0 if there is no such argument. */
  firstIn(packed: number): number {
    return packed % this.firsts;
  }

  cardsIn(packed: number): Card[] {
    return this.numbering.cardsOf(Math.floor(packed / this.firsts));
  }

  /** By name, the face-up piles that may now be in a set as a whole. */
  pilesAt(t: Table): [name: string, pile: Pile][] {
    const { piles } = this.declared;
    if (piles === undefined) return [];
    const indexes = [...(piles.inUse?.(t) ?? piles.names.keys())];
    const named = indexes.map((i): [string, Pile] => [piles.names[i], piles.at(t, i)]);
    return named.filter(([, pile]) => pile.size > 0 && pile.seenBy === EVERYONE);
  }

  /** A set's cards, with all those of each pile that is in it. */
  allCardsIn(packed: number, t: Table): Card[] {
    const piles = this.pilesAt(t).map(([, pile]) => pile);
    return this.cardsIn(packed).flatMap((card) => [
      ...(piles.find(({ top }) => top === card) ?? [card]),
    ]);
  }

  valuesOf(packed: number): number[] {
    return this.first ? [this.firstIn(packed), ...this.cardsIn(packed)] : this.cardsIn(packed);
  }

  private words(packed: number, names?: readonly string[]): string[] {
    const first = this.first?.argument.text(this.firstIn(packed), names);
    return [first ?? [], this.cardsIn(packed).map(this.pack.text)].flat();
  }
}

/** "a card (such as 10h or qs) and another" */
function wantedOf(parameters: readonly ParameterSpec[]): string {
  const all = parameters.filter((each) => !each.optional).map(({ argument }) => argument.wanted);
  return listOf(all.map((wanted, i) => (wanted === all[i - 1] ? 'another' : wanted)));
}

function symbolOf(
  { argument, optional }: ParameterSpec,
  index: number,
  all: readonly ParameterSpec[],
): string {
  const piles = all.filter((each) => each.argument.kind === 'pile');
  const end = piles.length === 2 ? ['FROM', 'TO'][piles.indexOf(all[index])] : undefined;
  const isLoneWord = argument.kind === 'word' && argument.max === 0;
  const symbol = end ?? (isLoneWord ? argument.wanted : argument.symbol);
  return optional ? `[${symbol}]` : symbol;
}

interface Ends {
  readonly from: NamedPiles<Table>;
  readonly to: NamedPiles<Table> | undefined;
}

const SHAPES = ['pile', 'pile pile', 'pile pile number?'];

/** The piles of a command that pointing can play: one pile, two, or two and an optional number. */
export function pileEndsOf(command: CommandSpec): Ends | undefined {
  const parameters = parametersOf(command);
  const shape = parameters.map(({ argument, optional }) => argument.kind + (optional ? '?' : ''));
  if (!SHAPES.includes(shape.join(' '))) return undefined;
  const [from, to] = parameters.map(({ argument }) => argument.piles as NamedPiles<Table>);
  return from.inUse || to?.inUse ? undefined : { from, to };
}
