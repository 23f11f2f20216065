import { FRENCH } from '../../../cards/pack';
import type { CardPack } from '../../../cards/pack';
import { charactersOf, gathered, widthOf } from '../../../text/width';
import type { Input } from '../input';
import { colourOf, symbolOf } from './theme';
import type { Ink, Style, Theme } from './theme';

/** A run of text in one ink, and what a click on it does. */
export interface Span {
  readonly text: string;
  readonly ink: Ink;
  readonly click?: Input;
  /** How the cards that it names stand out. Neither way changes its width. */
  readonly cards?: 'symbols' | 'colours';
}

export type Line = readonly Span[];

export function span(text: string, ink: Ink = 'plain', click?: Input): Span {
  return { text, ink, click };
}

export function lineWidth(line: Line): number {
  return line.reduce((sum, { text }) => sum + widthOf(text), 0);
}

/** Joins phrases into as few lines as `width` allows, breaking only between phrases. */
export function packed(phrases: readonly Line[], width: number, separator: Span): Line[] {
  const joined = (run: Line[]): Line => run.flatMap((each) => [separator, ...each]).slice(1);
  return gathered(phrases, (run, next) => lineWidth(joined([...run, next])) <= width).map(joined);
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Cell {
  /** Empty in the second column of a wide character. */
  readonly character: string;
  readonly style: Style;
}

/** What a click means in each part of one frame. */
export class ClickTargets {
  private readonly boxes: [Box, Input][] = [];

  /** Where boxes overlap, the last one given wins. */
  add(box: Box, input: Input): void {
    this.boxes.push([box, input]);
  }

  at(column: number, row: number): Input | undefined {
    const isHit = ({ x, y, width, height }: Box): boolean =>
      column >= x && column < x + width && row >= y && row < y + height;
    return this.boxes.findLast(([box]) => isHit(box))?.[1];
  }
}

/** One picture of the whole screen, in memory: its cells, its cursor and what can be clicked. */
export class Grid {
  readonly rows: Cell[][];
  cursor?: { readonly x: number; readonly y: number };
  /** If not, the mouse is left to the terminal, for selecting text. */
  wantsMouse = true;
  readonly targets = new ClickTargets();
  /** What the cards are that its text names. */
  pack: CardPack = FRENCH;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly theme: Theme,
  ) {
    const blank = { character: ' ', style: theme.inks.panel };
    this.rows = Array.from({ length: height }, () => new Array<Cell>(width).fill(blank));
  }

  fill({ x, y, width, height }: Box, ink: Ink): void {
    const blank = { character: ' ', style: this.theme.inks[ink] };
    for (const row of this.rows.slice(y, y + height)) row.fill(blank, x, x + width);
  }

  /** Writes any text as text: control codes are dropped. Returns the column after it. */
  write(x: number, y: number, text: string, ink: Ink | Style): number {
    const style = typeof ink === 'string' ? this.theme.inks[ink] : ink;
    for (const character of charactersOf(text)) {
      const shown = this.theme.substitute(character);
      this.put(x++, y, shown, style);
      if (widthOf(character) === 2) this.put(x++, y, shown === character ? '' : ' ', style);
    }
    return x;
  }

  writeLine(x: number, y: number, line: Line): number {
    for (const { text, ink, click } of line.flatMap((each) => this.withCards(each))) {
      if (click) this.onClick({ x, y, width: widthOf(text), height: 1 }, click);
      x = this.write(x, y, text, ink);
    }
    return x;
  }

  onClick(box: Box, input: Input): void {
    this.targets.add(box, input);
  }

  private withCards(whole: Span): Line {
    const { pack, theme } = this;
    if (whole.cards === undefined) return [whole];
    return pack.split(whole.text).map((text, i) => {
      const { suit, rank } =
        (i % 2 === 1 && pack.faceOf(pack.parseCard(text.toLowerCase())!)) || {};
      if (!suit || !rank) return { ...whole, text };
      const ink = whole.ink === 'quiet' ? whole.ink : colourOf(suit, theme);
      const isDrawn = whole.cards === 'symbols';
      return { ...whole, ink, text: isDrawn ? rank.text + symbolOf(suit, theme) : text };
    });
  }

  protected put(x: number, y: number, character: string, style: Style): void {
    const beneath = this.rows[y]?.[x];
    if (!beneath || (x === this.width - 1 && character && widthOf(character) === 2)) return;
    this.rows[y][x] = { character, style: { bg: beneath.style.bg, ...style } };
  }
}
