// What the felt shows once a round is over.

import { NO_CARD } from '../../../cards/card';
import type { Scene } from '../../../engine/view/scene';
import type { ScoreSheet } from '../../../engine/view/score-sheet';
import type { SceneSpot } from '../../../engine/view/spots';
import { shortened } from '../../../text/width';
import { ordinalOf, sheetRows } from '../../sheet-text';
import { NOTHING, column, textBlock } from '../drawing/block';
import type { Block } from '../drawing/block';
import { lineWidth, packed, span } from '../drawing/text';
import type { Line } from '../drawing/text';
import type { Ink } from '../drawing/theme';
import { lastOf } from './narration-log';

/** The rows of a sheet that are not rounds. */
const FRAME_ROWS = 7;
const LONGEST_NAME = 22;
const MOST_PLACES = 4;

/** Whether there is nothing left to look at but the scores, as after the last trick. */
export function endsOnSheet(scene: Scene): scene is Scene & { sheet: ScoreSheet } {
  const { sheet, seats, house, middle } = scene;
  const isSpent = ({ groups, style, picture }: SceneSpot): boolean =>
    !picture && (style === 'text' || groups.flat().every((card) => card === NO_CARD));
  const spots = [
    ...seats.flatMap(({ hand, beside, isPlaying }) =>
      hand && isPlaying ? [hand, ...beside] : beside,
    ),
    ...middle.filter(({ playedBy }) => playedBy === undefined),
  ];
  return sheet !== undefined && sheet.sides.length > 1 && !house && spots.every(isSpent);
}

export function sheetBlock(sheet: ScoreSheet, width: number, height: number): Block {
  const { sides, isFinal } = sheet;
  const { names, rounds, totals, ranks } = sheetRows(sheet, width);
  const inked = (cells: readonly string[], usual: Ink, isMarked: boolean): Line =>
    cells.map((text, i) =>
      span(text, i === 0 ? 'caption' : isMarked && sides[i - 1].isWinner ? 'accent' : usual),
    );
  const shown = lastOf(rounds, Math.max(1, height - FRAME_ROWS));
  const rule = [span('─'.repeat(lineWidth(inked(names, 'plain', false))), 'outline')];
  const rows = [
    inked(names, 'strong', isFinal),
    rule,
    ...shown.map((row) =>
      row === shown.at(-1) ? inked(row, 'strong', !isFinal) : inked(row, 'plain', false),
    ),
    rule,
    inked(totals, 'strong', isFinal),
    ...(isFinal ? [inked(starred(ranks, sheet), 'plain', true)] : []),
  ];
  const title = isFinal ? ' FINAL STANDINGS ' : ` AFTER ROUND ${sheet.rounds.at(-1)?.round} `;
  const gap = height > FRAME_ROWS ? 1 : 0;
  return column([textBlock([[span(title, 'lit')]]), textBlock(rows, 'start')], gap);
}

function starred(ranks: readonly string[], { sides }: ScoreSheet): string[] {
  return ranks.map((text, i) => (sides[i - 1]?.isWinner ? text.replace(/ {2}(?=\S)/, '★ ') : text));
}

/** The final standings in a line or two, for a table that still has its last hands to show. */
export function standingsBlock({ sheet }: Scene, width: number): Block {
  if (!sheet?.isFinal || sheet.sides.length < 2) return NOTHING;
  const ranked = [...sheet.sides].sort((a, b) => a.rank - b.rank);
  const [own] = sheet.sides;
  // The viewer's own place is always among those shown.
  const leading = ranked.slice(0, MOST_PLACES);
  const shown = leading.includes(own) ? leading : [...leading.slice(0, -1), own];
  const entries = shown.map((side): Line => {
    const text = `${ordinalOf(side)} ${shortened(side.name, LONGEST_NAME)} ${side.total}`;
    return [side.isWinner ? span(` ★ ${text} `, 'lit') : span(text, 'strong')];
  });
  return textBlock(packed(entries, width, span('   ')));
}
