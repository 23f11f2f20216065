// The parts of blessed that are used. Its published types leave out the screen's buffers.

declare module 'blessed/lib/tput' {
  const Tput: { ipaths: string[] };
  export default Tput;
}

declare module 'blessed/lib/program' {
  export default class Program {
    constructor(options: {
      terminal: string;
      input: NodeJS.ReadableStream;
      output: NodeJS.WritableStream;
    });
    readonly cursorHidden: boolean;
    on(event: 'resize', listener: () => void): void;
    cup(row: number, column: number): void;
    showCursor(): void;
    hideCursor(): void;
    alternateBuffer(): void;
    normalBuffer(): void;
    setMode(mode: string): void;
    resetMode(mode: string): void;
    flush(): void;
  }
}

declare module 'blessed/lib/widgets/screen' {
  import type Program from 'blessed/lib/program';

  type Row = [attributes: number, character: string][] & { dirty: boolean };

  export default class Screen {
    /** What it has added to the process, for as long as any screen is open. */
    static readonly _sigintHandler: () => void;
    static readonly _sigtermHandler: () => void;
    static readonly _sigquitHandler: () => void;
    constructor(options: { program: Program; forceUnicode: boolean });
    readonly tput: { brokenACS: boolean };
    readonly cols: number;
    readonly rows: number;
    /** What is to be shown, and what the terminal shows now. */
    readonly lines: Row[];
    readonly olines: Row[];
    alloc(): void;
    draw(firstRow: number, lastRow: number): void;
    destroy(): void;
  }
}
