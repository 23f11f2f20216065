// Where the chips are, and what the seat to act may do with its own.

import { NO_SEAT } from '../cards/card';
import type { Seat } from '../cards/card';
import { parseNumber } from '../engine/define/arguments';
import type { Choice, Command } from '../engine/define/command';
import type { Seen } from '../engine/table/seen';
import type { Table } from '../engine/table/table';
import { perSeat, seatVar } from '../engine/table/variables';
import type { VarsOf } from '../engine/table/variables';

/** The variables that betting needs: `vars: { ...BETTING_VARS }`. Set `stacks` in the deal. */
export const BETTING_VARS = {
  /** The chips that each seat has left to bet. */
  stacks: perSeat(0),
  /** What each has put in on this street, which is one round of betting. */
  bets: perSeat(0),
  /** What each has put in since the deal, this street included. */
  staked: perSeat(0),
  /** The part of that which was an ante, and so no bet. */
  antes: perSeat(0),
  /** Whether all antes go to the main pot, as when one seat pays for the table. */
  areAntesDead: false,
  /** Whether each has had a turn on this street. */
  acted: perSeat(false),
  /** How many streets have been opened. */
  streets: 0,
  /** The bet that a call matches. */
  toMatch: 0,
  /** The least that a raise adds: the last full raise, or at first the least bet. */
  fullRaise: 0,
  /** The last seat to bet or raise on this street, or `NO_SEAT`. A blind does not count. */
  lastBettor: seatVar(),
  /** The places after the point with which amounts are told: 2 if the chips are cents. */
  decimals: 0,
};

/** Any table that has `BETTING_VARS`. A seat that has folded `sitsOut`. */
export type BettingTable = Pick<
  Table<VarsOf<typeof BETTING_VARS>>,
  'seats' | 'vars' | 'turn' | 'out' | 'sitsOut' | 'seatAfter' | 'award'
> & {
  readonly dealer: { readonly seat: Seat };
  readonly phase: string;
  readonly options: object;
  say(line: string, seat?: Seat, value?: number): void;
};

/** Such a table, or one seat's view of it. */
export type SeenBetting = Seen<BettingTable>;

/** So many chips, as they are told to the players. */
export function amountOf({ vars }: SeenBetting, chips: number): number {
  return vars.decimals === 0 ? chips : chips / 10 ** vars.decimals;
}

/** A seat that this very hand has put out still counts, so that its pot can be shown. */
function isInHand(t: SeenBetting, seat: Seat): boolean {
  return !t.sitsOut[seat] && (!t.out[seat] || t.vars.staked[seat] > 0);
}

function canBet(t: SeenBetting, seat: Seat): boolean {
  return isInHand(t, seat) && t.vars.stacks[seat] > 0;
}

/** The seats that have not folded, all in or not, from the dealer's left. */
export function seatsInHand(t: SeenBetting): Seat[] {
  const seats: Seat[] = [];
  for (let places = 1; places <= t.seats; places++) {
    const seat = t.seatAfter(t.dealer.seat, places);
    if (isInHand(t, seat)) seats.push(seat);
  }
  return seats;
}

/** Every chip put in since the deal. */
export function potTotal(t: SeenBetting): number {
  let total = 0;
  for (let seat = 0; seat < t.seats; seat++) total += t.vars.staked[seat];
  return total;
}

/** What the seat to act must add to stay in: 0 if it may check, and never more than it has. */
export function costOfCall({ vars, turn }: SeenBetting): number {
  return Math.min(vars.toMatch - vars.bets[turn], vars.stacks[turn]);
}

/** The total for this street with which a seat is all in. */
function allInTotal({ vars }: SeenBetting, seat: Seat): number {
  return vars.bets[seat] + vars.stacks[seat];
}

/** So that 57% of 100 is not 56.99 and some. */
const ROUNDING = 1e-6;

