// Bidding round the table, until all but one have passed.

import type { Command } from '../../engine/define/command';
import type { Table } from '../../engine/table/table';
import { perSeat, seatVar } from '../../engine/table/variables';
import type { VarsOf } from '../../engine/table/variables';

/** The variables that `auction` keeps up to date: `vars: { ...AUCTION_VARS }`. */
export const AUCTION_VARS = {
  /** The highest bid so far, and whose it is. */
  bid: 0,
  bidder: seatVar(),
  passed: perSeat(false),
};

/** Any table that was declared with `AUCTION_VARS`. */
export type AuctionTable = Table<VarsOf<typeof AUCTION_VARS>, unknown, unknown>;

export interface AuctionRules<T extends AuctionTable> {
  readonly phase: T['phase'];
  /** The lowest bid, which is at least 1, the highest, and the distance between two. */
  readonly min: number;
  readonly max: number;
  readonly step: number;
  /** What `bid N` promises, for the help. */
  readonly help: string;
  /** Called with the turn at the winner. If nobody has bid, the last to speak has it at `min`. */
  won(t: T): void;
}

export interface Auction<T extends AuctionTable> {
  readonly commands: Readonly<Record<'bid' | 'pass', Command<T>>>;
  /** The lowest bid that may be made, which is above `max` if none may. */
  nextBid(t: { readonly vars: { readonly bid: number } }): number;
}

/** The opponents weigh only the ends of a wide range and its named amounts, so a jump is named. */
const STEPS_IN_A_JUMP = 4;

/**
 * The commands of an auction, in which a pass is for good.
 * @example
 * const { commands } = auction<Table>({ phase: 'bidding', min: 250, max: 1500, step: 10, help, won });
 */
export function auction<T extends AuctionTable>(rules: AuctionRules<NoInfer<T>>): Auction<T> {
  const nextBid: Auction<T>['nextBid'] = (t) => Math.max(rules.min, t.vars.bid + rules.step);
  const pass: Command<T> = {
    key: 'p',
    phase: rules.phase,
    help: 'leave the auction for good',
    says: '{You} pass{es}.',
    run(t) {
      t.vars.passed[t.turn] = true;
      askNext(t, rules);
    },
  };
  return { commands: { bid: bidCommand(rules, nextBid), pass }, nextBid };
}

function bidCommand<T extends AuctionTable>(
  rules: AuctionRules<T>,
  next: (t: T) => number,
): Command<T> {
  const { phase, min, max, step, help } = rules;
  const jump = (t: T): number => Math.min(max, next(t) + STEPS_IN_A_JUMP * step);
  return {
    key: 'b',
    phase,
    takes: { min, max },
    suggest: next,
    named: { next, jump },
    help: `${help} (b alone makes the next bid)`,
    says: '{You} bid{s} {n}.',
    allow(t, bids) {
      bids.require(next(t) <= max, `No bid is higher than ${max}.`);
      bids.between(next(t), max, () => `Bid from ${next(t)} to ${max}, or pass.`);
      bids.where((bid) => (bid - min) % step === 0, `Bids go up in steps of ${step}.`);
    },
    run: (t, bid) => raise(t, bid, rules),
  };
}

function raise<T extends AuctionTable>(t: T, bid: number, rules: AuctionRules<T>): void {
  t.vars.bid = bid;
  t.vars.bidder = t.turn;
  askNext(t, rules);
}

function askNext<T extends AuctionTable>(t: T, rules: AuctionRules<T>): void {
  const { vars } = t;
  const [next, ...rivals] = t.seatsIn(t.seatAfter(t.turn)).filter((seat) => !vars.passed[seat]);
  t.turn = next;
  if (rivals.length > 0) return;
  const how = vars.bid === 0 ? 'Nobody has bid, so {you} must take' : '{You} win{s}';
  vars.bid ||= rules.min;
  vars.bidder = next;
  t.say(`${how} the bid at {n}.`, next, vars.bid);
  rules.won(t);
}
