// The part of blessed that is used. Its published types leave out the screen's buffers.

declare module 'blessed' {
  namespace blessed {
    type Row = [attributes: number, character: string][] & { dirty: boolean };

    interface Program {
      readonly cursorHidden: boolean;
      on(event: 'resize', listener: () => void): void;
      cup(row: number, column: number): void;
      showCursor(): void;
      hideCursor(): void;
      flush(): void;
    }

    interface Screen {
      readonly program: Program;
      readonly tput: { brokenACS: boolean };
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

    const Tput: { ipaths: string[] };

    function screen(options: {
      terminal: string;
      forceUnicode: boolean;
      input: NodeJS.ReadableStream;
      output: NodeJS.WritableStream;
    }): Screen;
  }
  export default blessed;
}
