import type { CardSet } from '../../cards/card-set';
import { LAST_CARD } from '../../cards/pack';
import type { CardPack } from '../../cards/pack';
import type { Pile, ReadonlyPile } from '../../cards/pile';
import { listOf } from '../../text/english';
import { GameError, demand } from '../errors';
import type { TableDefinition } from '../table/define-table';
import { isFormationKind } from '../table/formation';
import type { Formation } from '../table/formation';
import { isPerSeat, lengthOfRow } from '../table/layout';
import { MAX_SEATS } from '../table/seat-counts';
import type { PileKind } from '../table/layout';
import { MOST_MELDS, indexesWhere, isMeldsKind } from '../table/meld-piles';
import type { Seen } from '../table/seen';

/** What follows a command. `run` gets a card, suit, rank, seat, number, or the index of a word or pile. */
export type Takes =
  | 'card'
  | 'suit'
  | 'rank'
  | 'seat'
  | { readonly min: number; readonly max: number }
  | readonly string[]
  | NamedPiles;

/** Moves keep 24 bits for the argument, which is quick, and a set of cards may take 21 more. */
export const MAX_ARGUMENT = 2 ** 24 - 1;
export const SET_ARGUMENTS = 2 ** 45;

/** How one kind of argument is read, written and listed. */
export interface Argument {
  readonly kind:
    'none' | 'card' | 'suit' | 'rank' | 'seat' | 'number' | 'word' | 'pile' | 'several' | 'cards';
  /** Stands for it in help: the C of `d C`. */
  readonly symbol: string;
  /** "a whole number" */
  readonly wanted: string;
  /** Its values. A card's and a seat's come from the table, and a number's from its range. */
  readonly candidates: readonly number[];
  readonly min: number;
  readonly max: number;
  /** What a pile is chosen among. */
  readonly piles: NamedPiles | undefined;
  parse(word: string, names: readonly string[]): number | undefined;
  /** A seat is written as its number, unless `names` are given. */
  text(value: number, names?: readonly string[]): string;
}

export const NONE: Argument = {
  kind: 'none',
  symbol: '',
  wanted: 'nothing',
  candidates: [0],
  min: 0,
  max: 0,
  piles: undefined,
  parse: () => undefined,
  text: () => '',
};

const NUMBER: Argument = {
  ...NONE,
  kind: 'number',
  symbol: 'N',
  wanted: 'a whole number',
  parse: parseNumber,
  text: (value) => `${value}`,
};

const NUMBER_WORDS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen'.split(' ');

function cardArgument({ examples, parseCard, text }: CardPack): Argument {
  const wanted = `a card (such as ${listOf(examples.toReversed(), 'or').toLowerCase()})`;
  return { ...NONE, kind: 'card', symbol: 'C', max: LAST_CARD, wanted, parse: parseCard, text };
}

function suitArgument({ markings, suits, parseSuit, suitName }: CardPack): Argument {
  const letters = markings.suits.map(({ text }) => text.toLowerCase());
  const about = { symbol: 'S', wanted: `a suit: ${listOf(letters, 'or')}`, ...among(suits) };
  return { ...NONE, kind: 'suit', ...about, parse: parseSuit, text: suitName };
}