/**
 * The total of a raise by this share of the pot as it would be after a call, brought within what
 * the seat to act may raise to. A share of 0 gives the least raise, and `Infinity` all its chips.
 */
export function raiseTotal(t: SeenBetting, shareOfPot: number): number {
  const { toMatch, fullRaise } = t.vars;
  const raise = Math.floor(shareOfPot * Math.max(1, potTotal(t) + costOfCall(t)) + ROUNDING);
  return Math.min(toMatch + Math.max(raise, fullRaise), allInTotal(t, t.turn));
}

/** Whether the seat to act may bet or raise. */
export function canRaise(t: SeenBetting): boolean {
  return whyNoRaise(t) === '';
}

function whyNoRaise(t: SeenBetting): string {
  const { acted, bets, toMatch, fullRaise } = t.vars;
  if (allInTotal(t, t.turn) <= toMatch) return 'a call takes all your chips';
  if (!canRaiseBeCalled(t)) return 'nobody else could put in any more';
  const isReopened = !acted[t.turn] || toMatch - bets[t.turn] >= fullRaise;
  return isReopened ? '' : 'there has been no full raise since you acted';
}

/** Whether any opponent of the seat to act could put in more than the bet to match. */
function canRaiseBeCalled(t: SeenBetting): boolean {
  for (let seat = 0; seat < t.seats; seat++) {
    if (seat !== t.turn && isInHand(t, seat) && allInTotal(t, seat) > t.vars.toMatch) return true;
  }
  return false;
}

/** Moves chips from a seat's stack to its bet, as for a blind: all it has, if that is less. */
export function stake({ vars }: BettingTable, seat: Seat, chips: number): number {
  const paid = Math.min(chips, vars.stacks[seat]);
  vars.stacks[seat] -= paid;
  vars.bets[seat] += paid;
  vars.staked[seat] += paid;
  return paid;
}

/** The same for an ante, which goes to the pot and counts towards no bet. */
export function stakeAnte(t: BettingTable, seat: Seat, chips: number): number {
  const paid = stake(t, seat, chips);
  t.vars.bets[seat] -= paid;
  t.vars.antes[seat] += paid;
  return paid;
}

/** What a seat has staked that another must match in order to win it. */
function liveStake({ vars }: SeenBetting, seat: Seat): number {
  return vars.staked[seat] - (vars.areAntesDead ? vars.antes[seat] : 0);
}

/** The chips that a live stake of this size can win, as they lie. */
function potWithin(t: SeenBetting, reach: number): number {
  let pot = potTotal(t);
  for (let seat = 0; seat < t.seats; seat++) pot -= Math.max(0, liveStake(t, seat) - reach);
  return pot;
}

/** The chips that the seat to act would be playing for once it had added these, its own included. */
export function potAfter(t: SeenBetting, added: number): number {
  return potWithin(t, liveStake(t, t.turn) + added) + added;
}

export interface Pot {
  /** "pot" if it is the only one, else "main pot" and "side pot", or "side pot 1" and so on. */
  readonly name: string;
  readonly chips: number;
  /** Those who can win it, from the dealer's left. */
  readonly seats: readonly Seat[];
}

/** The main pot, then the side pots. A seat that is all in wins from each only what it put in. */
export function potsOf(t: SeenBetting): Pot[] {
  const live = t.vars.staked.map((_, seat) => liveStake(t, seat));
  const inHand = seatsInHand(t);
  const most = Math.max(...live);
  const reachOf = (seat: Seat): number => (t.vars.stacks[seat] > 0 ? most : live[seat]);
  const limits = [...new Set(inHand.map(reachOf))].sort((a, b) => a - b);
  const upTo = (index: number): number =>
    index < 0 ? 0 : potWithin(t, index === limits.length - 1 ? most : limits[index]);
  return limits.map((limit, index) => ({
    name: nameOf(index, limits.length),
    chips: upTo(index) - upTo(index - 1),
    seats: inHand.filter((seat) => reachOf(seat) >= limit),
  }));
}

