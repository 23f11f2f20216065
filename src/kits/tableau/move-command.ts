import omit from 'lodash/omit';
import { KING, SUITS, cardText, cardsText, suitName } from '../../cards/card';
import { FRENCH } from '../../cards/pack';
import { namePiles } from '../../engine/define/arguments';
import type { NamedPiles } from '../../engine/define/arguments';
import type { Command, Parameter } from '../../engine/define/command';
import { listedBy } from '../../engine/define/lister';
import { demand } from '../../engine/errors';
import { keyOfPlace } from '../../engine/language/phrase';
import type { TableDefinition } from '../../engine/table/define-table';
import type { Table } from '../../engine/table/table';
import { listOf } from '../../text/english';
import type { Settling } from '../patience';
import {
  isLegal,
  longestMove,
  movable,
  obviousAmong,
  refusalOf,
  toPlace,
  transfersFrom,
  whyNoMove,
} from './legality';
import type { Transfer } from './legality';
import { TransferLister } from './lister';
import { Place, cardAt, moveRun } from './piles';
import type { PileRules, Places, Visible } from './piles';

/** What a word may pick up: a pile, or a card with those that lie on it. */
interface Lift {
  readonly from: Place;
  readonly count?: number;
}

/**
 * Reads a move as people put it ("7D 3", "7D on 8S", "waste home", or a card or pile alone), and
 * gives it as FROM TO N, or says why it cannot be made. What it cannot read, it leaves as it is.
 */
function rephrase(
  t: Visible,
  places: Places,
  typed: readonly string[],
): readonly string[] | string {
  const words = withoutNouns(typed, places);
  const [first = '', second, ...rest] = words;
  const lifts = liftsNamed(t, places, first);
  const to = second === undefined ? undefined : targetNamed(t, places, second);
  const card = FRENCH.parseCard(first);
  if (lifts.length === 0) return card ? `${cardText(card)} is not there to move.` : words;
  if (second !== undefined && to === undefined) return [lifts[0].from.name, second, ...rest];
  if (to && rest.length > 0 && lifts[0].count === undefined && lifts.length === 1) {
    return [lifts[0].from.name, to.name, ...rest];
  }
  const moves = lifts.flatMap((lift) => moveFor(t, lift, to, places) ?? []);
  if (moves.length === 0) return whyNot(t, likeliest(t, lifts), to, places);
  if (moves.length > 1) return whichOne(t, moves);
  const [move] = moves;
  return [move.from.name, move.to.name, `${move.count}`, ...rest];
}

/** The same where every card goes to one place, so that a move is only FROM. */
function rephraseTo(
  t: Visible,
  places: Places,
  to: Place,
  typed: readonly string[],
): readonly string[] | string {
  const words = withoutNouns(typed, places);
  const meant = rephrase(t, places, words.length === 1 ? [...words, to.name] : words);
  if (typeof meant === 'string') return meant;
  return [to.name, `${to.name} 1`].includes(meant.slice(1).join(' ')) ? [meant[0]] : meant;
}

/** "column 3" is "3". */
function withoutNouns(words: readonly string[], { targets }: Places): string[] {
  const isNoun = (word: string, i: number): boolean =>
    targets.some(({ label }) => label === `${word} ${words[i + 1]}`);
  return words.filter((word, i) => !isNoun(word, i));
}

function placesNamed(places: readonly Place[], word: string): Place[] {
  const named = places.filter(({ name }) => name === word);
  const isMeant = ({ name, label }: Place): boolean =>
    keyOfPlace(name) === word || label.replace(/^the /, '') === word;
  return named.length > 0 ? named : places.filter(isMeant);
}

function liftsNamed(t: Visible, { sources }: Places, word: string): Lift[] {
  const card = FRENCH.parseCard(word);
  const piles = placesNamed(sources, word);
  if (piles.length > 0 || card === undefined) return piles.map((from) => ({ from }));
  return sources.flatMap((from) => {
    const cards = [...from.pile(t, card)];
    return cards.includes(card) ? [{ from, count: cards.length - cards.lastIndexOf(card) }] : [];
  });
}

function targetNamed(t: Visible, { targets }: Places, word: string): Place | undefined {
  const card = FRENCH.parseCard(word);
  return (
    placesNamed(targets, word)[0] ??
    targets.find((to) => to.piles(t).some(({ top }) => top === card))
  );
}

function moveFor(
  t: Visible,
  { from, count }: Lift,
  to: Place | undefined,
  { targets }: Places,
): Transfer | undefined {
  if (to !== undefined) {
    const transfer = { from, to, count: count ?? Math.max(1, longestMove(t, from, to)) };
    return isLegal(t, transfer) ? transfer : undefined;
  }
  const all = transfersFrom(t, from, targets);
  return obviousAmong(t, count === undefined ? all : all.filter((each) => each.count === count));
}

/** The one to explain, of several that cannot move. */
function likeliest(t: Visible, lifts: readonly Lift[]): Lift {
  return lifts.find(({ from, count = 1 }) => count <= movable(t, from)) ?? lifts[0];
}

function whyNot(t: Visible, lift: Lift, to: Place | undefined, { targets }: Places): string {
  const { from, count } = lift;
  const most = movable(t, from);
  if (to && count === undefined) return whyNoMove(t, from, to);
  if (to || (count ?? 1) > most)
    return refusalOf(t, { from, to: to ?? targets[0], count: count ?? 1 });
  const where = transfersFrom(t, from, targets).length > 0 ? 'nowhere better' : 'nowhere';
  return `${cardText(cardAt(from.pile(t), count ?? most))} has ${where} to go.`;
}

