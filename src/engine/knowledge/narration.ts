import { NO_CARD } from '../../cards/card';
import type { Card, Seat } from '../../cards/card';
import type { CardPack } from '../../cards/pack';
import { capitalized, counted } from '../../text/english';
import type { Game } from '../define/game';
import type { Setup } from '../define/setup';

const NAMES = ['Robin', 'Wren', 'Jay', 'Finch', 'Lark', 'Swift', 'Heron', 'Raven'];
const UNSEEN: Readonly<Record<string, string>> = {
  n: 'a number',
  seat: 'someone',
  ranks: 'a rank',
};
/** With the indefinite article before it, if there is one. */
const SLOT = /(\b[Aa]n? )?\{([^{}]+)\}/g;

/** A template with what fills it in. */
export interface Sentence {
  readonly template: string;
  /** Who `{You}` is. */
  readonly seat: Seat;
  /** `null` if the listener may not know it. */
  readonly value: number | null;
  /** A command's several arguments. A slot names the first of its kind, and then the next. */
  readonly several?: readonly { readonly kind: string; readonly value: number }[];
  /** For `{cards}`; `NO_CARD` where the listener may not know. */
  readonly cards?: readonly Card[];
  /** For `{word}`. */
  readonly word?: string;
}

/** What the seats and the cards are called. */
interface Naming {
  readonly names: readonly string[];
  readonly pack: CardPack;
}

/** What the others call each seat. `given` has the names that people chose, by seat. */
export function namesOf(
  game: Game,
  { players, name }: Setup,
  given: readonly (string | undefined)[] = [name],
): string[] {
  const { names = players === 2 ? ['the dealer'] : [] } = game.definition;
  const own = typeof names === 'function' ? names(players) : names;
  const others = Array.from({ length: players - 1 }, (_, i) => own[i] ?? NAMES[i]);
  return ['the player', ...others].map((usual, seat) => given[seat] ?? usual);
}

/** Fills a template in for one listener, in a single pass, so a name is never read as a template. */
export function narrate(sentence: Sentence, listener: Seat, { names, pack }: Naming): string {
  const nameOf = (seat: Seat): string => (seat === listener ? 'you' : names[seat]);
  const argumentFor = argumentsInTurn(sentence);
  return sentence.template.replace(SLOT, (whole: string, article = '', slot: string) => {
    const lower = slot.toLowerCase();
    const text =
      subjectWord(lower, sentence.seat === listener, nameOf(sentence.seat)) ??
      verbForm(slot, sentence.seat === listener) ??
      valueWord(lower, argumentFor(lower), nameOf, pack);
    if (text === undefined) return whole;
    const filled = /^[A-Z][^|]*$/.test(slot) ? capitalized(text) : text;
    return article && lower === 'rank' ? withArticle(article, filled) : article + filled;
  });
}

/** "a seven", "an ace". A secret rank is "a rank" already. */
function withArticle(article: string, rank: string): string {
  const noun = rank.replace(/^a /i, '');
  return `${article[0]}${/^(?!one$)[aeiou]/i.test(noun) ? 'n' : ''} ${noun}`;
}

/** Gives each slot the next argument of its kind. The last does for any slots beyond. */
function argumentsInTurn(sentence: Sentence): (slot: string) => Sentence {
  const used: string[] = [];
  return (slot) => {
    const kind = /^n(:|$)/.test(slot) ? 'number' : slot === 'ranks' ? 'rank' : slot;
    const fitting = sentence.several?.filter((each) => each.kind === kind) ?? [];
    const meant = fitting[used.filter((each) => each === kind).length] ?? fitting.at(-1);
    used.push(kind);
    return meant ? { ...sentence, value: meant.value } : sentence;
  };
}

function subjectWord(slot: string, isListener: boolean, name: string): string | undefined {
  if (slot === 'you') return name;
  if (slot === 'your') return isListener ? 'your' : `${name}'s`;
  return undefined;
}

function verbForm(slot: string, isListener: boolean): string | undefined {
  if (slot === 's' || slot === 'es') return isListener ? '' : slot;
  return slot.includes('|') ? slot.split('|')[isListener ? 0 : 1] : undefined;
}

function valueWord(
  slot: string,
  { value, cards = [], word }: Sentence,
  nameOf: (seat: Seat) => string,
  pack: CardPack,
): string | undefined {
  const [kind, detail] = slot.split(':');
  if (kind === 'cards') return cardsText(cards, pack);
  if (kind === 'seat' && detail !== undefined) return nameOf(Number(detail));
  if (!['card', 'suit', 'rank', 'ranks', 'seat', 'n', 'word'].includes(kind)) return undefined;
  if (value === null) return UNSEEN[kind] ?? `a ${kind}`;
  if (kind === 'n') return detail ? counted(value, ...(detail.split('/') as [string])) : `${value}`;
  if (kind === 'word') return word;
  if (kind === 'ranks') return pack.rankMarking(value)?.plural;
  const writers = { card: pack.text, suit: pack.suitName, rank: pack.rankName, seat: nameOf };
  return writers[kind as keyof typeof writers](value);
}

function cardsText(cards: readonly Card[], { text }: CardPack): string {
  if (cards.length === 0) return 'no cards';
  return cards.includes(NO_CARD) ? counted(cards.length, 'card') : cards.map(text).join(' ');
}
