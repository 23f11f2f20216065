import { NO_CARD } from '../../cards/card';
import type { Card, Seat } from '../../cards/card';
import { Hand } from '../../cards/hand';
import type { Pile } from '../../cards/pile';
import type { Random } from '../../cards/random';
import type { CommandSpec } from '../define/command-spec';
import type { Move } from '../define/strategy';
import { moveOf } from '../run/moves';
import { sees } from '../table/seen';
import { deciderOf } from '../table/table';
import type { Table } from '../table/table';
import { copyList } from '../table/variables';
import type { Vars } from '../table/variables';
import { witnessesOf } from './events';
import type { CardEvent, CardMove } from './events';
import type { CommonlyRecalled } from './recollection';

/** Enough for the bids and the play of a whole pack. */
const LONGEST_TRAIL = 64;

/** All of a table but its cards, which everyone knows. */
export interface PublicState {
  readonly turn: Seat;
  readonly phase: string;
  readonly vars: Vars;
  readonly lasting: Vars;
  readonly scores: readonly number[];
  readonly points: readonly number[];
  readonly out: readonly boolean[];
  readonly sitsOut: readonly boolean[];
}

/** @internal */
export function publicStateOf(t: Table): PublicState {
  const [vars, lasting] = [t.roundVariables.snapshot(), t.matchVariables.snapshot()];
  const bySeat = { scores: [...t.scores], points: [...t.points], out: [...t.out] };
  return { turn: t.turn, phase: t.phase, vars, lasting, ...bySeat, sitsOut: [...t.sitsOut] };
}

export function restore(t: Table, state: PublicState): void {
  copyList(state.scores, t.scores);
  copyList(state.points, t.points);
  copyList(state.out, t.out);
  copyList(state.sitsOut, t.sitsOut);
  t.roundVariables.copyFrom(state.vars);
  t.matchVariables.copyFrom(state.lasting);
  t.turn = state.turn;
  t.phase = state.phase;
}

/** A card's passage between piles, by id. It is `NO_CARD` if the seat did not see it. */
export interface Transfer {
  readonly card: Card;
  readonly from: number;
  readonly to: number;
  readonly isFromBottom: boolean;
}

/** A recent move as one seat saw it, with what it takes to go back to before it. */
export interface Step {
  readonly before: PublicState;
  /** Also from before it: by pile, who could see it, and what everyone recalled. */
  readonly seenBy: readonly number[];
  readonly recalled: CommonlyRecalled;
  readonly decider: Seat;
  /** Without its argument, if that was another seat's secret. */
  readonly move: Move;
  readonly isSecret: boolean;
  readonly transfers: readonly Transfer[];
  /** Whether it told the seat anything about cards that it could not see. */
  readonly isRevealing: boolean;
}

interface Entry extends Pick<Step, 'before' | 'seenBy' | 'recalled' | 'decider' | 'move'> {
  readonly command: CommandSpec;
  readonly firstEvent: number;
  /** By seat, once a later move has been made and so nothing more can happen in this one. */
  readonly steps: Step[];
}

/** The last few moves of the round, from which a bot judges what the others hold. */
export class Trail {
  private entries: Entry[] = [];

  clear(): void {
    this.entries = [];
  }

  /** A move is about to run, and will add to the events from `firstEvent` on. */
  add(t: Table, move: Pick<Entry, 'command' | 'move' | 'firstEvent' | 'recalled'>): void {
    const { command, firstEvent, recalled } = move;
    this.entries.push({
      before: publicStateOf(t),
      seenBy: t.piles.map((pile) => pile.seenBy),
      recalled,
      decider: deciderOf(t),
      command,
      move: move.move,
      firstEvent,
      steps: [],
    });
    if (this.entries.length > LONGEST_TRAIL) this.entries.shift();
  }

  seenBy(seat: Seat, events: readonly CardEvent[]): Step[] {
    return this.entries.map((entry, i) => {
      const end = this.entries[i + 1]?.firstEvent;
      const step = entry.steps[seat] ?? stepOf(entry, seat, events.slice(entry.firstEvent, end));
      return end === undefined ? step : (entry.steps[seat] = step);
    });
  }
}

