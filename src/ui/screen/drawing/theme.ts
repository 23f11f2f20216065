import { COLOURS } from '../../../cards/pack';
import type { Colour, Marking } from '../../../cards/pack';
import type { Look } from '../../../store/settings';
import { widthOf } from '../../../text/width';
import type { Environment } from '../../front';

/** Colours are numbers in the 256-colour palette. With no `bg`, what lies beneath shows through. */
export interface Style {
  readonly fg?: number;
  readonly bg?: number;
  readonly bold?: boolean;
  readonly inverse?: boolean;
}

/** No meaning rests on colour alone, so these inks tell all that the others do. */
const MONOCHROME = {
  panel: {},
  bar: { inverse: true },
  tray: {},
  title: { inverse: true, bold: true },
  felt: {},
  rail: {},
  wood: {},
  hole: {},
  plain: {},
  strong: { bold: true },
  quiet: {},
  caption: {},
  outline: {},
  accent: { bold: true },
  key: { bold: true },
  lit: { inverse: true, bold: true },
  refusal: { bold: true },
  warning: { bold: true },
  result: { inverse: true, bold: true },
  back: {},
  shadow: {},
  cheapChip: {},
  middleChip: {},
  dearChip: {},
  // A card that is named in text.
  black: {},
  red: {},
  yellow: {},
  green: {},
  blue: {},
  magenta: {},
  cyan: {},
} satisfies Record<string, Style>;

/** What a piece of the screen is, from which a theme tells how it looks. */
export type Ink = keyof typeof MONOCHROME;

/** Why a card stands out from the others, or does not. */
export type Tint = 'usual' | 'barred' | 'newest' | 'hinted' | 'target' | 'selected';

export interface Theme {
  readonly inks: Readonly<Record<Ink, Style>>;
  /** The print on a card's face. */
  readonly prints: Readonly<Record<Colour, Style>>;
  /** By their symbols, the suits that it gives a colour of their own. */
  readonly recoloured?: Readonly<Record<string, Colour>>;
  /** The colour of card stock. Without it, cards are outlines. */
  readonly paper?: Readonly<Record<Tint, number>>;
  /** Whether cards are edged with half blocks instead of lines. */
  readonly solid: boolean;
  /** Whether the table is drawn in ASCII. */
  readonly isAscii: boolean;
  readonly hasColour: boolean;
  /** What is shown in place of a character. */
  substitute(character: string): string;
}

/**
 * These read on both a dark and a light background. The first sixteen colours cannot be trusted to:
 * each terminal has its own, and many brighten them in bold.
 */
const MID_TONE = { red: 196, yellow: 130, green: 28, blue: 32, magenta: 163, cyan: 30 };
const GREY = 243;

function inksOf(
  tones: Partial<Record<Colour, number>>,
  weight: Style = { bold: true },
): Theme['prints'] {
  const inks = COLOURS.map((colour) => [
    colour,
    colour in tones ? { fg: tones[colour], ...weight } : weight,
  ]);
  return Object.fromEntries(inks);
}

const TERMINAL: Theme['inks'] = {
  ...MONOCHROME,
  rail: { fg: MID_TONE.green },
  hole: { fg: GREY },
  quiet: { fg: GREY },
  outline: { fg: GREY },
  key: { fg: MID_TONE.blue, bold: true },
  refusal: { fg: MID_TONE.red, bold: true },
  warning: { fg: MID_TONE.magenta, bold: true },
  back: { fg: MID_TONE.blue },
  cheapChip: { fg: MID_TONE.red },
  middleChip: { fg: MID_TONE.green },
  dearChip: { fg: MID_TONE.blue },
  ...inksOf(MID_TONE, {}),
};

const FELT: Theme['inks'] = {
  panel: { bg: 234 },
  bar: { fg: 250, bg: 236 },
  tray: { bg: 236 },
  title: { fg: 221, bg: 236, bold: true },
  felt: { bg: 22 },
  rail: { fg: 94 },
  wood: { bg: 94 },
  hole: { fg: 234 },
  plain: { fg: 253 },
  strong: { fg: 231, bold: true },
  quiet: { fg: 245 },
  caption: { fg: 151 },
  outline: { fg: 65 },
  accent: { fg: 221, bold: true },
  key: { fg: 221, bold: true },
  lit: { fg: 16, bg: 221, bold: true },
  refusal: { fg: 210, bold: true },
  warning: { fg: 215 },
  result: { fg: 16, bg: 221, bold: true },
  back: { fg: 68, bg: 25 },
  shadow: { fg: 243 },
  cheapChip: { fg: 203 },
  middleChip: { fg: 117 },
  dearChip: { fg: 221 },
  ...inksOf({ black: 231, red: 210, yellow: 227, green: 120, blue: 117, magenta: 219, cyan: 51 }),
};

