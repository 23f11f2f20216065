// Reads one hand of a PHH file: checks its fields, and counts its money in whole units.

import { FormatError, card, cardText, counted } from '../../../authoring';
import type { Card } from '../../../authoring';
import { FULL_BOARD, MOST_SEATS } from '../rules';

export type Fields = Readonly<Record<string, unknown>>;

/** `player` counts from 0, as the lists do. */
export type Action = { readonly text: string } & (
  | { readonly verb: 'db'; readonly cards: readonly Card[] }
  | { readonly verb: 'dh' | 'sm'; readonly player: number; readonly cards: readonly Card[] }
  | { readonly verb: 'f' | 'cc' | 'muck'; readonly player: number }
  | { readonly verb: 'cbr'; readonly player: number; readonly total: number }
);

export interface Player {
  readonly name: string;
  /** Absent if the file says `inf`. */
  readonly stack: number | undefined;
  readonly ante: number;
  /** Negative for a late post. */
  readonly blind: number;
  /** Those that are known. */
  readonly cards: readonly Card[];
}

export interface Hand {
  /** From the left of the button. */
  readonly players: readonly Player[];
  readonly board: readonly Card[];
  readonly actions: readonly Action[];
  readonly leastBet: number;
  readonly areAntesDead: boolean;
  /** Every amount has been multiplied by ten so many times. */
  readonly decimals: number;
}

const VARIANTS: Readonly<Record<string, string>> = {
  FT: "fixed-limit Texas hold'em",
  NS: "no-limit short-deck hold'em",
  PO: 'pot-limit Omaha',
  'FO/8': 'fixed-limit Omaha high-low',
  F7S: 'seven-card stud',
  'F7S/8': 'seven-card stud high-low',
  FR: 'razz',
  N2L1D: 'deuce-to-seven single draw',
  F2L3D: 'deuce-to-seven triple draw',
  FB: 'badugi',
};

export const HOLE_CARDS = 2;
const MOST_ACTIONS = 1000;
/** Whole chips, cents, and on to the smallest part of a coin that is played for. */
const DECIMALS = [0, 2, 3, 4, 5, 6];
const MOST_UNITS = 1_000_000_000;

export function refuse(cause: string): never {
  throw new FormatError(cause);
}

/** The file's own text as a message repeats it. */
export function cited(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 37)}...` : text}"`;
}

export function readHand(fields: Fields): Hand {
  checkVariant(required(fields, 'variant'));
  const stacks = stacksIn(fields);
  const antes = forcedBetsIn(fields, 'antes', stacks.length);
  const blinds = forcedBetsIn(fields, 'blinds_or_straddles', stacks.length);
  const [leastBet, actions] = [leastBetIn(fields), actionsIn(fields, stacks.length)];
  const totals = actions.flatMap((action) => (action.verb === 'cbr' ? action.total : []));
  const decimals = decimalsOf([...stacks, ...antes, ...blinds, leastBet, ...totals]);
  const units = (amount: number): number => Math.round(amount * 10 ** decimals);
  const players = namesIn(fields, stacks.length).map((name, i) => ({
    name,
    stack: stacks[i] === Infinity ? undefined : units(stacks[i]),
    ante: units(antes[i]),
    blind: units(blinds[i]),
    cards: holeCardsOf(i, actions),
  }));
  return {
    players,
    board: boardOf(actions, players),
    actions: actions.map((each) =>
      'total' in each ? { ...each, total: units(each.total) } : each,
    ),
    ...{ leastBet: units(leastBet), areAntesDead: fields.ante_trimming_status !== true, decimals },
  };
}

function required(fields: Fields, name: string): unknown {
  return fields[name] ?? refuse(`It has no "${name}", which a poker hand history needs.`);
}

function checkVariant(variant: unknown): void {
  if (typeof variant !== 'string') refuse(`"variant" must be text, such as 'NT'.`);
  const code = variant.trim().toUpperCase();
  if (code === 'NT') return;
  const name = Object.hasOwn(VARIANTS, code) ? `${VARIANTS[code]} (${code})` : cited(variant);
  refuse(`It is a hand of ${name}. Only no-limit Texas hold'em (NT) can be read.`);
}

function numbersIn(fields: Fields, name: string): number[] {
  const list = required(fields, name);
  const isNumber = (each: unknown): boolean => typeof each === 'number' && !Number.isNaN(each);
  if (Array.isArray(list) && list.every(isNumber)) return list;
  return refuse(`"${name}" must be a list of numbers.`);
}

function stacksIn(fields: Fields): number[] {
  const stacks = numbersIn(fields, 'starting_stacks');
  if (stacks.length < 2 || stacks.length > MOST_SEATS)
    refuse(`It has ${counted(stacks.length, 'player')}, and a table seats 2 to ${MOST_SEATS}.`);
  return stacks.every((stack) => stack > 0) ? stacks : refuse('A starting stack must be above 0.');
}

/** The zeros at the end may be left off. With two players the list is the other way about. */
function forcedBetsIn(fields: Fields, name: string, players: number): number[] {
  const given = numbersIn(fields, name);
  if (given.length > players)
    refuse(`"${name}" has ${given.length} amounts for ${players} players.`);
  if (!given.every(Number.isFinite)) refuse(`"${name}" cannot be infinite.`);
  if (name === 'antes' && given.some((ante) => ante < 0)) refuse('An ante cannot be below 0.');
  const amounts = Array.from({ length: players }, (_, i) => given[i] ?? 0);
  return players === 2 ? amounts.reverse() : amounts;
}

