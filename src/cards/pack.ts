import {
  JOKER,
  RANKS,
  SUITS,
  cardOf,
  isRed,
  rankName,
  rankPlural,
  rankText,
  suitName,
} from './card';
import type { Card, Rank, Suit } from './card';
import { CardSet } from './card-set';

export const COLOURS = ['black', 'red', 'yellow', 'green', 'blue', 'magenta', 'cyan'] as const;
export type Colour = (typeof COLOURS)[number];

/** No card of any pack has a higher number. */
export const LAST_CARD: Card = JOKER;

/** The suit and the rank of an odd card, such as a joker. */
export const NO_SUIT: Suit = -1;
export const NO_RANK: Rank = 0;

/** How a hand is laid out for its holder. */
export interface HandOrder {
  readonly by?: 'suit' | 'rank';
  readonly aces?: 'low' | 'high';
}

/** A suit, a rank or an odd card, with its number and all that is said and shown of it. */
export interface Marking {
  readonly value: number;
  readonly text: string;
  readonly name: string;
  readonly plural: string;
  /** Other short ways to type it. */
  readonly also: readonly string[];
  readonly copies: number;
  readonly colour: Colour;
  readonly symbol: string;
}

/** One of a pack's different cards. An odd card is its own `rank`. */
export interface Face {
  readonly card: Card;
  readonly suit: Marking | undefined;
  readonly rank: Marking;
  /** The places of its suit and its rank in the pack's order. Odd cards come last in both. */
  readonly row: number;
  readonly height: number;
}

export interface Markings {
  readonly suits: readonly Marking[];
  readonly ranks: readonly Marking[];
  readonly odd: readonly Marking[];
  /** The number of the card with a rank and a suit. */
  numberOf(rank: Rank, suit: Suit): Card;
}

/** What a game's cards are: their suits, ranks, names and order. Make one with `definePack`. */
export class CardPack {
  readonly suits: readonly Suit[];
  /** From the lowest. */
  readonly ranks: readonly Rank[];
  /** Each card as often as the pack holds it. */
  readonly cards: readonly Card[];
  /** @internal The number after its suits', for cards that follow as a suit of their own. */
  readonly extraSuit: Suit;
  /** @internal By suit and then by rank, with the odd cards last. */
  readonly faces: readonly Face[];
  /** @internal */
  readonly markings: Markings;
  private readonly byCard: Face[] = [];
  private readonly spellings = new Map<string, Card>();
  /** By a suit's number plus one, and by a rank's. Each is made when it is first asked for. */
  private readonly suitSets: CardSet[] = [];
  private readonly rankSets: CardSet[] = [];
  private finder: RegExp | undefined = undefined;
  private spellingFinder: RegExp | undefined = undefined;
  private longForms: readonly [string, string][] | undefined = undefined;

  /** @internal */
  constructor(markings: Markings) {
    this.markings = markings;
    this.suits = markings.suits.map(({ value }) => value);
    this.ranks = markings.ranks.map(({ value }) => value);
    this.extraSuit = Math.max(-1, ...this.suits) + 1;
    this.faces = facesOf(markings);
    this.cards = this.faces.flatMap(({ card, suit, rank }) =>
      new Array<Card>(rank.copies * (suit?.copies ?? 1)).fill(card),
    );
    for (const face of this.faces) {
      this.byCard[face.card] = face;
      for (const spelling of spellingsOfFace(face)) this.spellings.set(spelling, face.card);
    }
  }

  /** The card that is written so: `pack.card('7D')`. Throws if there is none. */
  readonly card = (text: string): Card => {
    if (typeof text !== 'string') throw new TypeError(`card() needs text like QS, not ${text}.`);
    const card = this.parseCard(this.wordsOf(text).join(' '));
    if (card !== undefined) return card;
    throw new Error(`"${text}" is not a card. Write one like ${this.examples.join(' or ')}.`);
  };

  /** The suit with this name or letter. Throws if there is none. */
  readonly suit = (word: string): Suit => named('suit', word, this.markings.suits);
  readonly rank = (word: string): Rank => named('rank', word, this.markings.ranks);

  readonly cardOf = (rank: Rank, suit: Suit): Card => this.markings.numberOf(rank, suit);

  /** `NO_SUIT` for an odd card. */
  readonly suitOf = (card: Card): Suit => this.byCard[card]?.suit?.value ?? NO_SUIT;

  /** `NO_RANK` for an odd card. */
  readonly rankOf = (card: Card): Rank => {
    const face = this.byCard[card];
    return face?.suit === undefined ? NO_RANK : face.rank.value;
  };