const FOUR_COLOUR: Theme['inks'] = {
  ...FELT,
  felt: { bg: 23 },
  caption: { fg: 152 },
  outline: { fg: 66 },
  back: { fg: 131, bg: 88 },
};

const PAPER = { usual: 231, barred: 250, newest: 230, hinted: 159, target: 157, selected: 222 };

const ON_PAPER = inksOf({
  black: 16,
  red: 160,
  yellow: 136,
  green: 28,
  blue: 26,
  magenta: 90,
  cyan: 30,
});

const PALETTES = {
  felt: { inks: FELT, prints: ON_PAPER, paper: PAPER },
  'four-colour': {
    inks: FOUR_COLOUR,
    prints: ON_PAPER,
    paper: PAPER,
    recoloured: { '♣': 'green', '♦': 'blue' } as const,
  },
  terminal: { inks: TERMINAL, prints: inksOf(MID_TONE) },
  monochrome: { inks: MONOCHROME, prints: inksOf({}) },
};

const ASCII_FOR: Record<string, string> = {
  C: '♣♧',
  D: '♦♢',
  H: '♥♡',
  S: '♠♤',
  '+': '╭╮╰╯┌┐└┘',
  '-': '─·–—▄',
  '|': '│',
  '#': '░▒▓█▇▛▜▙▟▀▌▐▖▗',
  '*': '•★✓●',
  o: '○',
  '^': '▲▴↑',
  v: '▼▾↓',
  '>': '▶▸→›',
  '<': '◀←‹',
  '~': '…',
  '=': '▅▆',
  "'": '‘’',
  '"': '“”',
};

function inAscii(character: string): string {
  if (character.length === 1 && character <= '~') return character;
  const standIn = Object.keys(ASCII_FOR).find((key) => ASCII_FOR[key].includes(character));
  return standIn ?? character.normalize('NFKD').match(/^[ -~]/)?.[0] ?? '_';
}

/** Without colour, the red suits are the hollow ones. */
function withHollowReds(character: string): string {
  if (character === '♥') return '♡';
  return character === '♦' ? '♢' : character;
}

/** Keeps the characters that are two columns wide in every terminal. */
function inCertainWidth(character: string): string {
  return widthOf(character) === 2 ? character : inAscii(character);
}

/** `ambiguousIsWide` is for a terminal that gives two columns to lines, blocks and suits. */
export function themeOf(
  { theme, color, ascii }: Omit<Look, 'pace'>,
  ambiguousIsWide: boolean = false,
): Theme {
  const palette = PALETTES[color ? theme : 'monochrome'];
  const isAscii = ascii || ambiguousIsWide;
  const inUnicode = color ? (character: string): string => character : withHollowReds;
  const beyondAscii = ambiguousIsWide ? inCertainWidth : inUnicode;
  return {
    ...palette,
    isAscii,
    hasColour: color,
    solid: 'paper' in palette && !isAscii,
    substitute: ascii ? inAscii : beyondAscii,
  };
}

/** The colour of a suit, or of an odd card. */
export function colourOf({ symbol, colour }: Marking, { recoloured }: Theme): Colour {
  const isUsual = colour === 'black' || colour === 'red';
  return (isUsual && recoloured?.[symbol]) || colour;
}

/** A suit's symbol; or its letter, if that cannot be drawn or the suit is a colour that cannot. */
export function symbolOf({ symbol, text, name, colour }: Marking, theme: Theme): string {
  const isUntold = !theme.hasColour && [colour, `${colour}s`].includes(name);
  return theme.isAscii || isUntold ? text : symbol;
}

/** The settings, less whatever the environment says that the terminal is not to be sent. */
export function lookOf({ theme, pace, quick, color, ascii }: Look, env: Environment): Look {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || 'UTF-8';
  return {
    theme,
    pace,
    quick,
    color: color && !env.NO_COLOR,
    ascii: ascii || !/utf-?8/i.test(locale),
  };
}