function nameOf(index: number, pots: number): string {
  if (index === 0) return pots === 1 ? 'pot' : 'main pot';
  return pots === 2 ? 'side pot' : `side pot ${index}`;
}

/**
 * Gives each pot to the seats in it that have the greatest value, and awards every seat what it won
 * less what it staked. Odd chips go one each from the dealer's left. The variables stay as they
 * were, so that the pots can still be shown. An unchallenged seat's value is not asked for.
 */
export function awardPots(t: BettingTable, valueOf: (seat: Seat) => number): void {
  for (let seat = 0; seat < t.seats; seat++) t.award(seat, -t.vars.staked[seat]);
  for (const pot of potsOf(t)) {
    const values = pot.seats.map(pot.seats.length > 1 ? valueOf : () => 0);
    const best = Math.max(...values);
    share(
      t,
      pot,
      pot.seats.filter((_, i) => values[i] === best),
    );
  }
}

function share(t: BettingTable, { name, chips }: Pot, winners: readonly Seat[]): void {
  const pot = /\d/.test(name) ? name : `the ${name}`;
  const line =
    winners.length > 1 ? `{You} share{s} ${pot}: {n:chip}.` : `{You} win{s} ${pot}: {n:chip}.`;
  winners.forEach((seat, index) => {
    const won = Math.floor(chips / winners.length) + (index < chips % winners.length ? 1 : 0);
    t.award(seat, won);
    t.say(line, seat, amountOf(t, won));
  });
}

// The five commands of no-limit betting.

export interface BettingOptions<T extends BettingTable> {
  /** When the commands are offered. The default is every phase. */
  readonly phase?: Command<T>['phase'];
  /** Called when a street is over: the bets are level, or all but one seat have folded. */
  afterStreet(t: T): void;
}

export interface Betting<T extends BettingTable> {
  readonly commands: Readonly<Record<'fold' | 'check' | 'call' | 'raise' | 'allin', Command<T>>>;
  /** Opens a street, with `first` to act. If nobody has anything to decide, it is over at once. */
  open(t: T, first: Seat, leastBet: number): void;
}

type BettingChoice = Choice<BettingTable>;

const MOST_CHIPS = 2_000_000_000;

const ALL_IN = '{You} {are|is} all in, ';

function allowFold(t: BettingTable, choice: BettingChoice): void {
  choice.require(costOfCall(t) > 0, "There's no need to fold: you can check (k) for nothing.");
}

function allowCheck(t: BettingTable, choice: BettingChoice): void {
  choice.require(costOfCall(t) === 0, facingBet);
}

function allowCall(t: BettingTable, choice: BettingChoice): void {
  choice.require(costOfCall(t) > 0, 'There is no bet to call. Type k to check.');
}

function allowRaise(t: BettingTable, choice: BettingChoice): void {
  choice.require(canRaise(t), cannotRaise);
  choice.between(raiseTotal(t, 0), Infinity, tooLittle);
  choice.between(0, allInTotal(t, t.turn), tooMuch);
}

function allowAllIn(t: BettingTable, choice: BettingChoice): void {
  choice.require(allInTotal(t, t.turn) <= t.vars.toMatch || canRaise(t), cannotRaise);
}

function cannotRaise(t: BettingTable): string {
  return `You can't raise: ${whyNoRaise(t)}.`;
}

function facingBet(t: BettingTable): string {
  return `You can't check: there is a bet, and it costs ${amountOf(t, costOfCall(t))} to call.`;
}

function tooLittle(t: BettingTable): string {
  const least = raiseTotal(t, 0);
  const all = least === allInTotal(t, t.turn) ? ', which is all your chips' : '';
  return `The least that you can ${verbOfRaise(t)} is ${amountOf(t, least)}${all}.`;
}

function tooMuch(t: BettingTable): string {
  const most = amountOf(t, allInTotal(t, t.turn));
  return `The most that you can ${verbOfRaise(t)} is ${most}, which is all your chips.`;
}

