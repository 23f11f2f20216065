import { cardText } from '../../../cards/card';
import { endingsAfter, wordsAt } from '../../../room/next-argument';
import type { Offer } from '../../../room/offer';

export function takesArgument({ usage }: Offer): boolean {
  return usage.includes(' ');
}

/** The offer that this key or word plays. */
export function offerNamed(name: string, offers: readonly Offer[]): Offer | undefined {
  const typed = name.toLowerCase();
  return offers.find(({ word, usage }) => word === typed || usage.split(' ')[0] === typed);
}

/** Every legal way to finish the last word, each as the whole text. */
export function completionsOf(text: string, offers: readonly Offer[]): string[] {
  const words = text.split(/[\s,]+/);
  const partial = words.pop() ?? '';
  const stem = text.slice(0, text.length - partial.length);
  const named = offerNamed(words[0] ?? '', offers);
  const taker = named ?? offers.find(({ cards, choices }) => cards ?? choices);
  const used = words.map((word) => word.toUpperCase());
  const cards = taker?.cards?.map(cardText).filter((card) => !used.includes(card));
  const commands = offers.map((offer) => offer.word + (takesArgument(offer) ? ' ' : ''));
  const next = taker?.combinations ? nextWords(taker, words.slice(named ? 1 : 0)) : undefined;
  const candidates = [...(stem ? [] : commands), ...(next ?? cards ?? taker?.choices ?? [])];
  const isMeant = (word: string): boolean => word.toLowerCase().startsWith(partial.toLowerCase());
  return [...new Set(candidates)].filter(isMeant).map((word) => stem + word);
}

function nextWords(offer: Offer, given: readonly string[]): string[] {
  const endings = given.length > 0 ? endingsAfter(offer, given.join(' ')) : offer.combinations;
  return wordsAt(endings ?? [], 0);
}
