import { quote } from 'shlex';
import { printable } from '../text/printable';

/** What cmd.exe or PowerShell reads as more than text between double quotes, or a screen alters. */
const UNQUOTABLE = /["“”„%!$`]|\\$|[^\S ]|(?<= ) |\p{C}/gu;

/** A call of this program, which does the same when it is pasted into the system's shell. */
export function commandLine(
  words: readonly (string | number)[],
  platform: NodeJS.Platform = process.platform,
): string {
  const all = ['cardtable', ...words.map(String)];
  return platform === 'win32' ? forWindows(all) : all.map(forShell).join(' ');
}

/**
 * Double quotes serve both cmd.exe and PowerShell. What they cannot hold is spelled for PowerShell,
 * after its call operator, at which cmd.exe refuses the whole line.
 */
function forWindows(words: readonly string[]): string {
  const codeOf = (character: string): string =>
    `$([char]::ConvertFromUtf32(${character.codePointAt(0)}))`;
  const isPlain = (word: string): boolean => /^(--[\w-]+|[\w./\\][\w./\\:=-]*)$/.test(word);
  const spelled = words.map((word) =>
    isPlain(word) ? word : `"${word.replace(UNQUOTABLE, codeOf)}"`,
  );
  const line = spelled.join(' ');
  return line.includes('$') ? `& ${line}` : line;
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
