import { cardText } from '../cards/card';
import type { Card } from '../cards/card';
import { parseCard } from '../cards/spelling';
import type { Offer } from './offer';

type Combinations = NonNullable<Offer['combinations']>;

/** So few ways to finish a command are offered whole, and more a word at a time. */
const MOST_OFFERED_WHOLE = 8;

/** What there is to choose first, of a command's several arguments. */
export function firstOf(
  combinations: Combinations,
): Pick<Offer, 'cards' | 'choices' | 'combinations'> {
  const firsts = wordsAt(combinations, 0);
  const cards = firsts.map(cardWritten).filter((card) => card !== undefined);
  if (cards.length > 0) return { combinations, cards };
  const isShort =
    combinations.length <= MOST_OFFERED_WHOLE && !combinations.flat().some(cardWritten);
  const whole = combinations.map((words) => words.join(' ')).filter((text) => text !== '');
  return { combinations, choices: isShort ? whole : firsts };
}

/** The different words that stand at one place. */
export function wordsAt(combinations: Combinations, index: number): string[] {
  return [...new Set(combinations.flatMap((words) => words.slice(index, index + 1)))];
}

/** The ways to go on from some first arguments, in any case. */
export function endingsAfter({ combinations = [] }: Offer, given: string): Combinations {
  const typed = given.trim().toLowerCase();
  return combinations.flatMap((words) => {
    const length = words.findIndex(
      (_, i) =>
        words
          .slice(0, i + 1)
          .join(' ')
          .toLowerCase() === typed,
    );
    return length < 0 ? [] : [words.slice(length + 1)];
  });
}

/** The rest of a command as an offer of its own, if the arguments given are not yet enough. */
export function offerAfter(offer: Offer, given: string): Offer | undefined {
  const endings = endingsAfter(offer, given);
  if (endings.length === 0 || endings.some((words) => words.length === 0)) return undefined;
  const word = `${offer.word} ${given.trim()}`;
  return { word, usage: word, count: 1, isQuestion: true, ...firstOf(endings) };
}

function cardWritten(word: string): Card | undefined {
  const card = parseCard(word.toLowerCase());
  return card !== undefined && cardText(card) === word ? card : undefined;
}
