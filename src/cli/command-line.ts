import { quote } from 'shlex';
import { printable } from '../engine/language/english';

/** A call of this program, which does the same when it is pasted into a POSIX shell. */
export function commandLine(words: readonly (string | number)[]): string {
  return ['cardtable', ...words.map((word) => forShell(String(word)))].join(' ');
}

/** A word that a screen would not show as it is, such as one with a tab, is spelled in octal. */
function forShell(word: string): string {
  if (printable(word) === word && !/[^\S ]| {2}/.test(word)) return quote(word);
  const escaped = word.replace(/[^\w./]/gu, inOctal);
  // Older shells lack $'…', but $(…) would drop a last newline.
  return word.endsWith('\n') ? `$'${escaped}'` : `"$(printf '${escaped}')"`;
}

function inOctal(character: string): string {
  const bytes = [...Buffer.from(character)];
  return bytes.map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');
}
