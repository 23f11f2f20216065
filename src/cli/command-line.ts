import { quote } from 'shlex';
import { printable } from '../engine/language/english';

/** A call of this program, as it would be typed at a shell. */
export function commandLine(words: readonly (string | number)[]): string {
  return ['cardtable', ...words.map((word) => quote(printable(String(word))))].join(' ');
}
