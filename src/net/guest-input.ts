import { Transform } from 'node:stream';
import type { TransformCallback } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Limits } from './limits';
import type { LineDiscipline } from './line-discipline';

/** Enter, and Ctrl-L: the keys that can cost far more than their one byte. */
const COSTLY = new Set([0x0d, 0x0a, 0x0c]);

/** A guest's typing, held to a rate. A flood waits in the guest's own buffers, and none is lost. */
export class GuestInput extends Transform {
  /** Absent on the full screen, which takes each key. */
  constructor(
    private readonly limits: Limits,
    private readonly lines: LineDiscipline | undefined,
  ) {
    super();
  }

  override _transform(bytes: Buffer, _encoding: string, done: TransformCallback): void {
    this.passOn(bytes).then(() => done(), done);
  }

  override _flush(done: TransformCallback): void {
    done(null, this.lines?.rest() || undefined);
  }

  private async passOn(bytes: Buffer): Promise<void> {
    const { linesPerSecond, bytesPerSecond } = this.limits;
    for (let rest = bytes; rest.length > 0 && !this.destroyed;) {
      const end = rest.findIndex((byte) => COSTLY.has(byte)) + 1 || rest.length;
      // CR and LF stay together, to be read as one Enter.
      const piece = rest.subarray(0, rest[end - 1] === 0x0d && rest[end] === 0x0a ? end + 1 : end);
      const passed = this.lines ? this.lines.read(piece) : piece;
      rest = rest.subarray(piece.length);
      if (passed.length > 0) this.push(passed);
      await sleep(1000 / linesPerSecond + (1000 * piece.length) / bytesPerSecond);
    }
  }
}
