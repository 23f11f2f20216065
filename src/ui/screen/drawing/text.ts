import { eastAsianWidth } from 'get-east-asian-width';
import { printable } from '../../../engine/language/english';
import type { Input } from '../input';
import type { Ink } from './theme';

/** A run of text in one ink, and what a click on it does. */
export interface Span {
  readonly text: string;
  readonly ink: Ink;
  readonly click?: Input;
}

export type Line = readonly Span[];

const SIMPLE = /^[ -~·•…←-↓─-▟▲▴▶▸▼▾◀♠-♧✓]*$/;

export function span(text: string, ink: Ink = 'plain', click?: Input): Span {
  return { text, ink, click };
}

/** Printable characters, each with its accents. Joiners go, as terminals disagree on their width. */
export function charactersOf(text: string): string[] {
  if (SIMPLE.test(text)) return text.split('');
  const safe = printable(text).replace(/[\p{Cf}\p{Cs}\p{Variation_Selector}]/gu, '');
  return safe.normalize().match(/\P{M}\p{M}{0,4}/gu) ?? [];
}

export function columnsOf(character: string): number {
  return character < '\u1100' ? 1 : eastAsianWidth(character.codePointAt(0) ?? 0);
}

export function widthOf(text: string): number {
  if (SIMPLE.test(text)) return text.length;
  return charactersOf(text).reduce((sum, character) => sum + columnsOf(character), 0);
}

export function lineWidth(line: Line): number {
  return line.reduce((sum, { text }) => sum + widthOf(text), 0);
}

/** As much as fits in `width` columns, and the rest. */
function splitAt(text: string, width: number): [string, string] {
  const characters = charactersOf(text);
  let used = 0;
  const end = characters.findIndex((character) => (used += columnsOf(character)) > width);
  return end < 0 ? [text, ''] : [characters.slice(0, end).join(''), characters.slice(end).join('')];
}

export function shortened(text: string, width: number): string {
  return widthOf(text) <= width ? text : `${splitAt(text, width - 1)[0]}…`;
}

/** Exactly `width` columns. */
export function padded(text: string, width: number): string {
  const kept = shortened(text, width);
  return kept + ' '.repeat(Math.max(0, width - widthOf(kept)));
}

/** Breaks between words where it can. Later lines start with `indent`. */
export function wrapped(text: string, width: number, indent: string = ''): string[] {
  const lines: string[] = [];
  let rest = text;
  while (widthOf(rest) > width && width > indent.length + 2) {
    const [head, tail] = splitAt(rest, width);
    const space = tail.startsWith(' ') ? head.length : head.lastIndexOf(' ');
    const end = space > indent.length ? space : head.length;
    lines.push(head.slice(0, end).trimEnd());
    rest = indent + (head.slice(end) + tail).trimStart();
  }
  return [...lines, rest];
}

/** Joins phrases into as few lines as `width` allows, breaking only between phrases. */
export function packed(phrases: readonly Line[], width: number, separator: Span): Line[] {
  const lines: Span[][] = [];
  for (const phrase of phrases) {
    const last = lines.at(-1);
    if (last && lineWidth([...last, separator, ...phrase]) <= width)
      last.push(separator, ...phrase);
    else lines.push([...phrase]);
  }
  return lines;
}
