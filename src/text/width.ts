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

/** How a table's column is set. Without a `width`, it is as wide as its widest cell. */
interface Column {
  readonly width?: number;
  readonly isRight?: boolean;
  /** The spaces after it. */
  readonly gap?: number;
}

/**
 * Pads each cell to its column, and cuts none. Not cli-table3, which takes 6 ms to load, measures
 * text in its own way, and gives one string where a screen colours each cell.
 */
export function tabulated(
  rows: readonly (readonly string[])[],
  columns: readonly Column[],
): string[][] {
  const widths = columns.map(
    ({ width }, i) => width ?? Math.max(...rows.map((row) => widthOf(row[i] ?? ''))),
  );
  const set = (cell: string, i: number): string => {
    const { isRight, gap = 0 } = columns[i];
    const spare = ' '.repeat(Math.max(0, widths[i] - widthOf(cell)));
    return (isRight ? spare + cell : cell + spare) + ' '.repeat(gap);
  };
  return rows.map((row) => row.map(set));
}

export function tableLines(...table: Parameters<typeof tabulated>): string[] {
  return tabulated(...table).map((cells) => cells.join('').trimEnd());
}

/** Gathers neighbours, such as the phrases of a line, for as long as each may join those before it. */
export function gathered<Item>(
  items: readonly Item[],
  joins: (run: Item[], next: Item) => boolean,
): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && joins(run, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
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
