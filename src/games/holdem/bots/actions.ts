// A history has only commands. This works out what each one faced, and how large each raise was.

import type { PastMove, Seat } from '../../../authoring';

export type Response = 'fold' | 'stay' | 'raise';

/** What a player was deciding about. */
export interface Circumstances {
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
export interface Action extends Circumstances, Price {
  readonly seat: Seat;
  readonly response: Response;
}

/** The chips when a hand's betting starts. */
export interface Start {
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
