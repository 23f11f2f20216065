import clamp from 'lodash/clamp';
import takeRight from 'lodash/takeRight';
import type { Game } from '../../../engine/define/game';
import type { Scene } from '../../../engine/view/scene';
import { clockText, counted } from '../../../text/english';
import { shortened } from '../../../text/width';
import { drawCentred, textBlock } from '../drawing/block';
import {
  LEAST_HEIGHT,
  LEAST_WIDTH,
  button,
  drawFooter,
  drawHeader,
  footerHeight,
  layFelt,
} from '../drawing/chrome';
import type { Footer } from '../drawing/chrome';
import type { Box, Grid, Line } from '../drawing/grid';
import { pressed } from '../input';
import { noticeLines } from '../notices';
import type { Notice } from '../notices';
import { isAllTableau, tableauBlock } from '../tableau/felt';
import type { Passing } from '../tableau/felt';
import { COMPACT, TINY, feltBlock, heightAt } from './felt';
import type { SizesUsed } from './felt';
import type { Marks } from './marks';
import { narrationLines, rowsOf } from './narration-log';
import type { NarrationLog } from './narration-log';
import { hasTally } from './scores';
import type { MarkedScene } from './spot';
import { welcomeBlock } from './welcome';

/** All that the table's screen shows. Drawing it reads nothing else. */
export interface TableState {
  readonly heading: { title: string; about: string; welcome: string; game?: Game };
  /** Absent before the first deal. */
  readonly scene?: Scene;
  readonly marks: Marks;
  readonly log: NarrationLog;
  readonly notices: readonly Notice[];
  readonly footer: Footer;
  readonly passing?: Passing;
  readonly sizes?: SizesUsed;
}

/** From this width the narration has a column of its own. */
const WIDE = 116;
const LONGEST_DEAL = 12;

export function drawTable(grid: Grid, state: TableState): void {
  const { heading, log, footer } = state;
  grid.pack = state.scene?.pack ?? grid.pack;
  const notices = takeRight(noticeLines(state.notices, grid.width - 2), grid.height >> 2);
  const bottom = grid.height - footerHeight(footer, grid.width);
  const [felt, narration] = divide(grid, state, bottom - 1, notices.length);
  drawHeader(grid, heading.title, detailsOf(state));
  drawFelt(grid, felt, state);
  const below = felt.y + felt.height;
  grid.fill({ x: 0, y: below, width: grid.width, height: grid.height - below }, 'panel');
  const [lines, hasMore] = narrationLines(log, narration.width, narration.height);
  const top = narration.y + narration.height - lines.length;
  textBlock(lines, 'start').draw(grid, narration.x, top);
  textBlock(notices, 'start').draw(grid, 1, bottom - notices.length);
  drawFooter(grid, {
    ...footer,
    extras: [...scrollButtons(log, hasMore && narration.height > 0), ...footer.extras],
  });
}

function detailsOf({ scene, heading, passing }: TableState): string[] {
  if (!scene?.patience)
    return [scene ? `round ${scene.round}` : '', scene?.goal ?? '', heading.about];
  const { deal, moves, seconds } = scene.patience;
  const time = seconds === undefined ? '' : clockText(seconds + (passing?.seconds ?? 0));
  return [
    deal ? `deal ${shortened(deal, LONGEST_DEAL)}` : '',
    counted(moves, 'move'),
    time,
    heading.about,
  ];
}

function scrollButtons({ back }: NarrationLog, hasMore: boolean): Line[] {
  if (back > 0) return [button('PgDn', 'later', pressed('page down'))];
  return hasMore ? [button('PgUp', 'earlier', pressed('page up'))] : [];
}

/** Shares the rows between the header and the footer among the felt, narration and notices. */
function divide(grid: Grid, state: TableState, rows: number, notices: number): [Box, Box] {
  const { width } = grid;
  if (width >= WIDE && state.scene) {
    const share = isAllTableau(state.scene) ? 0.2 : 0.3;
    const side = clamp(Math.floor(width * share), 32, Math.min(56, width - LEAST_WIDTH - 2));
    const height = rows - Math.max(notices, grid.height > LEAST_HEIGHT + 4 ? 2 : 0);
    const narration = { x: width - side + 1, y: 2, width: side - 2, height: height - 2 };
    return [{ x: 0, y: 1, width: width - side, height }, narration];
  }
  const height = rows - rowsBelowFelt(grid, state, rows, notices);
  const narration = { x: 1, y: 1 + height, width: width - 2, height: rows - height - notices };
  return [{ x: 0, y: 1, width, height }, narration];
}

/** The usual few, but a round's scoring takes what it needs: first air, then the cards' frames. */
function rowsBelowFelt(grid: Grid, state: TableState, rows: number, notices: number): number {
  const { scene, marks, log } = state;
  const usual = Math.max(3 + Math.floor((grid.height - LEAST_HEIGHT) / 3), notices);
  if (!scene) return notices;
  if (isAllTableau(scene))
    return Math.max(1 + Math.floor((grid.height - LEAST_HEIGHT) / 5), notices);
  const marked: MarkedScene = { scene, marks };
  const width = grid.width - 2;
  const most = Math.max(notices, rows - heightAt(TINY, marked, width));
  if (scene.turn !== undefined || hasTally(scene)) return Math.min(usual, most);
  const report = takeRight(log.lines, Math.max(log.latest, Math.min(log.fresh, 4)));
  const [listed, asProse] = [false, true].map(
    (each) => rowsOf(report, width, each).length + notices,
  );
  const comfortable = Math.min(listed, rows - heightAt(COMPACT, marked, width));
  return Math.min(most, Math.max(usual, comfortable, asProse));
}

function drawFelt(grid: Grid, box: Box, state: TableState): void {
  const { scene, marks, heading, passing = {} } = state;
  const inside = layFelt(grid, box);
  const { width, height } = inside;
  if (!scene) return drawCentred(grid, welcomeBlock(heading.welcome, heading.game, width), inside);
  const marked = { scene, marks };
  const felt = isAllTableau(scene)
    ? tableauBlock(marked, inside, passing)
    : feltBlock(marked, width, height, state.sizes);
  felt.draw(grid, inside.x, inside.y);
}