  /** The place of its rank in the pack's order, from 0. Odd cards come above the ranks. */
  readonly heightOf = (card: Card): number => this.byCard[card]?.height ?? -1;

  /** Greater for a card of a higher rank or, within a rank, of a suit that is listed later. */
  readonly orderOf = (card: Card): number => {
    const face = this.byCard[card];
    return face === undefined ? -1 : face.height * (this.suits.length + 1) + face.row;
  };

  where(test: (card: Card) => boolean): CardSet {
    return CardSet.of(...this.faces.map(({ card }) => card).filter((card) => test(card)));
  }

  /** `NO_SUIT` gives the odd cards. */
  inSuit(suit: Suit): CardSet {
    return (this.suitSets[suit + 1] ??= this.where((card) => this.suitOf(card) === suit));
  }

  ofRank(rank: Rank): CardSet {
    return (this.rankSets[rank] ??= this.where((card) => this.rankOf(card) === rank));
  }

  /** "QS". It is empty for a number that is none of the pack's cards. */
  readonly text = (card: Card): string => {
    const face = this.byCard[card];
    return face === undefined ? '' : face.rank.text + (face.suit?.text ?? '');
  };

  /** "QS 10H 2C" */
  readonly texts = (cards: Iterable<Card>): string => Array.from(cards, this.text).join(' ');

  /** "queen of spades" */
  readonly name = (card: Card): string => {
    const { rank, suit } = this.byCard[card];
    return suit === undefined ? rank.name : `${rank.name} of ${suit.name}`;
  };

  readonly suitName = (suit: Suit): string => this.suitMarking(suit)?.name ?? '';
  readonly rankName = (rank: Rank): string => this.rankMarking(rank)?.name ?? '';

  sorted(cards: Iterable<Card>, { by, aces }: HandOrder = {}): Card[] {
    const place = (card: Card): number => {
      const { row = 0, height = 0, rank } = this.byCard[card] ?? {};
      const level = aces === 'high' && rank?.text === 'A' ? this.ranks.length - 0.5 : height;
      return by === 'rank' ? level * 128 + row : row * 128 + level;
    };
    return [...cards].sort((a, b) => place(a) - place(b) || a - b);
  }

  /** @internal */
  faceOf(card: Card): Face {
    return this.byCard[card];
  }

  /** @internal */
  suitMarking(suit: Suit): Marking | undefined {
    return this.markings.suits.find(({ value }) => value === suit);
  }

  /** @internal */
  rankMarking(rank: Rank): Marking | undefined {
    return this.markings.ranks.find(({ value }) => value === rank);
  }

  /** @internal Two cards as they are written, to show how. */
  get examples(): string[] {
    const french = ['QS', '10H'].filter((text) => this.spellings.has(text.toLowerCase()));
    const ends = [this.faces[0], this.faces[this.faces.length - 1]];
    return french.length === 2 ? french : ends.map(({ card }) => this.text(card));
  }

  /** @internal The source of a regular expression that finds a card in running text. */
  get pattern(): string {
    return `(?<!\\w)(?:${alternatives(this.faces.map(({ card }) => this.text(card)))})(?!\\w)`;
  }

  /** @internal Running text in pieces, of which every second is a card. */
  split(text: string): string[] {
    return text.split((this.finder ??= new RegExp(`(${this.pattern})`)));
  }

  /** @internal What holds a pack does not list its cards when it is written out. */
  toJSON(): undefined {
    return undefined;
  }

  /** @internal Lower-case words, with symbols as letters, commas as spaces and each card as one word. */
  wordsOf(text: string): string[] {
    let line = text.normalize('NFKC').toLowerCase();
    this.longForms ??= longFormsOf(this.markings);
    for (const [long, short] of this.longForms) line = line.replaceAll(long, short);
    return line
      .replace(/[\ufe0e\ufe0f]/g, '')
      .replace(/(?<=^|[\s,])([^\s,]+)\s+of\s+([^\s,]+)/g, (...words) => this.shortened(words))
      .split(/[\s,]+/)
      .filter((word) => word !== '');
  }

  /** @internal Splits "2c3d" into its cards; any other word stays whole. */
  readonly unglue = (word: string): string[] => {
    if (word.length < 4 || this.spellings.has(word)) return [word];
    this.spellingFinder ??= new RegExp(alternatives([...this.spellings.keys()]), 'g');
    const cards = word.match(this.spellingFinder);
    return cards?.join('') === word ? cards : [word];
  };

  /** @internal These read one of `wordsOf`'s words. */
  readonly parseCard = (word: string): Card | undefined => this.spellings.get(word);
  /** @internal */
  readonly parseSuit = (word: string): Suit | undefined => valueOf(word, this.markings.suits);
  /** @internal */
  readonly parseRank = (word: string): Rank | undefined => valueOf(word, this.markings.ranks);

