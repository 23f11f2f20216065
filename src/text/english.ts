import { distance } from 'fastest-levenshtein';
import { marked } from './printable';

/** "a, b and c" */
export function listOf(items: readonly (string | number)[], joiner: 'and' | 'or' = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** "1 card", "3 cards" */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Typed text as a message repeats it: printable, short and in quotes. */
export function quoted(text: string): string {
  // Without the mark, a refusal could repeat a word that has nothing wrong with it.
  const characters = [...marked(text.slice(0, 200), '?')];
  return `"${characters.slice(0, 30).join('')}${characters.length > 30 ? '...' : ''}"`;
}

/** ` Did you mean "hit"?` for a near miss, else nothing. */
export function didYouMean(typed: string, words: readonly string[]): string {
  const sorted = (word: string): string => [...word].sort().join('');
  const slips = (word: string): number =>
    word.startsWith(typed) || sorted(word) === sorted(typed) ? 0.5 : distance(typed, word);
  const [nearest] = words.filter((word) => word.length > 1).sort((a, b) => slips(a) - slips(b));
  const isNear = typed.length > 1 && nearest && slips(nearest) <= (typed.length > 4 ? 2 : 1);
  return isNear ? ` Did you mean "${nearest}"?` : '';
}

/** "4:07", "1:02:30" */
export function clockText(seconds: number): string {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(
    Math.floor,
  );
  const two = (part: number): string => String(part).padStart(2, '0');
  return hours > 0 ? `${hours}:${two(minutes)}:${two(rest)}` : `${minutes}:${two(rest)}`;
}
