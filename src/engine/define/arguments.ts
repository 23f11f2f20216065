import { cardText, rankText, suitName } from '../../cards/card';
import { parseCard, parseRank, parseSuit } from '../../cards/spelling';
import { listOf } from '../language/english';

/** What follows a command. `run` gets a card, suit, rank, seat, number, or the word's index. */
export type Takes =
  | 'card'
  | 'suit'
  | 'rank'
  | 'seat'
  | { readonly min: number; readonly max: number }
  | readonly string[];

/** Moves keep 24 bits for the argument. */
export const MAX_ARGUMENT = 2 ** 24 - 1;

/** How one kind of argument is read, written and listed. */
export interface Argument {
  readonly kind: 'none' | 'card' | 'suit' | 'rank' | 'seat' | 'number' | 'word';
  /** Stands for it in help: the C of `d C`. */
  readonly symbol: string;
  /** "a whole number" */
  readonly wanted: string;
  /** Its candidates as bits. A card's and a seat's come from the table, a number's from its range. */
  readonly candidates: number;
  readonly min: number;
  readonly max: number;
  parse(word: string, names: readonly string[]): number | undefined;
  text(value: number): string;
}

const NONE: Argument = {
  kind: 'none',
  symbol: '',
  wanted: 'nothing',
  candidates: 1,
  min: 0,
  max: 0,
  parse: () => undefined,
  text: () => '',
};

const NAMED: Readonly<Record<string, Partial<Argument>>> = {
  card: { symbol: 'C', wanted: 'a card (such as 10h or qs)', parse: parseCard, text: cardText },
  suit: {
    symbol: 'S',
    wanted: 'a suit: c, d, h or s',
    candidates: 0b1111,
    parse: parseSuit,
    text: suitName,
  },
  rank: {
    symbol: 'R',
    wanted: 'a rank, like 7 or Q',
    candidates: 0b11111111111110,
    parse: parseRank,
    text: rankText,
  },
  seat: { symbol: 'P', wanted: "a player's name or seat number", parse: parseSeat, text: String },
};

export function argumentOf(takes: Takes | undefined): Argument {
  if (takes === undefined) return NONE;
  if (typeof takes === 'string') return { ...NONE, kind: takes, ...NAMED[takes] };
  if (!('min' in takes)) return wordArgument(takes);
  const { min, max } = takes;
  const parse = (word: string): number | undefined => (/^-?\d+$/.test(word) ? +word : undefined);
  const wanted = 'a whole number';
  return { ...NONE, kind: 'number', symbol: 'N', wanted, min, max, parse, text: String };
}

function wordArgument(words: readonly string[]): Argument {
  return {
    ...NONE,
    kind: 'word',
    symbol: 'W',
    wanted: listOf(words, 'or'),
    candidates: (2 ** words.length - 1) | 0,
    parse: (word) => indexOfPrefix(word, words),
    text: (index) => words[index],
  };
}

function parseSeat(word: string, names: readonly string[]): number | undefined {
  if (/^\d$/.test(word)) return +word < names.length ? +word : undefined;
  const shortNames = names.map((name) => name.replace(/^the /, ''));
  return indexOfPrefix(word, shortNames);
}

/** The word itself, or the only one that starts with it. */
function indexOfPrefix(typed: string, words: readonly string[]): number | undefined {
  const lower = words.map((word) => word.toLowerCase());
  if (lower.includes(typed)) return lower.indexOf(typed);
  const started = lower.filter((word) => word.startsWith(typed));
  return started.length === 1 ? lower.indexOf(started[0]) : undefined;
}
