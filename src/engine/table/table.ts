import type { Card, Seat } from '../../cards/card';
import { Dealer, nextSeatIn } from '../../cards/dealer';
import type { Deck } from '../../cards/deck';
import type { Hand } from '../../cards/hand';
import type { Pile, ReadonlyPile } from '../../cards/pile';
import type { Random } from '../../cards/random';
import { GameError } from '../errors';
import { layOutPiles, teamsAt } from './layout';
import type { Layout } from './layout';
import { meldsIn } from './meld-piles';
import { valuesForRules } from './options';
import type { OptionValues } from './options';
import { SIDES } from './sides';
import type { SideTests } from './sides';
import { TEAMS } from './teams';
import { Variables } from './variables';
import type { Vars } from './variables';

/**
 * A line of narration: a template such as `'{You} take{s} the trick.'`, or a function that returns
 * one and runs only when somebody is listening.
 */
type Line<T> = string | ((t: T) => string);

/** Hears of all that happens on a table. Those used for search have none. */
export interface Witness {
  /** Called when the rules ask for the table to be shown in the middle of a move. */
  readonly onPause: (() => void) | undefined;
  /** The command of this index is about to run. */
  playing(command: number, argument: number): void;
  /** A line that is a function need be run only by a witness that keeps the narration. */
  said(
    line: string | (() => string),
    seat: Seat,
    value: number | ReadonlyPile,
    heardBy?: number,
  ): void;
  disclosed(fact: unknown): void;
  reshuffled(): void;
}

/** @internal Where a table keeps its game's `decider`: a symbol, since any name may be a pile. */
export const DECIDER = Symbol('decider');

/** What a table is laid for. */
export interface TableSetup {
  readonly players: number;
  readonly rules: OptionValues;
}

/** Everything in play. Rules read and change it; the game's own piles are added by name. */
export class Table<V = Vars, L = Vars, O = OptionValues, Phase extends string = string> {
  readonly seats: number;
  readonly options: O;
  readonly deck: Deck;
  readonly hands: readonly Hand[];
  readonly dealer: Dealer;
  /** The only source of chance that a game may use. */
  readonly random: Random;
  /** Public variables, reset each round. */
  readonly vars: V;
  /** Public variables, kept for the whole match. */
  readonly lasting: L;
  /** The totals, by seat. Change them with `award`. */
  readonly scores: number[];
  /** What each seat has been awarded in this round. */
  readonly points: number[];
  /** Set `out[seat]` to put a seat out of the game: dealing and turns pass it by. */
  readonly out: boolean[];
  /** Set `sitsOut[seat]` to have turns pass a seat by until the next deal, as after a fold. */
  readonly sitsOut: boolean[];
  /** The seat to act. Each round starts with the seat after the dealer. */
  turn: Seat = 0;
  /** Decides which commands are offered. Each round starts in the first phase. */
  phase: Phase;
  /** Counts from 1. */
  round = 0;
  roundOver = false;
  /** The game's `version` when this match began. A rule that has changed since can go by it. */
  rulesVersion = 1;

  /** @internal */
  readonly layout: Layout;
  /** @internal */
  readonly [TEAMS]: number;
  /** @internal */
  [SIDES]: SideTests = [];
  /** @internal Every pile, by id. */
  readonly piles: readonly Pile[];
  /** @internal */
  readonly roundVariables: Variables;
  /** @internal */
  readonly matchVariables: Variables;
  /** @internal */
  witness: Witness | undefined = undefined;
  /** @internal */
  [DECIDER]: ((t: Table) => Seat) | undefined = undefined;

  /** @internal */
  constructor(layout: Layout, { players: seats, rules }: TableSetup) {
    const { deck, hands, own, all, cards } = layOutPiles(layout, seats, rules);
    this.layout = layout;
    this.seats = seats;
    this[TEAMS] = teamsAt(layout, seats, rules);
    this.options = valuesForRules(layout.options, rules) as O;
    this.deck = deck;
    this.hands = hands;
    this.piles = all;
    this.dealer = new Dealer(deck, hands, cards);
    this.random = this.dealer.random;
    this.roundVariables = new Variables(layout.vars, seats);
    this.matchVariables = new Variables(layout.lasting, seats);
    this.vars = this.roundVariables.values as V;
    this.lasting = this.matchVariables.values as L;
    this.scores = hands.map(() => 0);
    this.points = hands.map(() => 0);
    this.out = hands.map(() => false);
    this.sitsOut = hands.map(() => false);
    this.phase = layout.phases[0] as Phase;
    Object.assign(this, own);
    const { values } = layout.keepsCards ? this.matchVariables : this.roundVariables;
    for (const [name, melds] of meldsIn(this)) melds.attach(name, values, this);
  }

  /** The seat that `hand` belongs to: in the rules, the one to act. */
  get seat(): Seat {
    return this.turn;
  }

  get hand(): Hand {
    return this.hands[this.turn];
  }

  /** The seat so many places to the left, or if negative to the right, whether or not it is out. */
  seatAfter(seat: Seat, places: number = 1): Seat {
    const after = ((seat + places) % this.seats) | 0;
    return after < 0 ? after + this.seats : after;
  }