function whichOne(t: Visible, moves: readonly Transfer[]): string {
  const ways = moves.map(
    ({ from, count }) => `${cardText(cardAt(from.pile(t), count))} from ${from.label}`,
  );
  return `Which one: ${listOf(ways, 'or')}?`;
}

type AllRules = Readonly<Record<string, PileRules<Table>>>;

/** One end of a move: its piles as the engine reads them, and the same piles with their rules. */
interface End {
  readonly named: NamedPiles<Table>;
  readonly places: Place[];
}

/** To take a card back from a row by suit, its suit must be said: `hc` is the clubs of `h`. */
function namesOf({ name, bySuit, keeps }: PileRules<Table>, isSource: boolean): string | string[] {
  if (!bySuit) return name;
  return isSource && !keeps ? SUITS.map((suit) => name + suitName(suit)[0]) : [name];
}

function checkSuits(
  { layout }: TableDefinition<Table>,
  field: string,
  { keeps }: PileRules<Table>,
): void {
  const kind = layout.piles[field];
  const each = Array.isArray(kind) ? kind[1] / SUITS.length : 0;
  const fits = each === 1 || (keeps && each > 1 && Number.isInteger(each));
  demand(
    fits,
    `The pile "${field}" is "bySuit", so it needs a row of 4, or of 8 or 12 if it "keeps".`,
  );
}

function endOf(table: TableDefinition<Table>, piles: AllRules, isSource: boolean): End {
  const rows = Object.entries(piles).map(([field, rules]) => {
    return { field, rules, given: namesOf(rules, isSource) };
  });
  const places = rows.flatMap(({ field, rules, given }) => {
    const { names } = namePiles(table, { [field]: given });
    if (rules.bySuit) checkSuits(table, field, rules);
    return names.map((name, i) => new Place(name, rules, field, names.length > 1 ? i : undefined));
  });
  const all = Object.fromEntries(rows.map(({ field, given }) => [field, given]));
  return { named: namePiles(table, all), places };
}

/** The kit's `move`, and what its arguments mean. */
interface Moving {
  readonly command: Command<Table>;
  readonly places: Places;
  /** Every pile, be it named by a move or not. */
  readonly all: readonly Place[];
}

type Afterwards = Settling<Transfer>;

/** `move FROM TO [N]`, or only `move PILE` if all cards go one at a time to the same place. */
export function moveCommand(
  table: TableDefinition<Table>,
  piles: AllRules,
  afterwards: Afterwards,
): Moving {
  const [start, end] = [endOf(table, piles, true), endOf(table, piles, false)];
  const [only, other] = end.places.filter((place) => place.isOpen);
  const every = { sources: start.places, targets: end.places };
  if (other !== undefined || !only?.rules.keeps || only.rules.runs) {
    return { command: moveBetween(start, end, afterwards), places: every, all: end.places };
  }
  const givers = endOf(table, omit(piles, [only.field]), true);
  const command = moveTo(only, givers, every, afterwards);
  return { command, places: { sources: givers.places, targets: [only] }, all: end.places };
}

function moveBetween(start: End, end: End, afterwards: Afterwards): Command<Table> {
  const places = { sources: start.places, targets: end.places };
  return {
    help: 'move the run that fits, or N cards',
    arguments: listedBy(
      (t) => new TransferLister(t, places),
      [sourceArgument(start), targetArgument(end, start.places), countArgument(places)],
    ),
    rephrase: (t, words) => rephrase(t, places, words),
    run: (t, from, to, count) =>
      makeMove(t, { from: start.places[from], to: end.places[to], count }, afterwards),
  };
}

function moveTo(to: Place, start: End, every: Places, afterwards: Afterwards): Command<Table> {
  const of = (from: number): Transfer => ({ from: start.places[from], to, count: 1 });
  const allow: Parameter<Table>['allow'] = (t, choice) =>
    choice.where(
      (from) => isLegal(t, of(from)),
      (_, from) => refusalOf(t, of(from)),
    );
  return {
    help: `move the last card of a pile ${toPlace(to)}`,
    arguments: [{ takes: start.named, allow }],
    rephrase: (t, words) => rephraseTo(t, every, to, words),
    run: (t, from) => makeMove(t, of(from), afterwards),
  };
}

function sourceArgument({ named, places }: End): Parameter<Table> {
  const hasCards = (from: number, t: Table): boolean => movable(t, places[from]) > 0;
  const why = (t: Table, from: number): string => whyNoMove(t, places[from], places[from]);
  return { takes: named, allow: (_, choice) => choice.where(hasCards, why) };
}

function targetArgument({ named, places }: End, sources: readonly Place[]): Parameter<Table> {
  return {
    takes: named,
    allow: (t, choice, from) =>
      choice.where(
        (to) => longestMove(t, sources[from], places[to]) > 0,
        (_, to) => whyNoMove(t, sources[from], places[to]),
      ),
  };
}

function countArgument({ sources, targets }: Places): Parameter<Table> {
  return {
    takes: { min: 1, max: KING },
    optional: true,
    suggest: (t, from, to) => longestMove(t, sources[from], targets[to]),
    allow(t, choice, from, to) {
      const of = (count: number): Transfer => ({ from: sources[from], to: targets[to], count });
      const most = movable(t, sources[from]);
      choice.where(
        (count) => count <= most && isLegal(t, of(count)),
        (_, count) => refusalOf(t, of(count)),
      );
    },
  };
}

function makeMove(t: Table, transfer: Transfer, { score, settle }: Afterwards): void {
  const { from, to, count } = transfer;
  const before = score(t);
  const source = from.pile(t);
  const target = to.pile(t, cardAt(source, count));
  moveRun(source, target, count);
  t.say(() => `{You} move{s} ${cardsText([...target].slice(-count))} ${toPlace(to)}.`);
  settle(t, before, transfer);
}
