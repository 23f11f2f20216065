import { NO_CARD } from '../../cards/card';
import type { Seat } from '../../cards/card';
import type { Pile } from '../../cards/pile';
import { commandText } from '../define/command-spec';
import type { PastMove } from '../define/strategy';
import type { Position } from '../knowledge/journal';
import { CardSets } from '../run/card-sets';
import type { Narrowing } from '../run/choice';
import type { LegalMoves } from '../run/moves';
import { NO_MOVE } from '../run/runner';
import type { Runner } from '../run/runner';
import { mapPiles } from '../table/layout';
import { meldsIn } from '../table/meld-piles';
import { storedValues } from '../table/options';
import type { OptionValues } from '../table/options';
import { cardsSeen } from '../table/seen';
import { deciderOf } from '../table/table';
import type { Table } from '../table/table';
import type { Vars } from '../table/variables';
import { arrangeHand } from './scene';

/** A pile's cards, top last. A card that the seat cannot see is `null`. */
export type PileView = (string | null)[];

type Word = string | null;

/** What one seat may know, as plain JSON. */
export interface View {
  readonly game: string;
  readonly seat: Seat;
  /** Counts from 1. */
  readonly round: number;
  readonly phase: string;
  /** The seat that is to choose a move; `null` once the round is over. */
  readonly turn: Seat | null;
  /** The seat whose cards it plays, if they are not its own. */
  readonly playsFor?: Seat;
  readonly dealer: Seat;
  /** The seat's own cards, as the table shows them. */
  readonly hand: string[];
  /** `deck`, `hands` and the game's own. A pile that each seat has is a list by seat, and a formation a list by place. */
  readonly piles: Record<string, PileView | PileView[] | PileView[][]>;
  /** For each group of `meldPiles`, the seat that owns each pile. */
  readonly owners?: Record<string, Seat[]>;
  readonly scores: number[];
  /** Awarded in this round. */
  readonly points: number[];
  readonly out: boolean[];
  readonly sitsOut: boolean[];
  /** The seats whose simultaneous choice is in, but not yet shown. */
  readonly chosen: Seat[];
  readonly vars: Vars;
  readonly lasting: Vars;
  /** Of `vars` and `lasting`, those that are cards, suits or ranks, in words; `null` for none. */
  readonly named: Record<string, Word | Word[]>;
  readonly options: OptionValues;
}

/** A view, with all that the seat remembers: what a bot decides from. Plain JSON. */
export interface Observation extends View {
  /** Empty unless it is this seat's turn. */
  readonly legal: string[];
  readonly history: readonly PastMove[];
  /** @internal */
  readonly position: Position;
}

export function viewOf(runner: Runner, seat: Seat): View {
  const { table: t, game, sealed } = runner;
  const { text } = game.layout.pack;
  const texts = (pile: Pile): PileView =>
    cardsSeen(pile, seat).map((card) => (card === NO_CARD ? null : text(card)));
  return {
    game: game.id,
    seat,
    round: t.round,
    phase: t.phase,
    ...turnAt(t),
    dealer: t.dealer.seat,
    hand: arrangeHand(game, runner.seenBy(seat), seat).flat().map(text),
    ...withMelds(t, mapPiles(t, texts)),
    scores: [...t.scores],
    points: [...t.points],
    out: [...t.out],
    sitsOut: [...t.sitsOut],
    chosen: sealed.flatMap((move, each) => (move === NO_MOVE ? [] : [each])),
    vars: t.roundVariables.snapshot(),
    lasting: t.matchVariables.snapshot(),
    named: { ...inWords(t, 'lasting'), ...inWords(t, 'vars') },
    options: storedValues(t.options),
  };
}

/** Piles that are made in play are listed as far as the last in use. */
function withMelds(t: Table, piles: View['piles']): Pick<View, 'piles' | 'owners'> {
  const owners = meldsIn(t).map(([name, melds]) => {
    const length = (piles[name].length = melds.findLastIndex(({ size }) => size > 0) + 1);
    return [name, melds.slice(0, length).map((meld) => melds.ownerOf(meld))];
  });
  return owners.length > 0 ? { piles, owners: Object.fromEntries(owners) } : { piles };
}

function turnAt(t: Table): Pick<View, 'turn' | 'playsFor'> {
  const turn = deciderOf(t);
  return { turn: t.roundOver ? null : turn, ...(turn !== t.turn && { playsFor: t.turn }) };
}

function inWords(t: Table, group: 'vars' | 'lasting'): View['named'] {
  const { pack, kinds } = t.layout;
  const writers = { card: pack.text, suit: pack.suitName, rank: pack.rankName };
  const entries = Object.entries(kinds[group]).flatMap(([name, kind]) => {
    if (kind === 'seat') return [];
    const word = (value: unknown): Word => writers[kind](value as number) || null;
    const value = t[group][name];
    return [[name, Array.isArray(value) ? value.map(word) : word(value)]];
  });
  return Object.fromEntries(entries);
}

