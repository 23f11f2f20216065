import { JOKER, cardOf } from '../../cards/card';
import type { Card } from '../../cards/card';
import { COLOURS, CardPack, FRENCH, ODD, PLAIN, spellingsOfFace, wordsFor } from '../../cards/pack';
import type { Colour, Marking, Markings } from '../../cards/pack';
import { listOf } from '../../text/english';
import { widthOf } from '../../text/width';
import { demand, demandFields, described, isObject } from '../errors';

const MOST_FACES = 60;
const MOST_COPIES = 20;

/** A suit, a rank or an odd card. What is left out is as in the French pack, if that has the `text`. */
export interface MarkingSpec {
  /** As it is written: one letter for a suit, up to two characters for a rank, and three for an odd card. */
  readonly text: string;
  /** "coins", "knight", "draw four" */
  readonly name?: string;
  /** Other short ways to type it. */
  readonly also?: readonly string[];
  /** How many of each of its cards the pack holds. */
  readonly copies?: number;
  /** For a suit or an odd card. A suit that is named after a colour has that one. */
  readonly colour?: Colour;
  /** One character to draw for a suit or an odd card, where the terminal can. */
  readonly symbol?: string;
}

/** Each list is in the order that hands are sorted in, with the lowest rank first. */
export interface PackSpec {
  /** The default is the French four. */
  readonly suits?: readonly (string | MarkingSpec)[];
  /** The default is ace to king. */
  readonly ranks?: readonly (string | MarkingSpec)[];
  /** Cards of no suit and no rank, such as jokers. */
  readonly odd?: readonly (string | MarkingSpec)[];
}

type Kind = keyof PackSpec;

/** A card's corner has room for three characters. With no letter, a card would read as a score. */
const TEXTS = {
  suits: [/^[A-Z]$/, 'one capital letter'],
  ranks: [/^[A-Z\d+]{1,2}$/, 'one or two capital letters, digits or + signs'],
  odd: [
    /^(?=.*[A-Z])[A-Z\d+]{2,3}$/,
    'two or three capital letters, digits or + signs, with a letter',
  ],
} as const;

/**
 * Declares a pack of a game's own, for `defineTable`. Suits count from 0 and ranks from 1, in the
 * order given; but French suits or ranks, if a list has no others, keep their usual numbers.
 * @example
 * const pack = definePack({ ranks: ['A', '2', '3', 'J', { text: 'N', name: 'knight' }, 'K'] });
 */
export function definePack(spec: PackSpec): CardPack {
  demand(isObject(spec), `definePack() needs an object, not ${described(spec)}.`);
  demandFields('The pack', spec, 'suits ranks odd');
  const [suits, ranks] = [markingsOf('suits', spec), markingsOf('ranks', spec)];
  const odd = spec.odd === undefined ? [] : markingsOf('odd', spec);
  const faces = suits.length * ranks.length + odd.length;
  demand(faces > 0, 'The pack has no cards.');
  demand(faces <= MOST_FACES, `A pack may have ${MOST_FACES} different cards, not ${faces}.`);
  const pack = new CardPack(numbered(suits, ranks, odd));
  demandDistinct('suits', suits, wordsFor);
  demandDistinct('suits', suits, ({ symbol }) => [symbol]);
  demandDistinct('ranks', ranks, wordsFor);
  demandDistinct('cards', pack.faces, spellingsOfFace);
  return pack;
}

function markingsOf(kind: Kind, spec: PackSpec): Marking[] {
  const french = FRENCH.markings[kind];
  const given = spec[kind] ?? french.map(({ text }) => text);
  demand(Array.isArray(given), `The pack's "${kind}" must be a list, not ${described(given)}.`);
  const specs = given.map((each) =>
    checked(kind, typeof each === 'string' ? { text: each } : each),
  );
  const usual = specs.map(({ text, name }) =>
    french.find((each) => each.text === text && each.name === (name ?? each.name)),
  );
  return specs.map((each, index) => {
    const value = usual.every(Boolean) ? usual[index]!.value : index + Number(kind === 'ranks');
    const plain = usual[index] ?? defaultsFor(kind, each);
    const { also = plain.also, copies = 1, colour = plain.colour, symbol = plain.symbol } = each;
    // A symbol that is on the keyboard is typed as it is seen.
    const keys = kind === 'suits' && /^[!-~]$/.test(symbol) ? [symbol] : [];
    return { ...plain, also: [...also, ...keys], copies, colour, symbol, value };
  });
}

