// A history has only commands. This works out what each one faced, and how large each raise was.

import type { Card, PastMove, Seat, Situation } from '../../../authoring';
import { blindSeats } from '../rules';
import type { Seen, Table } from '../rules';
import { bestFirst, holdings, opponentsOf } from './normal';

type Response = 'fold' | 'stay' | 'raise';

/** What a player was deciding about. */
interface Circumstances {
  /** 0 before the flop, up to 3 on the river. */
  readonly street: number;
  /** The bets and raises so far on this street. */
  readonly raises: number;
  /** Whether it has chosen to put chips in: in this hand, or after the flop, since the flop. */
  readonly hasInvested: boolean;
}

/** What it takes to stay in. */
export interface Price {
  readonly street: number;
  /** The last raise as a share of the pot with it in: 0.5 if pot-sized, and 0 if there is none. */
  readonly size: number;
  /** All that the player will then have staked in the hand, in big blinds. */
  readonly blinds: number;
}

/** The price of a raise is that of the raise itself. */
interface Action extends Circumstances, Price {
  readonly seat: Seat;
  readonly response: Response;
}

/** The chips when a hand's betting starts. */
interface Start {
  readonly stacks: readonly number[];
  readonly bets: readonly number[];
  readonly blind: number;
}

/** Follows one hand, move by move. */
export class HandReader {
  size = 0;
  street = 0;
  private raises = 0;
  private pot: number;
  private toMatch: number;
  private readonly blind: number;
  private readonly staked: number[];
  private readonly stacks: number[];
  private readonly bets: number[];
  private readonly answered = new Set<Seat>();
  private readonly invested = new Set<Seat>();

  constructor({ stacks, bets, blind }: Start) {
    this.stacks = [...stacks];
    this.bets = [...bets];
    this.staked = [...bets];
    this.toMatch = this.blind = blind;
    this.pot = bets.reduce((sum, bet) => sum + bet);
  }

  circumstancesOf(seat: Seat): Circumstances {
    return { street: this.street, raises: this.raises, hasInvested: this.invested.has(seat) };
  }

  /** Nobody acts twice without a raise between, except on a new street. */
  giveTurnTo(seat: Seat): void {
    if (!this.answered.has(seat)) return;
    if (this.street++ === 0) this.invested.clear();
    this.answered.clear();
    this.bets.fill(0);
    this.raises = this.toMatch = this.size = 0;
  }

  read({ seat, command, argument }: PastMove): Action {
    this.giveTurnTo(seat);
    const { street, raises, hasInvested } = this.circumstancesOf(seat);
    const wanted = { call: this.toMatch, raise: argument, allin: Infinity }[command] ?? 0;
    const total = Math.min(wanted, this.bets[seat] + this.stacks[seat]);
    if (total > 0) this.pay(seat, total);
    const isRaise = total > this.toMatch;
    if (isRaise) this.raiseTo(total);
    this.answered.add(seat);
    const response = isRaise ? 'raise' : command === 'fold' ? 'fold' : 'stay';
    const blinds = this.staked[seat] / this.blind;
    return { street, raises, hasInvested, seat, response, size: this.size, blinds };
  }

  private pay(seat: Seat, total: number): void {
    const chips = total - this.bets[seat];
    this.pot += chips;
    this.staked[seat] += chips;
    this.stacks[seat] -= chips;
    this.bets[seat] = total;
    this.invested.add(seat);
  }

  private raiseTo(total: number): void {
    this.size = (total - this.toMatch) / this.pot;
    this.toMatch = total;
    this.raises++;
    this.answered.clear();
  }
}

// How often each opponent folds, stays and raises: at first what is usual, and then what it has done.

export type Frequencies = Readonly<Record<Response, number>>;
type Counts = Record<Response, number>;
type Usual = readonly (readonly [fold: number, raise: number])[];

