import { FRENCH } from '../../../cards/pack';
import type { Scene } from '../../../engine/view/scene';
import { wrapped } from '../../../text/width';
import type { Remark } from '../../front';
import { NOTHING, column, space, textBlock, within } from '../drawing/block';
import type { Block } from '../drawing/block';
import { span } from '../drawing/grid';
import type { Line } from '../drawing/grid';
import { colourOf } from '../drawing/theme';
import { answer } from '../input';
import { SIZES, drawTile } from '../table/card-art';
import type { MarkedScene } from '../table/spot';
import { caption, phrasesOf } from '../table/wording';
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

function statusOf({ status, seats, patience }: Scene, { remark }: Passing, width: number): Line[] {
  const click = remark?.click === undefined ? undefined : answer(remark.click);
  const ink = remark?.isUrgent ? 'lit' : 'caption';
  const remarks = remark ? wrapped(remark.text, width).map((text) => [span(text, ink, click)]) : [];
  const score = phrasesOf(patience && seats[0].score, 'caption', width);
  return [...score, ...phrasesOf(status, 'accent', width), ...remarks];
}

function withoutColumns({ scene, marks }: MarkedScene): MarkedScene {
  const middle = scene.middle.filter((spot) => !isColumn(spot) && !spot.places);
  return { scene: { ...scene, middle }, marks };
}

const WORDS = 'YOU WIN!';
const { width: WIDTH, height: HEIGHT } = SIZES.large;
/** In milliseconds: one card's bounce, how far each is behind the last, and the whole. */
const [BOUNCE, LAG, SETTLING] = [600, 110, 2400];
const CELEBRATION = SETTLING + LAG * WORDS.length;
const HIGHEST = 7;

/** Cards that spell out the win drop in one after another, and bounce to rest. */
function celebration(rows: number, milliseconds: number): Block {
  const drop = Math.min(HIGHEST, rows - HEIGHT);
  if (drop < 0) return NOTHING;
  const draw: Block['draw'] = (grid, x, y) =>
    [...WORDS].forEach((letter, i) => {
      const age = milliseconds - i * LAG;
      if (letter === ' ' || age < 0) return;
      const marking = FRENCH.markings.suits[i % 4];
      const suit = marking.symbol;
      const face = [suit.padEnd(WIDTH - 2), `  ${letter}  `, suit.padStart(WIDTH - 2)];
      const top = y + drop - Math.round(drop * liftAt(age));
      const print = grid.theme.prints[colourOf(marking, grid.theme)];
      drawTile(grid, x + i * (WIDTH + 1), top, { rows: face, print, tint: 'usual' });
    });
  const below = Math.min(drop, rows - HEIGHT - drop);
  return { width: WORDS.length * (WIDTH + 1) - 1, height: drop + HEIGHT + below, draw };
}

/** From 1, where a card is let go, to 0. */
function liftAt(age: number): number {
  return Math.max(0, 1 - age / SETTLING) * Math.abs(Math.cos((Math.PI * age) / BOUNCE));
}

/** In milliseconds. */
const FRAME = 40;
/** The last remark stays this long for the next, so that the line does not flicker with each move. */
const REMARK_LINGERS = 300;

/** Keeps what changes between moves, and asks for a new frame whenever that would look different. */
export class Animator {
  private scene?: Scene;
  private since = 0;
  private remark?: Remark;
  private awaited?: Promise<Remark | undefined>;
  private nextFrame?: NodeJS.Timeout;
  private fading?: NodeJS.Timeout;

  constructor(private readonly repaint: () => void) {}

  show(scene: Scene | undefined): void {
    this.scene = scene;
    this.since = performance.now();
    this.awaited = undefined;
    clearTimeout(this.fading);
    if (this.remark) this.fading = setTimeout(() => this.say(undefined), REMARK_LINGERS).unref();
  }

  /** Shows a remark when it comes, unless the table has changed by then. */
  expect(remark: Promise<Remark | undefined> | undefined): void {
    this.awaited = remark;
    void remark?.then((made) => this.awaited === remark && this.say(made));
  }

  /** What to draw now. Only a frame that is drawn asks for another. */
  frame(isAnimated: boolean): Passing {
    const { patience, turn } = this.scene ?? {};
    const age = performance.now() - this.since;
    const isCelebrating = isAnimated && patience?.isWon && age < CELEBRATION;
    const isTicking = patience?.seconds !== undefined && turn !== undefined;
    const toNextSecond = 1000 - ((age + (patience?.seconds ?? 0) * 1000) % 1000);
    clearTimeout(this.nextFrame);
    if (isCelebrating || isTicking) {
      this.nextFrame = setTimeout(this.repaint, isCelebrating ? FRAME : toNextSecond).unref();
    }
    const celebrated = isCelebrating ? age : undefined;
    return { seconds: isTicking ? age / 1000 : 0, celebrated, remark: this.remark };
  }

  private say(remark: Remark | undefined): void {
    clearTimeout(this.fading);
    this.remark = remark;
    this.repaint();
  }
}