function verbOfRaise(t: BettingTable): string {
  return t.vars.toMatch > 0 ? 'raise to' : 'bet';
}

function fold(t: BettingTable): void {
  t.sitsOut[t.turn] = true;
  t.say('{You} fold{s}.');
}

function check(t: BettingTable): void {
  t.say('{You} check{s}.');
}

function call(t: BettingTable): void {
  const paid = amountOf(t, stake(t, t.turn, costOfCall(t)));
  t.say(t.vars.stacks[t.turn] > 0 ? '{You} call{s} {n}.' : `${ALL_IN}calling {n}.`, t.turn, paid);
}

function raise(t: BettingTable, total: number): void {
  const { vars, turn } = t;
  stake(t, turn, total - vars.bets[turn]);
  const [isAllIn, amount] = [vars.stacks[turn] === 0, amountOf(t, total)];
  if (vars.toMatch === 0)
    t.say(isAllIn ? `${ALL_IN}betting {n}.` : '{You} bet{s} {n}.', turn, amount);
  else t.say(isAllIn ? `${ALL_IN}raising to {n}.` : '{You} raise{s} to {n}.', turn, amount);
  vars.fullRaise = Math.max(vars.fullRaise, total - vars.toMatch);
  vars.toMatch = total;
  vars.lastBettor = turn;
}

function allIn(t: BettingTable): void {
  const total = allInTotal(t, t.turn);
  if (total > t.vars.toMatch) raise(t, total);
  else call(t);
}

/** "call 10" is a call, if that is what it costs or what it matches. */
function withoutCost(t: SeenBetting, words: readonly string[]): readonly string[] | string {
  const amount = words.length === 1 ? parseNumber(words[0]) : undefined;
  if (amount === undefined) return words;
  const cost = costOfCall(t);
  const isRight = cost === 0 || amount === cost || amount === t.vars.toMatch;
  return isRight ? [] : `It costs ${cost} to call, not ${amount}.`;
}

const SIZE = /^(\d*\.?\d+) ?(x|%|% ?(?:of the |of )?pot|x ?pot)$/;

/** A multiple is of the bet to match, or with none of the least bet. */
function totalOfSize(t: SeenBetting, size: number, unit: string): number {
  if (unit.startsWith('%')) return raiseTotal(t, size / 100);
  if (unit.endsWith('pot')) return raiseTotal(t, size);
  return Math.min(Math.round(size * (t.vars.toMatch || t.vars.fullRaise)), allInTotal(t, t.turn));
}

/** "by 10", "3x", "50%", "min" and "all in", as the total that a raise comes to. */
function asTotal(t: SeenBetting, words: readonly string[]): readonly string[] {
  const [, size, unit] = SIZE.exec(words.join(' ')) ?? [];
  if (size !== undefined) return [`${totalOfSize(t, +size, unit)}`];
  const more = words.length === 2 && words[0] === 'by' ? parseNumber(words[1]) : undefined;
  if (more !== undefined) return [`${t.vars.toMatch + more}`];
  if (/^(all[ -]?in|max)$/.test(words.join(' '))) return [`${allInTotal(t, t.turn)}`];
  return words.join(' ') === 'min' ? [`${raiseTotal(t, 0)}`] : words;
}

const onThisStreet = ({ vars }: SeenBetting): string => `${vars.streets}`;
const atThisBet = ({ vars }: SeenBetting): string => `${vars.streets} ${vars.toMatch}`;

