import { SetupError } from '../engine/errors';
import { quoted } from '../text/english';
import { printable } from '../text/printable';

const MAX_NAME_LENGTH = 20;

/** The narration's own words for a seat. */
const RESERVED = ['you', 'your', 'someone', 'nobody', 'everyone', 'bot', 'watcher', 'watchers'];

/** By the Latin letter that they pass for: other Latin letters, digits, Greek and Cyrillic. */
const LOOK_ALIKES = Object.entries({
  a: 'αа',
  b: 'βв',
  c: 'с',
  e: 'εе',
  h: 'ηнһ',
  j: 'ј',
  k: 'κк',
  l: 'i1ιіӏ',
  m: 'μм',
  n: 'ν',
  o: '0οо',
  p: 'ρр',
  s: 'ѕ',
  t: 'τт',
  x: 'χх',
  y: 'υу',
  z: 'ζ',
});

/** What is left of a name to tell it by: no case, accents, spaces, signs or leading "the". */
function outline(name: string): string {
  const bare = name.normalize('NFKD').toLowerCase().replace(/^the /, '');
  const passesFor = (sign: string): string =>
    LOOK_ALIKES.find(([, signs]) => signs.includes(sign))?.[0] ?? sign;
  return [...bare.replace(/[^\p{L}\p{N}]/gu, '')].map(passesFor).join('');
}

export function readAlike(one: string, other: string): boolean {
  return outline(one) === outline(other);
}

/** Someone's text on one line, with nothing in it that cannot be seen. */
export function visibleText(text: string): string {
  const shown = printable(text.replace(/\s+/g, ' '));
  return shown.replace(/\p{Default_Ignorable_Code_Point}/gu, '').trim();
}

/** Why this visible text will not do as a name at any table, if it will not. */
export function whyNoName(name: string): string | undefined {
  if ([...name].length > MAX_NAME_LENGTH)
    return `A name has at most ${MAX_NAME_LENGTH} characters.`;
  if (!/\p{L}/u.test(name)) return 'A name needs a letter in it.';
  return undefined;
}

/** The name, numbered if it could be taken for one of the others: "Ada 2". */
export function distinctName(name: string, others: readonly string[]): string {
  const isFree = (each: string): boolean =>
    ![...RESERVED, ...others].some((other) => readAlike(each, other));
  let candidate = name;
  for (let number = 2; !isFree(candidate); number++) candidate = `${name} ${number}`;
  return candidate;
}

/** "Ada, Bob". Throws a `SetupError` that says what is wrong. */
export function parseNames(text: string): string[] {
  const names = text.split(',').map(visibleText).filter(Boolean);
  if (names.length === 0) throw new SetupError('Name the other people, with commas between them.');
  for (const name of names) {
    const refusal = whyNoName(name);
    if (refusal !== undefined) throw new SetupError(`${quoted(name)} will not do. ${refusal}`);
  }
  return names;
}
