import type { CardPack } from '../../../cards/pack';
import { MAX_COMMAND_LENGTH } from '../../../engine/language/phrase';
import { cardsAfter, endingsAfter, wordsAt } from '../../../room/offers';
import type { Offer } from '../../../room/offers';
import { printable } from '../../../text/printable';
import type { Input, Key } from '../input';

/** One line of text and its cursor. It is a value: each edit makes a new one. */
export type Typed = readonly [before: string, after: string];

export const EMPTY: Typed = ['', ''];

const LAST = /(?:\P{M}\p{M}*|\p{M}+)?$/u;
const FIRST = /^[^]?\p{M}*/u;

const lastIn = (text: string): string => LAST.exec(text)?.[0] ?? '';
const firstIn = (text: string): string => FIRST.exec(text)?.[0] ?? '';

const EDITS: Partial<Record<Key, (typed: Typed) => Typed>> = {
  left: ([before, after]) => [before.replace(LAST, ''), lastIn(before) + after],
  right: ([before, after]) => [before + firstIn(after), after.replace(FIRST, '')],
  home: ([before, after]) => ['', before + after],
  end: ([before, after]) => [before + after, ''],
  backspace: ([before, after]) => [before.replace(LAST, ''), after],
  delete: ([before, after]) => [before, after.replace(FIRST, '')],
  'end of input': ([before, after]) => [before, after.replace(FIRST, '')],
  'erase word': ([before, after]) => [before.replace(/\S*\s*$/, ''), after],
  'erase to start': ([, after]) => ['', after],
  'erase to end': ([before]) => [before, ''],
  escape: () => EMPTY,
};

/** A pasted line break is a space, never Enter. Text past the limit is not taken. */
export function edited(typed: Typed, input: Input): Typed {
  if (input.kind === 'key') return EDITS[input.key]?.(typed) ?? typed;
  if (input.kind !== 'character' && input.kind !== 'paste') return typed;
  const [before, after] = typed;
  const longer = (before + printable(input.text.replace(/\s+/g, ' '))).trimStart();
  return longer.length + after.length <= MAX_COMMAND_LENGTH ? [longer, after] : typed;
}

/** Earlier commands, for Up and Down. */
export class CommandHistory {
  private readonly lines: string[] = [];
  private depth = 0;
  private draft = EMPTY;

  add(line: string): void {
    if (line !== '' && line !== this.lines.at(-1)) this.lines.push(line);
    this.depth = 0;
  }

  /** The line `by` steps further back. Coming forward again restores what was being typed. */
  recall(typed: Typed, by: 1 | -1): Typed {
    const depth = this.depth + by;
    if (depth < 0 || depth > this.lines.length) return typed;
    if (this.depth === 0) this.draft = typed;
    this.depth = depth;
    return depth === 0 ? this.draft : [this.lines[this.lines.length - depth], ''];
  }
}

export function takesArgument({ usage }: Offer): boolean {
  return usage.includes(' ');
}

/** The offer that this key or word plays. */
export function offerNamed(name: string, offers: readonly Offer[]): Offer | undefined {
  const typed = name.toLowerCase();
  return offers.find(({ word, usage }) => word === typed || usage.split(' ')[0] === typed);
}

/** Every legal way to finish the last word, each as the whole text. */
export function completionsOf(text: string, offers: readonly Offer[], pack: CardPack): string[] {
  const words = text.split(/[\s,]+/);
  const partial = words.pop() ?? '';
  const stem = text.slice(0, text.length - partial.length);
  const named = offerNamed(words[0] ?? '', offers);
  const taker = named ?? offers.find(({ cards, choices }) => cards ?? choices);
  const used = words.map((word) => word.toUpperCase());
  const cards = taker?.cards?.map(pack.text).filter((card) => !used.includes(card));
  const commands = offers.map((offer) => offer.word + (takesArgument(offer) ? ' ' : ''));
  const next = taker && nextWords(taker, words.slice(named ? 1 : 0));
  const candidates = [...(stem ? [] : commands), ...(next ?? cards ?? taker?.choices ?? [])];
  const isMeant = (word: string): boolean => word.toLowerCase().startsWith(partial.toLowerCase());
  return [...new Set(candidates)].filter(isMeant).map((word) => stem + word);
}

/** For a command in which what may come next depends on what has been given. */
function nextWords(offer: Offer, given: readonly string[]): string[] | undefined {
  const { sets, choices, combinations } = offer;
  if (sets && (given.length > 0 || !choices))
    return cardsAfter(offer, given.join(' '))?.map(sets.pack.text);
  if (combinations === undefined) return undefined;
  const endings = given.length > 0 ? endingsAfter(offer, given.join(' ')) : combinations;
  return wordsAt(endings, 0);
}

/** Whether this key gives the command with no Enter. A peek cannot be taken back, so it never does. */
export function isKeyOf({ word, usage }: Offer, key: string): boolean {
  return usage === key && key.length === 1 && word !== 'show';
}