const COMMANDS: Betting<BettingTable>['commands'] = {
  fold: {
    key: 'f',
    help: 'fold: give up this hand',
    terms: onThisStreet,
    allow: allowFold,
    run: fold,
  },
  check: {
    key: 'k',
    help: 'check: stay in without betting',
    terms: onThisStreet,
    orElse: 'fold',
    allow: allowCheck,
    run: check,
  },
  call: {
    key: 'c',
    ignores: ['chip', 'chips'],
    rephrase: withoutCost,
    help: 'call: match the bet',
    terms: atThisBet,
    allow: allowCall,
    run: call,
  },
  raise: {
    key: ['r', 'b', 'bet'],
    takes: { min: 1, max: MOST_CHIPS },
    ignores: ['chip', 'chips'],
    rephrase: asTotal,
    named: { half: (t) => raiseTotal(t, 1 / 2), pot: (t) => raiseTotal(t, 1) },
    help: 'bet, or raise to, N in all (also r pot, r 50%, r 3x)',
    terms: atThisBet,
    allow: allowRaise,
    run: raise,
  },
  allin: {
    key: 'a',
    help: 'go all in: bet all my chips',
    terms: atThisBet,
    allow: allowAllIn,
    run: allIn,
  },
};

/** No-limit betting, for a table that has `BETTING_VARS`. */
export function noLimitBetting<T extends BettingTable>(options: BettingOptions<T>): Betting<T> {
  const goOn = (t: T, first: Seat): void => {
    if (passTurn(t, first)) return;
    endStreet(t);
    options.afterStreet(t);
  };
  const asTurn = (command: Command<BettingTable>): Command<T> => ({
    ...(command as Command<T>),
    phase: options.phase,
    run(t, ...values) {
      command.run(t, ...values);
      t.vars.acted[t.turn] = true;
      goOn(t, t.seatAfter(t.turn));
    },
  });
  const turns = Object.entries(COMMANDS).map(([name, command]) => [name, asTurn(command)]);
  const open = (t: T, first: Seat, leastBet: number): void => {
    startStreet(t, leastBet);
    goOn(t, first);
  };
  return { commands: Object.fromEntries(turns), open };
}

// Whose turn it is on a street, and when the street is over.

/**
 * Blinds that were staked before this count as bets, and the least bet must then be matched. So must
 * a `toMatch` that was set for a blind with no chips to post.
 */
function startStreet(t: BettingTable, leastBet: number): void {
  const highest = Math.max(t.vars.toMatch, ...t.vars.bets);
  t.vars.toMatch = highest > 0 ? Math.max(highest, leastBet) : 0;
  t.vars.fullRaise = leastBet;
  t.vars.streets++;
  t.vars.lastBettor = NO_SEAT;
}

/** Gives the turn to the first seat from `first` that has something to decide, if there is one. */
function passTurn(t: BettingTable, first: Seat): boolean {
  const { vars } = t;
  const isContested = countBettors(t) > 1;
  // The last seat with chips need not make up a blind that was posted short.
  if (!isContested) vars.toMatch = Math.max(...vars.bets);
  for (let places = 0; places < t.seats; places++) {
    const seat = t.seatAfter(first, places);
    const isDue = vars.bets[seat] < vars.toMatch || (isContested && !vars.acted[seat]);
    if (!isDue || !canBet(t, seat)) continue;
    t.turn = seat;
    return true;
  }
  return false;
}

function endStreet(t: BettingTable): void {
  returnUncalled(t);
  t.vars.bets.fill(0);
  t.vars.acted.fill(false);
  t.vars.toMatch = 0;
}

function countBettors(t: BettingTable): number {
  let count = 0;
  for (let seat = 0; seat < t.seats; seat++) if (canBet(t, seat)) count++;
  return count;
}

function returnUncalled(t: BettingTable): void {
  const { bets } = t.vars;
  const bettor = bets.indexOf(Math.max(...bets));
  const called = bets.reduce(
    (most, bet, seat) => (seat === bettor ? most : Math.max(most, bet)),
    0,
  );
  const uncalled = bets[bettor] - called;
  if (uncalled === 0) return;
  stake(t, bettor, -uncalled);
  t.say('{You} take{s} back {n:chip} that nobody called.', bettor, amountOf(t, uncalled));
}
