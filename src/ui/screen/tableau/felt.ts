import type { Scene } from '../../../engine/view/scene';
import { wrapped } from '../../../text/width';
import type { Remark } from '../../front';
import { column, space, textBlock, within } from '../drawing/block';
import type { Block } from '../drawing/block';
import { span } from '../drawing/text';
import type { Line } from '../drawing/text';
import { answer } from '../input';
import type { MarkedScene } from '../table/spot';
import { caption, phrasesOf } from '../table/wording';
import { CELEBRATION, celebration } from './celebration';
import { isColumn } from './pile';
import { fittedRows, hasRows } from './rows';

/** What changes on a patience table between moves. */
export interface Passing {
  readonly remark?: Remark;
  /** How far the clock has run since the scene was made. */
  readonly seconds?: number;
  /** How many milliseconds into its celebration a win is. Absent once it has come to rest. */
  readonly celebrated?: number;
}

const HUGE_FROM = 30;

/** Whether the rows are all that there is to show, so that they may have the whole felt. */
export function isAllTableau(scene: Scene): boolean {
  const [{ hand, beside }, ...others] = scene.seats;
  return hasRows(scene) && others.length === 0 && !scene.house && !hand && beside.length === 0;
}

/** The size of the cards depends on the room alone, so that the table keeps still in play. */
export function tableauBlock(
  marked: MarkedScene,
  { width, height }: { width: number; height: number },
  passing: Passing,
): Block {
  const size = height >= HUGE_FROM ? 'huge' : 'large';
  const status = caption(statusOf(marked.scene, passing, width), width);
  const shown = marked.scene.patience?.isWon ? withoutColumns(marked) : marked;
  for (let kept = Math.max(1, status.height); ; kept++) {
    const { block, footnotes, unfolded } = fittedRows(shown, {
      size,
      width,
      height: height - kept,
    });
    const notes = footnotes.length > 0 ? footnotes.slice(0, kept) : unfolded;
    const foot = notes.length > 0 ? textBlock(notes, 'start') : status;
    if (footnotes.length > kept && kept < height >> 1) continue;
    const spare = Math.max(0, height - block.height - foot.height);
    const between =
      shown === marked ? space(0, 0) : celebration(spare, passing.celebrated ?? CELEBRATION);
    return column([block, within(between, width, spare), foot]);
  }
}

function statusOf({ status }: Scene, { remark }: Passing, width: number): Line[] {
  const click = remark?.click === undefined ? undefined : answer(remark.click);
  const ink = remark?.isUrgent ? 'lit' : 'caption';
  const remarks = remark ? wrapped(remark.text, width).map((text) => [span(text, ink, click)]) : [];
  return [...phrasesOf(status, 'accent', width), ...remarks];
}

function withoutColumns({ scene, marks }: MarkedScene): MarkedScene {
  const middle = scene.middle.filter((spot) => !isColumn(spot));
  return { scene: { ...scene, middle }, marks };
}
