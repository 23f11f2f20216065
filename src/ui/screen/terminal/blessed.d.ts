// The two parts of blessed that are used. Its other widgets would only slow the start.

declare module 'blessed/lib/tput' {
  const Tput: { prototype: { readTerminfo(): object } };
  export default Tput;
}

declare module 'blessed/lib/widgets/screen' {
  type Row = [attributes: number, character: string][] & { dirty: boolean };

  interface Program {
    readonly cursorHidden: boolean;
    on(event: 'resize', listener: () => void): void;
    cup(row: number, column: number): void;
    showCursor(): void;
    hideCursor(): void;
    _write(text: string): void;
    flush(): void;
  }

  export default class Screen {
    constructor(options: { terminal: string; forceUnicode: boolean; input: NodeJS.ReadableStream });
    readonly program: Program;
    readonly cols: number;
    readonly rows: number;
    /** What is to be shown, and what the terminal shows now. */
    readonly lines: Row[];
    readonly olines: Row[];
    alloc(): void;
    draw(firstRow: number, lastRow: number): void;
    enter(): void;
    leave(): void;
    destroy(): void;
  }
}
