import type { Offer } from '../../../room/offer';

const NOUNS: Readonly<Record<string, string>> = { C: 'card', S: 'suit', R: 'rank', P: 'player' };

/** A command as the bar shows it: its key, and then "give 3 cards". */
export function keyAndMeaning(offer: Offer): [key: string, meaning: string] {
  const { word, usage, count, isCardOptional } = offer;
  const [key, ...symbols] = usage.split(' ', isCardOptional ? 1 : undefined);
  const objects = symbols.slice(0, count > 1 ? 1 : undefined).map((each) => inWords(each, count));
  const isInWords = objects.every((each) => each.startsWith('a '));
  const told = objects.map((each, i) => (each === objects[i - 1] ? 'then another' : each));
  const object = isInWords ? told.join(', ') : objects.join(' ');
  return [key, `${key === word ? '' : word} ${object}`.trim()];
}

function inWords(symbol: string, count: number): string {
  const noun = NOUNS[symbol.replace('...', '')];
  if (noun === undefined) return symbol;
  return count === 1 ? `a ${noun}` : `${count < Infinity ? `${count} ` : ''}${noun}s`;
}
