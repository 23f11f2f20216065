import { wrapped } from '../../../text/width';
import { textBlock } from '../drawing/block';
import type { Block } from '../drawing/block';
import { packed, span } from '../drawing/grid';
import type { Line } from '../drawing/grid';
import type { Ink } from '../drawing/theme';

/** The text with each card that it names in its suit's symbol and colour. */
export function withSuits(text: string, ink: Ink): Line {
  return [{ text, ink, cards: 'symbols' }];
}

/** Text in pieces that each fit the width. */
export function phrasesOf(text: string | undefined, ink: Ink, width: number): Line[] {
  return text ? wrapped(text, width).map((piece) => withSuits(piece, ink)) : [];
}

/** Centred phrases, on one line if they fit. */
export function caption(phrases: readonly Line[], width: number): Block {
  return textBlock(packed(phrases, width, span(' · ', 'caption')));
}

/** The text with each card that it names in its suit's colour, and spelled as it is typed. */
export function withSuitColours(text: string, ink: Ink): Line {
  return [{ text, ink, cards: 'colours' }];
}
