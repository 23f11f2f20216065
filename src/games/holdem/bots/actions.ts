// A history has only commands. This works out what each one faced, and how large each raise was.

import type { Card, PastMove, Seat } from '../../../authoring';
import type { Seen } from '../rules';

/** All of a hand that everyone has seen, besides its moves. */
export interface HandRecord {
  /** By seat: its chips before the deal, and its forced bets. */
  readonly chips: readonly number[];
  readonly antes: readonly number[];
  readonly blinds: readonly number[];
  readonly areAntesDead: boolean;
  readonly leastBet: number;
  readonly scale: number;
  readonly board: readonly Card[];
  /** By seat: empty unless the hand was shown down. */
  readonly shown: readonly (readonly Card[])[];
}

/** What bets are measured in: the big blind that would start as large a pot with no antes. */
export function scaleOf({ vars: { blind, blinds, antes } }: Seen): number {
  return Math.max(blind, ...blinds) + antes.reduce((sum, chips) => sum + chips) / 1.5;
}

export function remember(t: Seen): HandRecord {
  const { stacks, staked, blind: leastBet, antes, blinds, areAntesDead } = t.vars;
  const chips = stacks.map((stack, seat) => stack + staked[seat]);
  const shown = t.hands.map((hand, seat) => (hand.visible && seat !== t.seat ? [...hand] : []));
  const forced = { antes: [...antes], blinds: [...blinds], areAntesDead };
  return { chips, ...forced, leastBet, scale: scaleOf(t), board: [...t.board], shown };
}

/** What a player has to decide about. */
export interface Spot {
  /** 0 before the flop, up to 3 on the river. */
  readonly street: number;
  /** The bets and raises so far on this street. */
  readonly raises: number;
  /** How many others are in the hand, or were when the last raise was made into them. */
  readonly rivals: number;
  /** Whether the player has bet or raised in this hand. */
  readonly hasRaised: boolean;
  /** Whether it has chosen to put chips in: in this hand, or after the flop, since the flop. */
  readonly hasInvested: boolean;
  /** Whether everyone else has answered already. */
  readonly isLast: boolean;
  readonly scale: number;
  /** The cost of a call; and after it, the player's stake and the pot that it can win. */
  readonly owed: number;
  readonly staked: number;
  readonly pot: number;
  /** The least that a raise adds to a call, and the most that anyone could match. */
  readonly leastRaise: number;
  readonly mostRaise: number;
}

export interface Action {
  readonly seat: Seat;
  readonly spot: Spot;
  readonly folds: boolean;
  /** 0 unless it is a bet or a raise. */
  readonly raisedBy: number;
}

export type Deed = Pick<PastMove, 'seat' | 'command' | 'argument'>;

export const AFTER_THE_HAND = ['rebuy', 'leave'];

/** Follows one hand, move by move. */
export class HandReader {
  readonly actions: Action[] = [];
  private street = 0;
  private raises = 0;
  private toMatch: number;
  private leastRaise: number;
  private rivalsOfRaiser = 0;
  private bets: number[];
  private readonly staked: number[];
  /** By seat, the part of its stake that anyone in the hand can win. */
  private readonly dead: readonly number[];
  private readonly inHand: Set<Seat>;
  private readonly answered = new Set<Seat>();
  private readonly raisers = new Set<Seat>();
  private readonly investors = new Set<Seat>();

  constructor(
    private readonly hand: HandRecord,
    deeds: readonly Deed[],
  ) {
    const { chips, antes, blinds, areAntesDead, leastBet } = hand;
    this.bets = chips.map((stack, seat) => Math.min(stack - antes[seat], blinds[seat]));
    this.staked = this.bets.map((bet, seat) => bet + antes[seat]);
    this.dead = antes.map((ante) => (areAntesDead ? ante : 0));
    this.inHand = new Set([...chips.keys()].filter((seat) => chips[seat] > 0));
    this.toMatch = Math.max(...blinds);
    this.leastRaise = leastBet;
    for (const deed of deeds) if (!AFTER_THE_HAND.includes(deed.command)) this.read(deed);
  }

  /** Whether a seat has a decision still to make on this street. */
  isDue(seat: Seat): boolean {
    return !this.answered.has(seat) && this.stackOf(seat) > 0;
  }

  spotOf(seat: Seat): Spot {
    const { street, raises, leastRaise } = this;
    const others = [...this.inHand].filter((other) => other !== seat);
    const most = Math.min(this.mostFrom(seat), Math.max(...others.map((o) => this.mostFrom(o))));
    const owed = Math.min(this.toMatch - this.bets[seat], this.stackOf(seat));
    const staked = this.staked[seat] + owed;
    const reach = (other: Seat): number => staked - this.dead[seat] + this.dead[other];
    const pot = this.staked.reduce((sum, chips, i) => sum + Math.min(chips, reach(i)), owed);
    const rivals = Math.max(others.length, this.rivalsOfRaiser);
    const isLast = !others.some((other) => this.isDue(other));
    const [hasRaised, hasInvested] = [this.raisers.has(seat), this.investors.has(seat)];
    const betting = { street, raises, rivals, hasRaised, hasInvested, isLast };
    const mostRaise = Math.max(0, most - this.toMatch);
    return { scale: this.hand.scale, owed, staked, pot, leastRaise, mostRaise, ...betting };
  }

  private read({ seat, command, argument }: Deed): void {
    // Nobody acts twice without a raise between, except on a new street.
    if (this.answered.has(seat)) this.startStreet();
    const spot = this.spotOf(seat);
    const wanted = { call: this.toMatch, raise: argument, allin: Infinity }[command];
    const total = Math.min(wanted ?? this.bets[seat], this.mostFrom(seat));
    const raisedBy = Math.max(0, total - this.toMatch);
    if (total > this.bets[seat]) this.investors.add(seat);
    this.staked[seat] += total - this.bets[seat];
    this.bets[seat] = total;
    if (raisedBy > 0) this.raise(seat, raisedBy);
    if (command === 'fold') this.inHand.delete(seat);
    this.answered.add(seat);
    this.actions.push({ seat, spot, folds: command === 'fold', raisedBy });
  }

  private raise(seat: Seat, chips: number): void {
    this.toMatch += chips;
    this.leastRaise = Math.max(this.leastRaise, chips);
    this.raises++;
    this.rivalsOfRaiser = this.inHand.size - 1;
    this.raisers.add(seat);
    this.answered.clear();
  }

  private startStreet(): void {
    if (this.street++ === 0) this.investors.clear();
    this.answered.clear();
    this.bets = this.bets.map(() => 0);
    this.raises = this.toMatch = this.rivalsOfRaiser = 0;
    this.leastRaise = this.hand.leastBet;
  }

  private stackOf(seat: Seat): number {
    return this.hand.chips[seat] - this.staked[seat];
  }

  private mostFrom(seat: Seat): number {
    return this.bets[seat] + this.stackOf(seat);
  }
}