// An observation's history is as long as the match. It is copied only if somebody reads it whole,
// so that a bot's move need not get dearer as the match goes on.

/** A list of moves that only grows, and how long it was when the observation was made. */
const sources = new WeakMap<Observation, { moves: readonly PastMove[]; length: number }>();

export function withHistory(
  rest: Omit<Observation, 'history'>,
  moves: readonly PastMove[],
): Observation {
  const { length } = moves;
  let copy: readonly PastMove[] | undefined;
  const get = (): readonly PastMove[] => (copy ??= moves.slice(0, length));
  const set = (history: readonly PastMove[]): void => {
    copy = history;
    sources.delete(observation);
  };
  const history = { get, set, enumerable: true, configurable: true };
  const observation = Object.defineProperty(rest, 'history', history) as Observation;
  sources.set(observation, { moves, length });
  return observation;
}

export function historyLength(observation: Observation): number {
  return (sources.get(observation) ?? observation.history).length;
}

export function historyFrom(observation: Observation, index: number): readonly PastMove[] {
  const source = sources.get(observation);
  return source ? source.moves.slice(index, source.length) : observation.history.slice(index);
}

export function historyOfRound(observation: Observation): readonly PastMove[] {
  const moves = sources.get(observation)?.moves ?? observation.history;
  let start = historyLength(observation);
  while (moves[start - 1]?.round === observation.round) start--;
  return historyFrom(observation, start);
}

/** Whether every move of the earlier observation still stands in the later one. */
export function continues(later: Observation, earlier: Observation): boolean {
  const [now, then] = [sources.get(later), sources.get(earlier)];
  if (now && now.moves === then?.moves) return now.length >= then.length;
  return earlier.history.every((move, i) => isSameMove(move, later.history[i]));
}

function isSameMove(a: PastMove, b: PastMove | undefined): boolean {
  const argumentsOf = (move: PastMove): string => `${move.arguments ?? move.argument}`;
  return a.seat === b?.seat && a.command === b.command && argumentsOf(a) === argumentsOf(b);
}

// A bet may have a million legal amounts. They are put into words only if somebody reads the list.

/** One command's legal moves. */
interface Run {
  readonly count: number;
  textAt(index: number): string;
}

/** For the observations whose lists have not been read. */
const unread = new WeakMap<object, readonly Run[]>();

function runOf(choice: Narrowing): Run {
  const { command, count } = choice;
  if (choice instanceof CardSets) {
    const { choices } = choice;
    return { count, textAt: (n) => commandText(command, choice.nth(n, choices)) };
  }
  const first = choice.nth(0);
  const isRange = command.packing === undefined && choice.nth(count - 1) - first === count - 1;
  if (isRange) return rangeOf(choice, first);
  const values = Array.from({ length: count }, (_, n) => choice.nth(n));
  return { count, textAt: (n) => commandText(command, values[n]) };
}

/** A longer list would not fit in memory, so it has only some amounts, from the least to the most. */
const LONGEST_RANGE = 1_000_000;
const SAMPLED_AMOUNTS = 10_000;

function rangeOf({ command, count: amounts }: Narrowing, least: number): Run {
  const count = amounts > LONGEST_RANGE ? SAMPLED_AMOUNTS : amounts;
  const step = (amounts - 1) / Math.max(1, count - 1);
  return { count, textAt: (n) => commandText(command, least + Math.round(n * step)) };
}

/** Gives an object the moves as `legal`, which outlasts changes to the table. */
export function withLegal<Rest extends object>(
  rest: Rest,
  moves: LegalMoves | undefined,
): Rest & { legal: string[] } {
  const runs = (moves?.offered ?? []).filter(({ count }) => count > 0).map(runOf);
  let list: string[] | undefined;
  const set = (legal: string[]): string[] => (unread.delete(rest), (list = legal));
  const texts = ({ count, textAt }: Run): string[] =>
    Array.from({ length: count }, (_, n) => textAt(n));
  const get = (): string[] => list ?? set(runs.flatMap(texts));
  unread.set(rest, runs);
  const legal = { get, set, enumerable: true, configurable: true };
  return Object.defineProperty(rest, 'legal', legal) as Rest & { legal: string[] };
}

export function countLegal(observation: Observation): number {
  const runs = unread.get(observation);
  return runs ? runs.reduce((sum, { count }) => sum + count, 0) : observation.legal.length;
}

export function legalAt(observation: Observation, index: number): string {
  let rest = index;
  for (const { count, textAt } of unread.get(observation) ?? []) {
    if (rest < count) return textAt(rest);
    rest -= count;
  }
  return observation.legal[index];
}

/** For a thinker on another thread. It lists its own moves, and need only know that it has a choice. */
export function withFewLegal(observation: Observation): Observation {
  const length = Math.min(2, countLegal(observation));
  const value = Array.from({ length }, (_, index) => legalAt(observation, index));
  const fields = Object.getOwnPropertyDescriptors(observation);
  return Object.defineProperties(
    {},
    { ...fields, legal: { value, enumerable: true } },
  ) as Observation;
}