const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

function defaultsFor(kind: Kind, { text, name: given }: MarkingSpec): Omit<Marking, 'value'> {
  const isNumber = kind === 'ranks' && /^\d+$/.test(text);
  const name = given ?? (isNumber ? (NUMBERS[Number(text)] ?? text) : '');
  demand(
    name !== '',
    `In the pack's "${kind}", ${text} needs a name: { text: '${text}', name: '…' }.`,
  );
  const words = { text, name, plural: `${name}${/(s|x|ch|sh)$/.test(name) ? 'es' : 's'}` };
  if (kind !== 'suits') return { ...(kind === 'odd' ? ODD : PLAIN), ...words };
  const colour = COLOURS.find((each) => [each, `${each}s`].includes(name)) ?? PLAIN.colour;
  return { ...PLAIN, ...words, colour, symbol: text };
}

function checked(kind: Kind, spec: MarkingSpec): MarkingSpec {
  const list = `In the pack's "${kind}"`;
  demand(isObject(spec), `${list}, ${described(spec)} must be text, or { text, name }.`);
  const { text, name = 'x', also = [], copies = 1, colour = 'black', symbol = 'x' } = spec;
  const [form, inWords] = TEXTS[kind];
  demand(matches(text, form), `${list}, a text must be ${inWords}, not ${described(text)}.`);
  const owner = `${list}, ${text}`;
  const look = kind === 'ranks' ? '' : ' colour symbol';
  demandFields(owner, spec, `text name also copies${look}`);
  const isName =
    matches(name, /^[\p{L}\d]+([ -][\p{L}\d]+)*$/u) && !(kind === 'suits' && name.includes(' '));
  demand(isName, `${owner} needs a "name" of letters or digits. A suit's is one word.`);
  const isShort = (each: unknown): boolean => matches(each, /^[\w+]+$/);
  demand(Array.isArray(also) && also.every(isShort), `${owner} needs a list of words in "also".`);
  const isCount = Number.isInteger(copies) && copies >= 1 && copies <= MOST_COPIES;
  demand(isCount, `${owner} needs "copies" from 1 to ${MOST_COPIES}, not ${described(copies)}.`);
  demand(COLOURS.includes(colour), `${owner} needs a "colour" of ${listOf(COLOURS, 'or')}.`);
  const isSymbol = matches(symbol, /^[\p{L}\p{S}\p{P}]$/u) && widthOf(symbol) === 1;
  demand(isSymbol, `${owner} needs a "symbol" of one narrow character.`);
  return spec;
}

/**
 * Where they fit, cards are numbered as French ones are, so that `suitOf`, `rankOf` and the kits
 * can read them. Odd cards take the numbers that are left.
 */
function numbered(suits: Marking[], ranks: Marking[], odd: Marking[]): Markings {
  const [suitPlaces, rankPlaces] = [suits, ranks].map((all) => all.map(({ value }) => value));
  const numberOf: Markings['numberOf'] =
    suits.length <= 4 && ranks.length <= 15
      ? cardOf
      : (rank, suit) => 1 + suitPlaces.indexOf(suit) * ranks.length + rankPlaces.indexOf(rank);
  const taken = suitPlaces.flatMap((suit) => rankPlaces.map((rank) => numberOf(rank, suit)));
  const isBeyondKing = (card: Card): number => Number(card % 16 === 0 || card % 16 > 13);
  const free = Array.from({ length: JOKER }, (_, i) => JOKER - i).filter(
    (card) => !taken.includes(card),
  );
  free.sort((a, b) => isBeyondKing(b) - isBeyondKing(a));
  return { suits, ranks, odd: odd.map((each, i) => ({ ...each, value: free[i] })), numberOf };
}

function demandDistinct<Item>(
  kind: string,
  items: readonly Item[],
  wordsOf: (item: Item) => string[],
): void {
  const words = items.flatMap(wordsOf);
  const twice = words.find((word, index) => words.indexOf(word) < index);
  demand(twice === undefined, `Two of the pack's ${kind} would be typed as "${twice}".`);
}

function matches(value: unknown, form: RegExp): boolean {
  return typeof value === 'string' && form.test(value);
}