// Each has a row for no raise, one raise and more; and then the same for a player who has invested.
// prettier-ignore
const TWO_BEFORE_FLOP: Usual = [[0.2, 0.5], [0.45, 0.13], [0.8, 0.05], [0, 0.2], [0.35, 0.1], [0.45, 0.12]];
// prettier-ignore
const MORE_BEFORE_FLOP: Usual = [[0.65, 0.2], [0.78, 0.05], [0.92, 0.02], [0, 0.2], [0.35, 0.06], [0.45, 0.15]];
// prettier-ignore
const AFTER_FLOP: Usual = [[0, 0.3], [0.48, 0.09], [0.8, 0.04], [0, 0.4], [0.33, 0.11], [0.35, 0.18]];

/** How many moves of a player's own it takes to count for as much as what was expected. */
const WEIGHT_OF_THE_USUAL = 8;
/** Likewise, for its leaning to one response in all such circumstances. */
const WEIGHT_OF_NO_LEANING = 3;

const RESPONSES = ['fold', 'stay', 'raise'] as const;

const none = (): Counts => ({ fold: 0, stay: 0, raise: 0 });

function rowOf({ raises, hasInvested }: Circumstances): number {
  return Math.min(raises, 2) + (hasInvested ? 3 : 0);
}

function keyOf(circumstances: Circumstances): number {
  return rowOf(circumstances) + (circumstances.street > 0 ? 6 : 0);
}

function scaledToOne({ fold, stay, raise }: Frequencies): Frequencies {
  const sum = fold + stay + raise;
  return { fold: fold / sum, stay: stay / sum, raise: raise / sum };
}

/** One player's. */
class Habits {
  private readonly counts = Array.from({ length: 12 }, none);
  /** With no raise to answer, and with one: what it did, and what a usual player would have. */
  private readonly leanings = [0, 1].map(() => ({ seen: none(), expected: none() }));

  /** `players` is how many were dealt in. */
  note(circumstances: Circumstances, players: number, response: Response): void {
    const { seen, expected } = this.leanings[Math.min(circumstances.raises, 1)];
    const usual = usualFor(circumstances, players);
    this.counts[keyOf(circumstances)][response]++;
    seen[response]++;
    for (const each of RESPONSES) expected[each] += usual[each];
  }

  frequencies(circumstances: Circumstances, players: number): Frequencies {
    const { seen, expected } = this.leanings[Math.min(circumstances.raises, 1)];
    const usual = usualFor(circumstances, players);
    const leaning = none();
    for (const each of RESPONSES) {
      leaning[each] =
        (usual[each] * (seen[each] + WEIGHT_OF_NO_LEANING)) /
        (expected[each] + WEIGHT_OF_NO_LEANING);
    }
    const guess = scaledToOne(leaning);
    const counts = { ...this.counts[keyOf(circumstances)] };
    for (const each of RESPONSES) counts[each] += WEIGHT_OF_THE_USUAL * guess[each];
    return scaledToOne(counts);
  }
}

function usualFor(circumstances: Circumstances, players: number): Frequencies {
  const beforeFlop = players > 2 ? MORE_BEFORE_FLOP : TWO_BEFORE_FLOP;
  const [fold, raise] = (circumstances.street > 0 ? AFTER_FLOP : beforeFlop)[rowOf(circumstances)];
  return { fold, stay: 1 - fold - raise, raise };
}

// How much of its range an opponent goes on with, at a price.

/** Shares of a range, from its best holdings down. Those that raise are among those that stay. */
interface Answer {
  readonly stays: number;
  readonly raises: number;
}

/** The `size` of a bet of four fifths of the pot. */
const USUAL_SIZE = 0.45;
const MOST_BLUFFS = 0.2;
/** Of the holdings that are too good to fold, the share that anyone would raise with. */
const GOOD_ENOUGH_TO_RAISE = 0.3;
/** However strong its range, a player raises at most this many times as often as it usually does. */
const MOST_TIMES_USUAL = 4;

/** The share of hands that make or meet a raise of this size, given the share for a usual one. */
function shareAtSize(share: number, size: number): number {
  return share ** (size / USUAL_SIZE);
}

