// Where each thing that a terminal sends begins and ends, whether or not it means anything here.
// The input is bytes, one to a character, since an old-style click is not valid UTF-8.

const ESC = '\\x1b';
const TRAIL = '[\\x80-\\xbf]';

/** A sequence begins with Esc and a letter, after a second Esc for Alt, or with one C1 control. */
function opening(letters: string): string {
  const anyOf = (offset: number): string =>
    `[${[...letters].map((each) => `\\x${(each.charCodeAt(0) + offset).toString(16)}`).join('')}]`;
  return `(?:${ESC}{1,2}${anyOf(0)}|\\xc2${anyOf(0x40)})`;
}

const CSI = opening('[');
const STRING_END = `\\x07|${ESC}\\\\|\\xc2\\x9c`;
/** Ctrl-C and Ctrl-Z still work, should a string never end. */
const IN_STRING = `(?:[^\\x03\\x07\\x18\\x1a\\x1b\\xc2]|\\xc2(?!\\x9c)|${ESC}$)`;
const PRINTABLE = `[ -~]|\\xc2[\\xa0-\\xbf]|[\\xc3-\\xdf]${TRAIL}|[\\xe0-\\xef]${TRAIL}{2}|[\\xf0-\\xf4]${TRAIL}{3}`;

/** How each kind of token starts, and what completes it. The first start that matches is taken. */
const FORMS: readonly (readonly [start: string, end: string])[] = [
  // A run of text.
  [`(?=${PRINTABLE})`, `(?:${PRINTABLE})+`],
  // An old-style click, the Linux console's function keys, and rxvt's keys with Shift.
  [`${CSI}M[^]{0,2}`, '[^]'],
  [`${CSI}\\[`, '[@-~]'],
  [`${CSI}\\d{1,2}(?=\\$)`, '\\$'],
  // The forms of ECMA-48: control sequences, single shifts, strings and other escapes.
  [`${CSI}[ -?]*`, '[@-~]'],
  [`${opening('NO')}[\\d;]*`, '[ -~]'],
  [`${opening(']PX^_')}${IN_STRING}*`, STRING_END],
  [`${ESC}[ -/]+`, '[0-~]'],
  // A character of several bytes that is not whole yet, or that comes with Alt.
  [`${ESC}?(?:[\\xc2-\\xdf]|[\\xe0-\\xef]${TRAIL}?|[\\xf0-\\xf4]${TRAIL}{0,2})`, TRAIL],
  // Alt with any other key, and last one control code.
  [`${ESC}(?:${ESC}\\xc2?$)?`, '[^]'],
  ['', '[^]'],
];

const PATTERNS = FORMS.map(([start, end]) => new RegExp(`^${start}(${end})?`));

/** The first token, or `undefined` if it needs more bytes. One that is broken off ends there. */
export function firstToken(bytes: string): string | undefined {
  for (const pattern of PATTERNS) {
    const [token, end] = pattern.exec(bytes) ?? [];
    if (token !== undefined) return end === undefined && token === bytes ? undefined : token;
  }
  return undefined;
}

export function textOf(bytes: string): string {
  return Buffer.from(bytes, 'latin1').toString();
}
