// The five commands of no-limit betting.

import type { Seat } from '../../cards/card';
import { parseNumber } from '../../engine/define/arguments';
import type { Choice, Command } from '../../engine/define/command';
import { allInTotal, canBet, canRaise, costOfCall, raiseTotal, stake, whyNoRaise } from './chips';
import type { BettingTable, SeenBetting } from './chips';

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

const MOST_CHIPS = 10_000_000;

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
  return `You can't check: there is a bet, and it costs ${costOfCall(t)} to call.`;
}

function tooLittle(t: BettingTable): string {
  const least = raiseTotal(t, 0);
  const all = least === allInTotal(t, t.turn) ? ', which is all your chips' : '';
  return `The least that you can ${t.vars.toMatch > 0 ? 'raise to' : 'bet'} is ${least}${all}.`;
}

function tooMuch(t: BettingTable): string {
  const verb = t.vars.toMatch > 0 ? 'raise to' : 'bet';
  return `The most that you can ${verb} is ${allInTotal(t, t.turn)}, which is all your chips.`;
}

function fold(t: BettingTable): void {
  t.sitsOut[t.turn] = true;
  t.say('{You} fold{s}.');
}

function check(t: BettingTable): void {
  t.say('{You} check{s}.');
}

function call(t: BettingTable): void {
  const paid = stake(t, t.turn, costOfCall(t));
  t.say(t.vars.stacks[t.turn] > 0 ? '{You} call{s} {n}.' : `${ALL_IN}calling {n}.`, t.turn, paid);
}

function raise(t: BettingTable, total: number): void {
  const { vars, turn } = t;
  stake(t, turn, total - vars.bets[turn]);
  const isAllIn = vars.stacks[turn] === 0;
  if (vars.toMatch === 0)
    t.say(isAllIn ? `${ALL_IN}betting {n}.` : '{You} bet{s} {n}.', turn, total);
  else t.say(isAllIn ? `${ALL_IN}raising to {n}.` : '{You} raise{s} to {n}.', turn, total);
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

/** "by 10", "min" and "all in", as the total that a raise comes to. */
function asTotal(t: SeenBetting, words: readonly string[]): readonly string[] {
  const more = words.length === 2 && words[0] === 'by' ? parseNumber(words[1]) : undefined;
  if (more !== undefined) return [`${t.vars.toMatch + more}`];
  if (/^(all[ -]?in|max)$/.test(words.join(' '))) return [`${allInTotal(t, t.turn)}`];
  return words.join(' ') === 'min' ? [`${raiseTotal(t, 0)}`] : words;
}

const COMMANDS: Betting<BettingTable>['commands'] = {
  fold: { key: 'f', help: 'fold: give up this hand', allow: allowFold, run: fold },
  check: { key: 'k', help: 'check: stay in without betting', allow: allowCheck, run: check },
  call: {
    key: 'c',
    ignores: ['chip', 'chips'],
    rephrase: withoutCost,
    help: 'call: match the bet',
    allow: allowCall,
    run: call,
  },
  raise: {
    key: ['r', 'b', 'bet'],
    takes: { min: 1, max: MOST_CHIPS },
    ignores: ['chip', 'chips'],
    rephrase: asTotal,
    named: { half: (t) => raiseTotal(t, 1 / 2), pot: (t) => raiseTotal(t, 1) },
    help: 'bet, or raise to, N in all (also r pot, r half)',
    allow: allowRaise,
    run: raise,
  },
  allin: { key: 'a', help: 'go all in: bet all my chips', allow: allowAllIn, run: allIn },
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

/** Blinds that were staked before this count as bets, and the least bet must then be matched. */
function startStreet(t: BettingTable, leastBet: number): void {
  const highest = Math.max(...t.vars.bets);
  t.vars.toMatch = highest > 0 ? Math.max(highest, leastBet) : 0;
  t.vars.fullRaise = leastBet;
  t.vars.lastBettor = -1;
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
  t.say('{You} take{s} back {n:chip} that nobody called.', bettor, uncalled);
}
