import { card } from '../../../cards/spelling';
import { column, textBlock } from '../drawing/block';
import type { Block } from '../drawing/block';
import { span, wrapped } from '../drawing/text';
import type { Ink } from '../drawing/theme';
import type { Size } from './card-art';
import { fan } from './fan';

const EMBLEM = ['AS', 'KH', 'QC', 'JD'].map((name) => ({ card: card(name) }));

export function emblem(size: Size, width: number): Block {
  return fan([EMBLEM], { size, width });
}

/** What the felt shows before the first deal. */
export function welcomeBlock(welcome: string, summary: string, width: number): Block {
  const paragraph = (text: string, ink: Ink): Block =>
    textBlock(
      wrapped(text, width - 8)
        .slice(0, 3)
        .map((line) => [span(line, ink)]),
    );
  return column(
    [emblem('huge', width), paragraph(welcome, 'accent'), paragraph(summary, 'plain')],
    1,
  );
}
