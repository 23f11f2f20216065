import type { Card, PastMove, Seat, Situation } from '../../../authoring';
import { blindSeats } from '../rules';
import type { Seen, Table } from '../rules';
import { Habits, HandReader, answerTo, bluffsAmong, shareAtSize, sureToRaise } from './habits';
import type { Action, Frequencies, Start } from './habits';
import { bestFirst, holdings } from './holdings';
import { opponentsOf } from './normal';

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
