import { PACES, THEMES } from '../store/settings';
import type { Look } from '../ui/screen/drawing/theme';

/** A guest has no settings file here, so these words stand for its values. */
const CHANGES = new Map<string, Partial<Look>>([
  ['ascii', { ascii: true }],
  ['unicode', { ascii: false }],
  ['color', { color: true }],
  ['no-color', { color: false }],
  ...PACES.map((pace) => [pace, { pace }] as const),
  ...THEMES.map((theme) => [theme, { theme }] as const),
]);

export const LOOK_WORDS = [...CHANGES.keys()];

export function isLookWord(word: string): boolean {
  return CHANGES.has(word);
}

export function withWords(look: Look, words: readonly string[]): Look {
  return words.reduce((changed, word) => ({ ...changed, ...CHANGES.get(word) }), look);
}