function leastBetIn(fields: Fields): number {
  const bet = required(fields, 'min_bet');
  const isAmount = typeof bet === 'number' && bet > 0 && bet < Infinity;
  return isAmount ? bet : refuse('"min_bet" must be a number above 0.');
}

function namesIn({ players: names = [] }: Fields, players: number): string[] {
  if (!Array.isArray(names) || ![0, players].includes(names.length))
    refuse(`"players" must be a list of ${players} names.`);
  const nameOf = (i: number): string => (typeof names[i] === 'object' ? '' : `${names[i] ?? ''}`);
  return Array.from({ length: players }, (_, i) => nameOf(i).trim() || `Player ${i + 1}`);
}

function decimalsOf(given: readonly number[]): number {
  const amounts = given.filter((amount) => amount !== Infinity).map(Math.abs);
  // A program that counted in floating point may have written 0.30000000000000004.
  const isWhole = (units: number): boolean =>
    Math.abs(units - Math.round(units)) <= Math.min(1e-4, 1e-9 * units);
  const decimals = DECIMALS.find((each) => amounts.every((amount) => isWhole(amount * 10 ** each)));
  if (decimals === undefined) refuse(`An amount has over ${DECIMALS.at(-1)} decimal places.`);
  const most = MOST_UNITS / 10 ** decimals;
  if (amounts.some((amount) => amount > most))
    refuse(`An amount is over the limit of ${most.toLocaleString('en')}.`);
  return decimals;
}

function actionsIn(fields: Fields, players: number): Action[] {
  const lines = required(fields, 'actions');
  if (!Array.isArray(lines) || !lines.every((line) => typeof line === 'string'))
    refuse(`"actions" must be a list of texts, such as 'p1 cc'.`);
  if (lines.length > MOST_ACTIONS) refuse('It is over the limit of 1,000 actions in a hand.');
  const texts = lines.map((line: string) => line.split('#', 1)[0].trim()).filter(Boolean);
  return texts.map((text) => actionOf(text, players));
}

function actionOf(text: string, players: number): Action {
  const [actor, verb, ...rest] = text.toLowerCase().split(/\s+/);
  if (actor === 'd' && verb === 'db') return { text, verb, cards: boardCardsIn(rest, text) };
  const isDeal = actor === 'd' && verb === 'dh';
  const player = Number(/^p(\d+)$/.exec((isDeal ? rest.shift() : actor) ?? '')?.[1]) - 1;
  if (player < 0 || player >= players)
    refuse(`${cited(text)} is by none of the ${players} players.`);
  if (isDeal && player >= 0) return { text, verb, player, cards: holeCardsIn(rest, text) };
  const action = player >= 0 ? playersAction(verb, rest, { text, player }) : undefined;
  return action ?? refuse(`${cited(text)} is no action of hold'em.`);
}

function playersAction(
  verb: string,
  rest: readonly string[],
  by: { readonly text: string; readonly player: number },
): Action | undefined {
  const given = rest.join(' ');
  if (verb === 'sm' && given === '') return { ...by, verb: 'muck' };
  if (verb === 'sm') return { ...by, verb, cards: given === '-' ? [] : holeCardsIn(rest, by.text) };
  if ((verb === 'f' || verb === 'cc') && given === '') return { ...by, verb };
  const isAmount = /^\d{0,15}\.?\d+$/.test(given) && given.length < 40;
  return verb === 'cbr' && isAmount ? { ...by, verb, total: +given } : undefined;
}

/** Each card, or `undefined` for one that is not known. */
function cardsIn(words: readonly string[], text: string): (Card | undefined)[] {
  const names = words.join('').match(/10.|..?/g) ?? refuse(`${cited(text)} names no cards.`);
  return names.map((name) => {
    if (!/^(10|[2-9tjqka?])[cdhs?]$/.test(name))
      refuse(`${cited(text)} has ${cited(name)}, which is no card.`);
    return name.includes('?') ? undefined : card(name);
  });
}

function holeCardsIn(words: readonly string[], text: string): Card[] {
  const cards = cardsIn(words, text);
  if (cards.length > HOLE_CARDS) refuse(`${cited(text)} has more than two cards.`);
  return cards.filter((each) => each !== undefined);
}

function boardCardsIn(words: readonly string[], text: string): Card[] {
  return cardsIn(words, text).map((each) => each ?? refuse(`${cited(text)} hides the board.`));
}

/** What was dealt to a player, and what they showed. */
function holeCardsOf(player: number, actions: readonly Action[]): Card[] {
  const own = actions.filter((action) => 'player' in action && action.player === player);
  const named = own.map((action) => ('cards' in action ? action.cards : []));
  const twice = named.find(([first, second]) => first !== undefined && first === second);
  if (twice) refuse(`${cardText(twice[0])} is dealt twice.`);
  const cards = [...new Set(named.flat())];
  if (cards.length <= HOLE_CARDS) return cards;
  return refuse(`p${player + 1} cannot hold all of ${cards.map(cardText).join(' ')}.`);
}

function boardOf(actions: readonly Action[], players: readonly Player[]): Card[] {
  const board = actions.flatMap((action) => (action.verb === 'db' ? action.cards : []));
  if (board.length > FULL_BOARD)
    refuse('The board has over five cards. A hand that is run twice cannot be read.');
  const all = [...board, ...players.flatMap(({ cards }) => cards)];
  const twice = all.find((each, i) => all.indexOf(each) < i);
  return twice === undefined ? board : refuse(`${cardText(twice)} is dealt twice.`);
}