function rankArgument(pack: CardPack): Argument {
  const { ranks, parseRank } = pack;
  const text = (rank: number): string => pack.rankMarking(rank)?.text ?? '';
  // Where a rank is wanted, "7s" is the sevens and not the seven of spades.
  const parse = (word: string): number | undefined =>
    parseRank(word) ?? parseRank(word.replace(/['’]?s$/, ''));
  const examples = [ranks[ranks.length >> 1], ranks.at(-2) ?? ranks[0]].map(text);
  const wanted = `a rank, like ${listOf(examples, 'or')}`;
  return { ...NONE, kind: 'rank', symbol: 'R', wanted, ...among(ranks), parse, text };
}

function among(candidates: readonly number[]): Pick<Argument, 'candidates' | 'max'> {
  return { candidates, max: Math.max(0, ...candidates) };
}

const SEAT: Argument = {
  ...NONE,
  kind: 'seat',
  symbol: 'P',
  wanted: "a player's name or seat number",
  max: MAX_SEATS - 1,
  parse: parseSeat,
  text: (seat, names) => (names ? shortName(names[seat]) : `${seat}`),
};

const NAMED = { card: cardArgument, suit: suitArgument, rank: rankArgument, seat: () => SEAT };

export function argumentOf(takes: Takes | undefined, pack: CardPack): Argument {
  if (takes === undefined) return NONE;
  if (typeof takes === 'string') return NAMED[takes](pack);
  if ('names' in takes) return pileArgument(takes);
  if (!('min' in takes)) return wordArgument(takes);
  return { ...NUMBER, min: takes.min, max: takes.max };
}

/** "10", "$10" or "ten". */
export function parseNumber(word: string): number | undefined {
  if (NUMBER_WORDS.includes(word)) return NUMBER_WORDS.indexOf(word);
  return /^(-|[$£€])?\d+$/.test(word) ? +word.replace(/[$£€]/, '') : undefined;
}

function wordArgument(words: readonly string[]): Argument {
  return {
    ...NONE,
    kind: 'word',
    symbol: 'W',
    wanted: listOf(words, 'or'),
    candidates: [...words.keys()],
    max: words.length - 1,
    parse: (word) => indexOfPrefix(word, words),
    text: (index) => words[index],
  };
}

function pileArgument(piles: NamedPiles): Argument {
  const { names } = piles;
  const parse = (word: string): number | undefined =>
    names.includes(word) ? names.indexOf(word) : undefined;
  const wanted = `a pile (${listOf(asRanges(names), 'or')})`;
  const about = piles.inUse
    ? { symbol: 'M', wanted: "a pile's number" }
    : { symbol: 'PILE', wanted };
  return { ...wordArgument(names), kind: 'pile', ...about, piles, parse };
}

/** "1 to 8", "a to d", "h" */
function asRanges(names: readonly string[]): string[] {
  const order = (name = ''): number => (/^\d+$/.test(name) ? +name : name.charCodeAt(0));
  const runs: string[][] = [];
  for (const name of names) {
    const run = runs.at(-1);
    if (run && order(name) === order(run.at(-1)) + 1) run.push(name);
    else runs.push([name]);
  }
  return runs.flatMap((run) => (run.length > 2 ? [`${run[0]} to ${run.at(-1)}`] : run));
}

/** "dealer" for "the dealer". */
function shortName(name: string): string {
  return name.replace(/^the /, '');
}

function parseSeat(word: string, names: readonly string[]): number | undefined {
  if (/^\d$/.test(word)) return +word < names.length ? +word : undefined;
  return indexOfPrefix(word, names.map(shortName));
}

/** The word itself, or the only one that starts with it. */
function indexOfPrefix(typed: string, words: readonly string[]): number | undefined {
  const lower = words.map((word) => word.toLowerCase());
  if (lower.includes(typed)) return lower.indexOf(typed);
  const started = lower.filter((word) => word.startsWith(typed));
  return started.length === 1 ? lower.indexOf(started[0]) : undefined;
}

type PileField<T> = {
  [Name in keyof T]: T[Name] extends Pile | readonly (Pile | Formation)[] ? Name : never;
};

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
  /** @internal For piles that are made in play, the indexes that may be chosen. */
  readonly inUse?: (t: unknown) => CardSet;
}

interface Entry {
  readonly name: string;
  pilesIn(t: Record<string, Pile | Pile[]> & { seat: number }): Pile[];
}

/**
 * Names piles, for a command to take as an argument. A row or a formation counts up from its first name, or takes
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
  const [field, ...others] = Object.keys(names);
  const isMade = [field, ...others].some((each) => isMeldsKind(kinds[each]));
  const isNumbered = others.length === 0 && entries[0]?.name === '1';
  demand(!isMade || isNumbered, `Name melds by themselves, and from 1: { ${field}: '1' }.`);
  const inUse = (t: unknown): CardSet => indexesWhere((t as Record<string, Pile[]>)[field]);
  return { names: entries.map(({ name }) => name), at, all, ...(isMade && { inUse }) };
}

function entriesOf(field: string, kind: PileKind | undefined, given: string | string[]): Entry[] {
  if (kind === undefined) throw new GameError(`namePiles() found no pile called "${field}".`);
  const [name] = [given].flat();
  if (typeof kind === 'string') {
    if (isPerSeat(kind)) return [{ name, pilesIn: (t) => [(t[field] as Pile[])[t.seat]] }];
    return [{ name, pilesIn: (t) => [t[field] as Pile] }];
  }
  const length = isMeldsKind(kind)
    ? MOST_MELDS
    : isFormationKind(kind)
      ? kind.places.length
      : lengthOfRow(kind[1], MAX_SEATS);
  const isOwn = isPerSeat(kind);
  const names = typeof given === 'string' ? countingUp(given, length) : given;
  const rowIn: Entry['pilesIn'] = (t) =>
    (isOwn ? (t[field] as Pile[])[t.seat] : t[field]) as Pile[];
  return names.map((each, i) => ({
    name: each,
    pilesIn: (t) => rowIn(t).slice(i, i + 1 < names.length ? i + 1 : undefined),
  }));
}

/** 1, 2, 3 or a, b, c. */
function countingUp(first: string, length: number): string[] {
  const after = (steps: number): string =>
    /^\d+$/.test(first) ? `${+first + steps}` : String.fromCharCode(first.charCodeAt(0) + steps);
  return Array.from({ length }, (_, steps) => after(steps));
}
