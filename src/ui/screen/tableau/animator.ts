import type { Scene } from '../../../engine/view/scene';
import type { Remark } from '../../front';
import { CELEBRATION } from './celebration';
import type { Passing } from './felt';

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
