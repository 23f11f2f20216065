import type { Readable, Writable } from 'node:stream';

export type Environment = Readonly<Record<string, string | undefined>>;

/** Where one person sits. It is handed in, so that several can share a process. */
export interface Terminal {
  readonly input: Readable & { readonly isTTY?: boolean };
  /** Emits `resize` when its size has changed. */
  readonly output: Writable & { readonly columns: number; readonly rows: number };
  /** For warnings. */
  readonly errors: Writable;
  readonly env: Environment;
  /** Whether a line that is typed shows without our writing it. */
  readonly echoes: boolean;
  /** Whether each key is sent as it is pressed, and not shown. */
  setRawMode(on: boolean): void;
  /** Whether its mouse reports would never arrive, so that the mouse is best left to it. */
  readonly lacksMouse?: boolean;
  /** Whether it is a guest's, and so one of many that the process may have. */
  readonly isRemote?: boolean;
  /** Calls `paint` when this terminal can take a frame. The default is: as soon as work allows. */
  readonly nextFrame?: (paint: () => void) => void;
}