/** The share of a player's raises that are bluffs. One who seldom raises has no room for many. */
export function bluffsAmong(raises: number): number {
  return Math.min(MOST_BLUFFS, raises / 2);
}

/** The share of all holdings that are too good for anyone to fold at this price. */
function tooGoodToFold({ street, blinds }: Price): number {
  return Math.min(0.5, (street === 0 ? 0.4 : 1.1) / Math.sqrt(blinds));
}

function depthAt(depths: Float64Array, shareOfAll: number): number {
  return depths[Math.floor(shareOfAll * depths.length)];
}

/** The share of a range that is good enough to raise with, whatever the player's habits. */
function sureToRaise(price: Price, depths: Float64Array): number {
  return depthAt(depths, GOOD_ENOUGH_TO_RAISE * tooGoodToFold(price));
}

/** Habit decides, except that a range which has shown great strength will not be bluffed. */
export function answerTo(price: Price, { fold, raise }: Frequencies, depths: Float64Array): Answer {
  const byHabit = price.size > 0 ? shareAtSize(1 - fold, price.size) : 1 - fold;
  const stays = Math.max(byHabit, depthAt(depths, tooGoodToFold(price)));
  return {
    stays,
    raises: Math.min(
      stays,
      Math.max(raise, Math.min(MOST_TIMES_USUAL * raise, sureToRaise(price, depths))),
    ),
  };
}

/** The share of its best hands with which a player only checks or calls. */
const SLOW_PLAYS = 0.25;
/** So that no holding is ever ruled out. */
const WHIMS = 0.01;
/** Smaller bets than this say no less. */
const SMALLEST_SIZE = 0.25;

/** How surely a holding that is this far down a range is within its top `share`: a soft step. */
function isWithin(share: number, depth: number): number {
  const inside = share * (1 - depth);
  const outside = depth * (1 - share);
  const cubed = inside * inside * inside;
  return cubed / (cubed + outside * outside * outside + 1e-30);
}

/** What one opponent may hold: a weight for each holding. */
export class Range {
  private readonly weights = new Float64Array(holdings().length);

  constructor(seen: readonly Card[]) {
    const isSeen = new Uint8Array(64);
    for (const card of seen) isSeen[card] = 1;
    holdings().forEach(
      (holding, i) => (this.weights[i] = 1 - (isSeen[holding[0]] | isSeen[holding[1]])),
    );
  }

  /**
   * A player who raises a tenth of the time does so with about the best tenth of its range, and a few
   * bluffs. `order` is that of the board on which it acted.
   */
  narrow(action: Action, usually: Frequencies, order: readonly number[]): void {
    const depths = this.depths(order);
    const { stays, raises } = answerTo(action, usually, depths);
    const raising = Math.max(
      shareAtSize(usually.raise, Math.max(action.size, SMALLEST_SIZE)),
      sureToRaise(action, depths),
    );
    const bluffs = bluffsAmong(usually.raise);
    let total = 0;
    for (let place = 0; place < order.length; place++) {
      const depth = depths[place];
      total += this.weights[order[place]] *=
        action.response === 'raise'
          ? (1 - bluffs) * isWithin(raising, depth) + bluffs * raising
          : isWithin(stays, depth) * (1 - (1 - SLOW_PLAYS) * isWithin(raises, depth)) + WHIMS;
    }
    // A long run of raises would otherwise wear the weights down to nothing.
    for (let i = 0; i < order.length; i++) this.weights[i] /= total;
  }

  /** For each place in the order, the share of the range that is there or above. */
  depths(order: readonly number[]): Float64Array {
    const depths = new Float64Array(order.length);
    let total = 0;
    for (let place = 0; place < order.length; place++) {
      depths[place] = total += this.weights[order[place]];
    }
    for (let place = 0; place < order.length; place++) depths[place] /= total;
    return depths;
  }
}

// What the opponents may hold, from how they have bet in this hand and how they bet in the others.