function stepOf(entry: Entry, seat: Seat, events: readonly CardEvent[]): Step {
  const { before, seenBy, recalled, decider, command } = entry;
  const isSecret = command.declared.secret === true && decider !== seat;
  const transfers = events.flatMap((each) => (each.kind === 'move' ? transferOf(each, seat) : []));
  const isRevealing = events.some((event) => reveals(event, seat));
  const move = isSecret ? moveOf(command, 0) : entry.move;
  return { before, seenBy, recalled, decider, move, isSecret, transfers, isRevealing };
}

/**
 * Turns a guess at the table after a step into a guess at the table before it, and says whether every
 * card was found. Which card came unseen to a hand is itself a guess.
 */
export function takeBack(t: Table, { transfers, before, seenBy }: Step, random: Random): boolean {
  let isWhole = true;
  for (let i = transfers.length - 1; i >= 0; i--) {
    const { card: seen, from, to, isFromBottom } = transfers[i];
    const pile = t.piles[to];
    const card = seen === NO_CARD ? lastToArrive(pile, random) : seen;
    if (card === NO_CARD || !pile.has(card)) isWhole = false;
    else if (isFromBottom) pile.moveUnder(card, t.piles[from]);
    else pile.move(card, t.piles[from]);
  }
  restore(t, before);
  for (let id = 0; id < seenBy.length; id++) t.piles[id].seenBy = seenBy[id];
  return isWhole;
}

function lastToArrive(pile: Pile, random: Random): Card {
  return pile instanceof Hand && pile.size > 1 ? pile.at(random.below(pile.size)) : pile.top;
}

function transferOf(move: CardMove, seat: Seat): Transfer {
  const card = sees(seat, witnessesOf(move)) ? move.card : NO_CARD;
  return { card, from: move.from.id, to: move.to.id, isFromBottom: move.taking === 'bottom' };
}

function reveals(event: CardEvent, seat: Seat): boolean {
  if (event.kind !== 'move') return !sees(seat, event.at.seenBy);
  return !sees(seat, event.from.seenBy) && sees(seat, witnessesOf(event));
}

/** More than any sensible turn, or a pass through two decks, needs. */
const MOST_VISITS = 500;

function mixed(key: number, value: number): number {
  const product = Math.imul(key ^ value, 0x85ebca6b);
  return product ^ (product >>> 15);
}

/** @internal A number that stands for the cards as a seat sees them. */
export function keyOfCards({ piles }: Table, seat: Seat): number {
  let key = 1;
  for (const pile of piles) {
    key = mixed(key, pile.size);
    if (sees(seat, pile.seenBy)) key = mixed(key, pile.key);
  }
  return key;
}

/**
 * A number that stands for the position after a move. Variables count only if no card has moved,
 * or else a counter of moves would make every position new.
 */
export function keyOfPosition(t: Table, seat: Seat, cardsBefore: number | undefined): number {
  let key = keyOfCards(t, seat);
  if (key !== cardsBefore) return key;
  const rest = JSON.stringify([t.phase, t.vars, t.lasting, t.points]);
  for (let i = 0; i < rest.length; i++) key = mixed(key, rest.charCodeAt(i));
  return key;
}

/** The positions from which one seat has moved, since anyone else did. */
export class Visits {
  private seat: Seat | undefined = undefined;
  private keys: number[] = [];
  private cards: number | undefined = undefined;

  clear(): void {
    this.keys = [];
    this.cards = undefined;
  }

  /** A move is about to run. */
  add(t: Table): void {
    const seat = deciderOf(t);
    if (seat !== this.seat) this.clear();
    this.seat = seat;
    this.keys.push(keyOfPosition(t, seat, this.cards));
    this.cards = keyOfCards(t, seat);
    if (this.keys.length > MOST_VISITS) this.keys.shift();
  }

  /** With the present position. */
  of(seat: Seat, t: Table): number[] {
    if (seat !== this.seat) return [keyOfCards(t, seat)];
    return [...this.keys, keyOfPosition(t, seat, this.cards)];
  }
}
