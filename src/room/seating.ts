import type { Game } from '../engine/define/game';
import type { Setup } from '../engine/define/setup';
import type { Level } from '../engine/define/strategy';
import { SetupError } from '../engine/errors';
import { namesOf } from '../engine/knowledge/narration';
import { tableFor } from '../engine/table/seat-counts';
import { counted, quoted } from '../text/english';
import { printable } from '../text/printable';
import type { Header, Shared } from './records';

/** Who sits in a seat. Without a name, the game gives one. */
export type Occupant = Readonly<Shared['seating'][number]>;

/** By seat. */
export type Seating = readonly Occupant[];

/** As a save gives it, or else one person in seat 0, against bots. Seat 0 is always a person's. */
export function seatingOf({ shared, players, level, name }: Header): Seating {
  if (shared === undefined) {
    const bots = new Array<Occupant>(players - 1).fill({ kind: 'bot', level });
    return [{ kind: 'person', name }, ...bots];
  }
  const { seating } = shared;
  if (seating.length === players && seating[0].kind === 'person') return seating;
  throw new SetupError(`Its seating must have ${players} seats, with a person in the first.`);
}

/** People by name, with bots in the gaps. A bot whose usual name a person has is marked as one. */
export function seatPeople(
  game: Game,
  setup: Setup,
  level: Level,
  people: readonly (string | undefined)[],
): Occupant[] {
  const taken = people.filter((name) => name !== undefined);
  return namesOf(game, setup, []).map((usual, seat) => {
    const name = people[seat];
    if (name !== undefined) return { kind: 'person', name };
    const isTaken = taken.some((each) => readAlike(each, usual));
    return { kind: 'bot', level, ...(isTaken && { name: `${usual} (bot)` }) };
  });
}

/** The number of seats for so many people: the usual number, or more if they need them. */
export function seatsFor(game: Game, people: number, usual: number = game.seats.initial): number {
  const { title, seats } = game;
  const enough = tableFor(seats, people);
  if (enough !== undefined) return Math.max(enough, usual);
  throw new SetupError(`${title} has ${counted(seats.max, 'seat')}, too few for ${people} people.`);
}

/** Which of these players `--seat` means, by name or by number from 1, or else -1. */
export function indexOfSeat(typed: string, names: readonly string[]): number {
  const wanted = typed.trim();
  const number = +wanted.replace(/^p(?=\d)/i, '');
  const isCounted = Number.isInteger(number) && number >= 1 && number <= names.length;
  if (isCounted) return number - 1;
  if (names.includes(wanted)) return names.indexOf(wanted);
  return names.findIndex((name) => name.toLowerCase() === wanted.toLowerCase());
}

/** The names of the people in a shared game, in the order of their seats. */
export function peopleIn({ seating }: Shared): string[] {
  return seating.flatMap(({ kind, name = '' }) => (kind === 'person' ? [name] : []));
}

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