  /** "qs" for "queen of spades". */
  private shortened([whole, rankWord, suitWord]: readonly string[]): string {
    const [rank, suit] = [this.parseRank(rankWord), this.parseSuit(suitWord)];
    if (rank === undefined || suit === undefined) return whole;
    return this.text(this.cardOf(rank, suit)).toLowerCase();
  }
}

const OUTLINES: Readonly<Record<string, string>> = { '♣': '♧', '♦': '♢', '♥': '♡', '♠': '♤' };

/** Symbols, and names of several words from the longest down, each with the text that it stands for. */
function longFormsOf({ suits, ranks, odd }: Markings): [string, string][] {
  const symbols = suits.flatMap(({ symbol, text }) =>
    [symbol, OUTLINES[symbol] ?? symbol].map((each): [string, string] => [each, text]),
  );
  const names = [...ranks, ...odd].flatMap(({ name, plural, text }) =>
    [name, plural].map((each): [string, string] => [each, text]),
  );
  return [
    ...symbols.filter(([symbol]) => symbol > '~'),
    ...names.filter(([name]) => name.includes(' ')),
  ]
    .sort(([a], [b]) => b.length - a.length)
    .map(([long, text]) => [long.normalize('NFKC').toLowerCase(), text.toLowerCase()]);
}

function facesOf({ suits, ranks, odd, numberOf }: Markings): Face[] {
  const suited = suits.flatMap((suit, row) =>
    ranks.map((rank, height) => ({
      card: numberOf(rank.value, suit.value),
      suit,
      rank,
      row,
      height,
    })),
  );
  const others = odd.map((rank, i) => {
    return { card: rank.value, suit: undefined, rank, row: suits.length, height: ranks.length + i };
  });
  return [...suited, ...others];
}

export function spellingsOfFace({ suit, rank }: Face): string[] {
  const shortForms = ({ text, also }: Marking): string[] => [text, ...also];
  const all = suit
    ? shortForms(rank).flatMap((start) => shortForms(suit).map((end) => start + end))
    : [...shortForms(rank), rank.name];
  return [...new Set(all.map((spelling) => spelling.toLowerCase()))];
}

/** Every word for a suit or a rank. */
export function wordsFor({ text, name, plural, also }: Marking): string[] {
  const words = [text, name, plural, name.replace(/s$/, ''), `${name}s`, ...also];
  return [...new Set(words.map((word) => word.toLowerCase()))];
}

function valueOf(word: string, markings: readonly Marking[]): number | undefined {
  return markings.find((marking) => wordsFor(marking).includes(word))?.value;
}

function named(kind: string, word: string, markings: readonly Marking[]): number {
  const value = valueOf(String(word).toLowerCase(), markings);
  if (value !== undefined) return value;
  const names = markings.map(({ name }) => name).join(', ');
  throw new Error(`The pack has no ${kind} "${word}". Its ${kind}s are ${names}.`);
}

/** The longest first, so that none cuts another short. */
function alternatives(texts: readonly string[]): string {
  const longestFirst = texts.toSorted((a, b) => b.length - a.length);
  return longestFirst.map((text) => text.replace(/\W/g, '\\$&')).join('|');
}

export const PLAIN = { also: [], copies: 1, colour: 'black', symbol: '' } as const;
export const ODD = { ...PLAIN, colour: 'magenta', symbol: '★' } as const;

function frenchSuit(value: Suit): Marking {
  const [name, symbol] = [suitName(value), '♣♦♥♠'[value]];
  const colour = isRed(cardOf(1, value)) ? 'red' : 'black';
  return { ...PLAIN, value, text: name[0].toUpperCase(), name, plural: name, colour, symbol };
}

function frenchRank(value: Rank): Marking {
  const [text, name, plural] = [rankText(value), rankName(value), rankPlural(value)];
  return { ...PLAIN, value, text, name, plural, also: value === 10 ? ['T'] : [] };
}

/** The usual 52 cards and the joker: the faces of every game that has no pack of its own. */
export const FRENCH = new CardPack({
  suits: SUITS.map(frenchSuit),
  ranks: RANKS.map(frenchRank),
  odd: [{ ...ODD, value: JOKER, text: 'JK', name: 'joker', plural: 'jokers' }],
  numberOf: cardOf,
});

/** The card with this name: `card('QS')`. Throws if there is none. */
export function card(text: string): Card {
  return FRENCH.card(text);
}

export function sortCards(cards: Iterable<Card>, order?: HandOrder): Card[] {
  return FRENCH.sorted(cards, order);
}
