import { widthOf } from '../../../text/width';
import type { Input } from '../input';
import type { Ink } from './theme';

/** A run of text in one ink, and what a click on it does. */
export interface Span {
  readonly text: string;
  readonly ink: Ink;
  readonly click?: Input;
}

export type Line = readonly Span[];

export function span(text: string, ink: Ink = 'plain', click?: Input): Span {
  return { text, ink, click };
}

export function lineWidth(line: Line): number {
  return line.reduce((sum, { text }) => sum + widthOf(text), 0);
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
