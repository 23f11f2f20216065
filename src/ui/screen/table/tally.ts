import { cardText } from '../../../cards/card';
import type { TallyRow } from '../../../engine/define/display';
import type { Scene } from '../../../engine/view/scene';
import { widthOf } from '../../../text/width';
import { textBlock, within } from '../drawing/block';
import type { Block } from '../drawing/block';
import { lineWidth, span } from '../drawing/text';
import type { Line } from '../drawing/text';
import { withSuits } from './wording';

/** Three fit side by side on the smallest screen. */
const WIDTH = 24;

/** Whether the scoring is laid out on the felt, and so needs no room in the narration. */
export function hasTally({ middle }: Scene): boolean {
  return middle.some(({ tally }) => tally);
}

/** A row for each combination: its name, its cards, and its points at the right. */
export function tallyBlock(rows: readonly TallyRow[]): Block {
  const nameWidth = Math.max(0, ...rows.map(({ name }) => widthOf(name)));
  return within(
    textBlock(
      rows.map((row) => lineOf(row, nameWidth)),
      'start',
    ),
    WIDTH,
  );
}

/** The cards line up, except that a row too long for that closes its gaps. */
function lineOf({ name, cards, points }: TallyRow, nameWidth: number): Line {
  const names = cards.map((card) => withSuits(cardText(card), 'plain'));
  const room = WIDTH - `${points}`.length - 1;
  const spaced = names.flatMap((each) => [span(' '), ...each]);
  const shown = widthOf(name) + lineWidth(spaced) <= room ? spaced : [span(' '), ...names.flat()];
  const indent = Math.max(0, Math.min(nameWidth, room - lineWidth(shown)) - widthOf(name));
  const left = [span(name + ' '.repeat(indent), 'caption'), ...shown];
  return [...left, span(`${' '.repeat(Math.max(0, room - lineWidth(left)))} ${points}`, 'accent')];
}