/** An opponent who is still in the hand. */
export interface Opponent {
  readonly seat: Seat;
  /** Its range: for each place in the order, the share of it that is there or above. */
  readonly depths: Float64Array;
  /** How it would answer if the betting came to it with this many more raises. */
  frequencies(moreRaises: number): Frequencies;
}

export interface Inference {
  readonly opponents: readonly Opponent[];
  /** The holdings, best first, on the board as it is. */
  readonly order: readonly number[];
  readonly street: number;
  /** Of the last raise on this street. */
  readonly size: number;
}

const BOARD_BY_STREET = [0, 3, 4, 5];
/** Stacks in past hands are not known. With equal ones, an all-in after an all-in is a call. */
const DEEP_STACK = 1e9;

/** All that is kept from move to move. It can be worked out again from the history. */
class Notes {
  readonly habits: Habits[];
  /** How many moves of the history, all of finished hands, the habits have taken in. */
  private movesNoted = 0;
  private readonly orders = new Map<number, { board: string; order: readonly number[] }>();

  constructor(seats: number) {
    this.habits = Array.from({ length: seats }, () => new Habits());
  }

  /** Takes in the hands that have finished, and returns the moves of the present one. */
  catchUp({ t, movesFrom }: Situation<Table>): PastMove[] {
    const hands = new Map<number, PastMove[]>([[t.round, []]]);
    for (const move of movesFrom(this.movesNoted)) {
      hands.set(move.round, [...(hands.get(move.round) ?? []), move]);
    }
    for (const [round, moves] of hands) if (round < t.round) this.note(moves);
    return hands.get(t.round) ?? [];
  }

  orderOn(t: Seen, cards: number): readonly number[] {
    const board = [...t.board].slice(0, cards);
    const kept = this.orders.get(cards);
    const order = kept?.board === board.join() ? kept.order : bestFirst(board);
    this.orders.set(cards, { board: board.join(), order });
    return order;
  }

  private note(moves: readonly PastMove[]): void {
    const each = (chips: number): number[] => this.habits.map(() => chips);
    const reader = new HandReader({ stacks: each(DEEP_STACK), bets: each(0), blind: 1 });
    const players = new Set(moves.map(({ seat }) => seat)).size;
    for (const move of moves) {
      const action = reader.read(move);
      this.habits[move.seat].note(action, players, action.response);
    }
    this.movesNoted += moves.length;
  }
}

export function startOf(t: Seen): Start {
  const { stacks, staked, blind } = t.vars;
  const [small, big] = blindSeats(t);
  const chips = stacks.map((stack, seat) => stack + staked[seat]);
  const owed = (seat: Seat): number =>
    seat === big ? blind : seat === small ? Math.floor(blind / 2) : 0;
  const bets = chips.map((stack, seat) => Math.min(stack, owed(seat)));
  return { stacks: chips.map((stack, seat) => stack - bets[seat]), bets, blind };
}

export function infer(situation: Situation<Table>): Inference {
  const { t } = situation;
  const notes = situation.notes(() => new Notes(t.seats));
  const reader = new HandReader(startOf(t));
  const actions = notes.catchUp(situation).map((move) => reader.read(move));
  reader.giveTurnTo(t.seat);
  const order = notes.orderOn(t, t.board.size);
  const players = t.out.filter((isOut) => !isOut).length;
  const opponents = opponentsOf(t).map((seat): Opponent => {
    const habits = notes.habits[seat];
    const range = new Range([...t.board, ...t.hand]);
    for (const action of actions.filter((each) => each.seat === seat)) {
      range.narrow(
        action,
        habits.frequencies(action, players),
        notes.orderOn(t, BOARD_BY_STREET[action.street]),
      );
    }
    const now = reader.circumstancesOf(seat);
    const frequencies = (more: number): Frequencies =>
      habits.frequencies({ ...now, raises: now.raises + more }, players);
    return { seat, depths: range.depths(order), frequencies };
  });
  return { opponents, order, street: reader.street, size: reader.size };
}
