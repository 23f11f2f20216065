import { wrapped } from '../../../text/width';
import { textBlock } from '../drawing/block';
import type { Block } from '../drawing/block';
import { packed, span } from '../drawing/grid';
import type { Line } from '../drawing/grid';
import type { Ink } from '../drawing/theme';
import { SUIT_SYMBOLS } from './card-art';

const CARD_NAME = /\b((?:10|[2-9AJQK])[CDHS])\b/;
const SUIT_INKS = ['clubs', 'diamonds', 'hearts', 'spades'] as const;

/** The text with each card that it names in its suit's symbol and colour. */
export function withSuits(text: string, ink: Ink): Line {
  return text.split(CARD_NAME).map((part, i) => {
    if (i % 2 === 0) return span(part, ink);
    const suit = 'CDHS'.indexOf(part.slice(-1));
    return span(part.slice(0, -1) + SUIT_SYMBOLS[suit], ink === 'quiet' ? ink : SUIT_INKS[suit]);
  });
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
  const inkOf = (name: string): Ink => SUIT_INKS['CDHS'.indexOf(name.slice(-1))];
  return text.split(CARD_NAME).map((part, i) => span(part, i % 2 === 0 ? ink : inkOf(part)));
}
