import { JOKER, RANKS, SUITS, cardOf, cardText, rankName, rankText, suitName } from './card';
import type { Card, Rank, Suit } from './card';

const SUIT_OF_SYMBOL = '♣♦♥♠♧♢♡♤';
const CARD = /(?:10|[2-9atjqk])[cdhs]|jk/g;
const GLUED_CARDS = new RegExp(`^(?:${CARD.source})+$`);

/** Lower-case words, with suit symbols as letters, commas as spaces and each card as one word. */
export function wordsOf(text: string): string[] {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[♣♦♥♠♧♢♡♤][\ufe0e\ufe0f]?/g, (symbol) => suitLetter(symbol[0]))
    .replace(/(?<=^|[\s,])(\w+)\s+of\s+(\w+)/g, shortened)
    .split(/[\s,]+/)
    .filter((word) => word !== '');
}

/** "qs" for "queen of spades". */
function shortened(whole: string, rankWord: string, suitWord: string): string {
  const [rank, suit] = [parseRank(rankWord), parseSuit(suitWord)];
  return rank === undefined || suit === undefined
    ? whole
    : cardText(cardOf(rank, suit)).toLowerCase();
}

function suitLetter(symbol: string): string {
  return 'cdhs'[SUIT_OF_SYMBOL.indexOf(symbol) % 4];
}

/** Splits "2c3d" into its cards; any other word stays whole. */
export function unglue(word: string): string[] {
  return GLUED_CARDS.test(word) ? (word.match(CARD) ?? []) : [word];
}

export function parseRank(word: string): Rank | undefined {
  if (word === 't') return 10;
  return RANKS.find((rank) => {
    const name = rankName(rank);
    return [rankText(rank).toLowerCase(), name, `${name}s`, `${name}es`].includes(word);
  });
}

export function parseSuit(word: string): Suit | undefined {
  return SUITS.find((suit) => {
    const name = suitName(suit);
    return word === name[0] || word === name || `${word}s` === name;
  });
}

/** Reads one of `wordsOf`'s words. */
export function parseCard(word: string): Card | undefined {
  if (word === 'jk' || word === 'joker') return JOKER;
  if (word.length > 3) return undefined;
  const rank = parseRank(word.slice(0, -1));
  const suit = parseSuit(word.slice(-1));
  return rank === undefined || suit === undefined ? undefined : cardOf(rank, suit);
}

/** The card with this name: `card('QS')`. Throws if there is none. */
export function card(text: string): Card {
  if (typeof text !== 'string') throw new TypeError(`card() needs text like QS, not ${text}.`);
  const named = parseCard(wordsOf(text).join(' '));
  if (named === undefined) throw new Error(`"${text}" is not a card. Write one like QS or 10H.`);
  return named;
}