  /**
   * The seats that are neither out nor, while the round lasts, sitting out. They are in the order of
   * play, starting with `first`: `t.seatsIn(leader)[i]` played card `i` of a trick.
   */
  seatsIn(first: Seat = 0): Seat[] {
    const seats: Seat[] = [];
    for (let places = 0; places < this.seats; places++) {
      const seat = this.seatAfter(first, places);
      if (!this.out[seat] && (this.roundOver || !this.sitsOut[seat])) seats.push(seat);
    }
    return seats;
  }

  /** The seats with the best score. */
  leaders(): Seat[] {
    const better = this.layout.lowScoreWins ? Math.min : Math.max;
    const best = this.scores.reduce((a, b) => better(a, b));
    const seats: Seat[] = [];
    for (let seat = 0; seat < this.seats; seat++) if (this.scores[seat] === best) seats.push(seat);
    return seats;
  }

  /** Whether any score has reached the target. */
  reached(target: number): boolean {
    for (let seat = 0; seat < this.seats; seat++) if (this.scores[seat] >= target) return true;
    return false;
  }

  /** Deals to every seat that is not out, one card at a time, starting after the dealer. */
  dealEach(count: number): void {
    this.dealer.dealEach(count, this.out);
  }

  /** Gathers every card from every pile into the deck, and shuffles it. */
  reshuffle(): void {
    for (const pile of this.piles) pile.clear();
    this.coverPiles();
    this.dealer.shuffleNewDeck();
    this.witness?.reshuffled();
  }

  /** Passes the turn to the next seat that is in. */
  nextTurn(): void {
    let turn = nextSeatIn(this.turn, this.out);
    for (let passed = 0; this.sitsOut[turn] === true && passed < this.seats; passed++) {
      turn = nextSeatIn(turn, this.out);
    }
    this.turn = turn;
  }

  /** Shows everyone which hand holds a card, and returns that seat. */
  revealHolder(card: Card): Seat {
    for (const hand of this.hands) {
      if (!hand.has(card)) continue;
      hand.reveal(card);
      return hand.seat;
    }
    throw new GameError('revealHolder() was asked for a card that is in no hand.');
  }

  /**
   * Returns a fact about hidden cards, marking it as public on purpose so that `check` sees no
   * leak. Opponents learn nothing from it: prefer a pile's `reveal` or `revealNone` if one fits.
   */
  disclose<Fact extends number | boolean | string>(fact: Fact): Fact {
    this.witness?.disclosed(fact);
    return fact;
  }

  /** Adds to the score of a seat, and of its partners. Negative points take away. */
  award(seat: Seat, points: number): void {
    const teams = this[TEAMS];
    let each = teams < this.seats ? seat % teams : seat;
    do {
      this.points[each] += points;
      this.scores[each] += points;
    } while ((each += teams) < this.seats);
  }

  /** No more moves are made in this round. The engine asks `winners`, then deals again. */
  endRound(): void {
    this.roundOver = true;
  }

  /**
   * Narrates to everyone. `{You}` is `seat`, by default the one to act; `{card}` names `value` only
   * to those who saw it.
   */
  say(line: Line<this>, seat?: Seat, value?: number | ReadonlyPile): void {
    if (this.witness !== undefined) this.narrate(line, seat, value);
  }

  /** Narrates to one seat only. */
  tell(seat: Seat, line: Line<this>, value?: number | ReadonlyPile): void {
    if (this.witness !== undefined) this.narrate(line, seat, value, 1 << seat);
  }

  /** Lets the player see the table as it is now, in the middle of a move. */
  pause(): void {
    this.witness?.onPause?.();
  }

  /** @internal Undoes every `turnUp`. */
  coverPiles(): void {
    for (const pile of this.piles) pile.seenBy = pile.setup.seenBy;
  }

  /** @internal */
  copyFrom(other: Table): void {
    for (let id = 0; id < this.piles.length; id++) this.piles[id].copyFrom(other.piles[id]);
    for (let seat = 0; seat < this.seats; seat++) {
      this.scores[seat] = other.scores[seat];
      this.points[seat] = other.points[seat];
      this.out[seat] = other.out[seat];
      this.sitsOut[seat] = other.sitsOut[seat];
    }
    this.roundVariables.copyFrom(other.vars);
    this.matchVariables.copyFrom(other.lasting);
    this.dealer.seat = other.dealer.seat;
    this.turn = other.turn;
    this.phase = other.phase as Phase;
    this.round = other.round;
    this.rulesVersion = other.rulesVersion;
    this.roundOver = other.roundOver;
  }

  /** @internal Kept apart, so that `say` is small enough to vanish from a playout. */
  narrate(line: Line<this>, seat = this.turn, value: number | ReadonlyPile = 0, to?: number): void {
    this.witness?.said(typeof line === 'string' ? line : () => line(this), seat, value, to);
  }
}

/** @internal The seat that chooses the next move: the one to act, unless another plays for it. */
export function deciderOf(t: Table): Seat {
  const decider = t[DECIDER];
  return decider === undefined ? t.turn : decider(t);
}

/** @internal Text that is the same for two tables of one round just when their positions are. */
export function positionKey({ piles, vars, phase, turn }: Table): string {
  const cards = piles.map((pile) => String.fromCharCode(...pile));
  return `${cards.join('\0')}\0${turn} ${phase} ${Object.values(vars).join()}`;
}
