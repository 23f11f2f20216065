// Measures, cuts and wraps text in a terminal's columns. These libraries make no `Intl.Segmenter`,
// which would add 20 ms to every start. That is why fast-wrap-ansi is held at 0.2.2.

import stringWidth from 'fast-string-width';
import { wrapAnsi } from 'fast-wrap-ansi';
import { printable } from './printable';

/** Pages of text fit this many columns, in both modes. */
export const PAGE_WIDTH = 76;

/** What the table is drawn with, thousands of times in a frame: each takes one column. */
const SIMPLE = /^[ -~·•…←-↓─-▟▲▴▶▸▼▾◀♠-♧✓]*$/;

/** What a screen shows of a text. Joiners and skin tones go: terminals disagree on their width. */
function shownOf(text: string): string {
  const unsure = /[\p{Cf}\p{Cs}\p{Variation_Selector}\p{Emoji_Modifier}]/gu;
  return SIMPLE.test(text) ? text : printable(text).replace(unsure, '').normalize();
}

/** The characters that a screen shows, each with its accents. A flag is one. */
export function charactersOf(text: string): string[] {
  if (SIMPLE.test(text)) return text.split('');
  return shownOf(text).match(/(?:\p{Regional_Indicator}{2}|\P{M})\p{M}{0,4}/gu) ?? [];
}

export function widthOf(text: string): number {
  return SIMPLE.test(text) ? text.length : stringWidth(shownOf(text));
}

export function shortened(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const anywhere = { hard: true, wordWrap: false, trim: false };
  const [kept] = wrapAnsi(shownOf(text), width - 1, anywhere).split('\n');
  return `${kept}…`;
}

/** Exactly `width` columns. */
export function padded(text: string, width: number): string {
  const kept = shortened(text, width);
  return kept + ' '.repeat(Math.max(0, width - widthOf(kept)));
}

/** For a screen: breaks between words where it can. Later lines start with `indent`. */
export function wrapped(text: string, width: number, indent: string = ''): string[] {
  const staysWhole = widthOf(text) <= width || width <= indent.length + 2;
  return staysWhole ? [text] : broken(shownOf(text), width, indent);
}

/** For a page: breaks long lines between words, keeping each line's indent. */
export function wrap(lines: readonly string[], width: number = PAGE_WIDTH): string[] {
  return lines.flatMap((line) =>
    widthOf(line) <= width ? line : broken(line.normalize(), width, indentOf(line, width)),
  );
}

function broken(line: string, width: number, laterIndent: string): string[] {
  const rowsOf = (text: string, indent: string): string[] =>
    wrapAnsi(text, width - indent.length, { hard: true }).split('\n');
  const [indent, words] = [indentOf(line, width), line.trim()];
  const [first] = rowsOf(words, indent);
  const rest = words.slice(first.length).trimStart();
  const later = rest ? rowsOf(rest, laterIndent) : [];
  return [indent + first, ...later.map((row) => laterIndent + row)];
}

function indentOf(line: string, width: number): string {
  return ' '.repeat(Math.min(line.search(/\S|$/), width >> 1));
}
