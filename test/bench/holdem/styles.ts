// Simple ways to play Hold'em, which `hard` must beat. Each decides from one observation.

import { card } from '../../../src';
import type { Observation, Random } from '../../../src';
import { PACK, valueWith } from '../../../src/games/holdem/bots/normal';
import type { Table } from '../../../src/games/holdem/rules';

const TRIALS = 150;

/** The first holding's share of the pot, over some random ends to the board. An empty one is dealt. */
export function equityOf(holdings: number[][], board: number[], random: Random, dead = []): number {
  const seen = [...holdings.flat(), ...board, ...dead];
  const pack = PACK.filter((each) => !seen.includes(each));
  const cards = [0, 0, ...board];
  let [won, left] = [0, 0];
  const draw = (): number => {
    const place = random.below(left--);
    const drawn = pack[place];
    pack[place] = pack[left];
    return (pack[left] = drawn);
  };
  for (let trial = 0; trial < TRIALS; trial++) {
    left = pack.length;
    for (let i = 2 + board.length; i < 7; i++) cards[i] = draw();
    const values = holdings.map((each) => valueWith([each[0] ?? draw(), each[1] ?? draw()], cards));
    if (values.every((value) => value <= values[0])) {
      won += 1 / values.filter((value) => value === values[0]).length;
    }
  }
  return won / TRIALS;
}

/** What a style goes by, and its moves. One that is not allowed becomes a check or a call. */
class Turn {
  readonly owed: number;
  readonly pot: number;
  readonly isBeforeFlop: boolean;
  /** Whether there is a bet or a raise to answer, and not only a blind. */
  readonly isRaised: boolean;
  /** Its chance against one random hand. */
  readonly chance: number;
  readonly call: string;
  readonly fold: string;

  constructor(
    readonly seen: Observation,
    readonly random: Random,
  ) {
    const { toMatch, bets, stacks, staked, lastBettor } = seen.vars as Table['vars'];
    const [hand, board] = [seen.hand, seen.piles.board].map((pile) => pile.map((c) => card(c)));
    this.owed = Math.min(toMatch - bets[seen.seat], stacks[seen.seat]);
    this.pot = staked.reduce((sum, chips) => sum + chips);
    this.isBeforeFlop = board.length === 0;
    this.isRaised = lastBettor >= 0;
    this.chance = equityOf([hand, []], board, random);
    [this.call, this.fold] = this.owed > 0 ? ['call', 'fold'] : ['check', 'check'];
  }

  get isVeryStrong(): boolean {
    return this.chance > (this.isBeforeFlop ? 0.75 : 0.9);
  }

  get isStrong(): boolean {
    return this.chance > (this.isBeforeFlop ? 0.6 : 0.75);
  }

  get isWeak(): boolean {
    return this.chance < (this.isBeforeFlop ? 0.36 : 0.25);
  }

  /** Calls if its chance is better than the pot odds by the margin. */
  byOdds(margin = 0): string {
    return this.chance - margin > this.owed / (this.pot + this.owed) ? this.call : this.fold;
  }

  raise(pots: number): string {
    const { toMatch, fullRaise, bets, stacks } = this.seen.vars as Table['vars'];
    const { seat, sitsOut } = this.seen;
    const most = (each: number): number => (sitsOut[each] ? 0 : bets[each] + stacks[each]);
    const canBeCalled = bets.some((_, each) => each !== seat && most(each) > toMatch);
    const isReopened = !this.seen.vars.acted[seat] || this.owed >= fullRaise;
    if (most(seat) <= toMatch || !canBeCalled || !isReopened) return this.call;
    const total = toMatch + Math.max(fullRaise, Math.floor(pots * (this.pot + this.owed)));
    return total < most(seat) ? `raise ${total}` : 'allin';
  }
}

type Style = (turn: Turn) => string;

const [LEAST, ALL_IN] = [0, Infinity];

const leastBets: Style = (t) => (t.isRaised ? t.byOdds() : t.raise(LEAST));
const valueShoves: Style = (t) => (t.isVeryStrong ? t.raise(ALL_IN) : leastBets(t));
const bluffShoves: Style = (t) => (t.isWeak && !t.isRaised ? t.raise(ALL_IN) : leastBets(t));
const calls: Style = (t) => t.call;
const allIn: Style = (t) => t.raise(ALL_IN);
const maniac: Style = (t) => (t.random.fraction() < 0.7 ? t.raise(1) : t.call);
const rock: Style = (t) => (t.isVeryStrong ? t.raise(1) : t.isStrong ? t.call : t.fold);
const traps: Style = (t) => (t.isRaised && t.isStrong ? t.raise(1) : t.byOdds(0.15));
const sound: Style = (t) => {
  if (t.isRaised) return t.isVeryStrong ? t.raise(1) : t.byOdds(0.2);
  return t.chance > (t.isBeforeFlop ? 0.48 : 0.65) ? t.raise(0.7) : t.byOdds(0.15);
};

export const STYLES: Record<string, Style> = {
  'least bets, all in for value': valueShoves,
  'least bets, all in for value after the flop': (t) =>
    (t.isBeforeFlop ? leastBets : valueShoves)(t),
  'least bets, all in as a bluff': bluffShoves,
  'least bets, all in as either': (t) =>
    (t.isWeak && t.random.fraction() < 0.25 ? bluffShoves : valueShoves)(t),
  'always the least raise': (t) => t.raise(LEAST),
  'always calls': calls,
  'always all in': allIn,
  'all in or fold': (t) => (t.chance > 0.62 ? t.raise(ALL_IN) : t.fold),
  maniac,
  rock,
  'always bets the pot': (t) => (t.isRaised ? sound(t) : t.raise(1)),
  'overbets for value': (t) =>
    t.isStrong && !t.isBeforeFlop && !t.isRaised ? t.raise(3) : sound(t),
  'overbets as a bluff': (t) => (t.isWeak && !t.isRaised ? t.raise(2) : sound(t)),
  'small when strong, large when weak': (t) =>
    t.isRaised ? sound(t) : t.isStrong ? t.raise(0.3) : t.chance < 0.4 ? t.raise(1) : t.call,
  'check-raises for value': (t) => (t.isBeforeFlop ? sound(t) : traps(t)),
  'raises any first bet': (t) =>
    t.isRaised && t.owed < 12 && t.random.fraction() < 0.7 ? t.raise(1) : sound(t),
  'limps and re-raises': (t) => (t.isBeforeFlop ? traps(t) : sound(t)),
  'fit or fold': (t) => (t.isBeforeFlop ? t.byOdds() : t.isStrong ? t.raise(0.7) : t.fold),
  'tight and aggressive': sound,
  'tight, and never bluffs': (t) =>
    t.isVeryStrong || (t.isStrong && !t.isRaised)
      ? t.raise(0.7)
      : t.byOdds(t.isRaised ? 0.35 : 0.1),
  'bets its best and its worst': (t) => {
    if (t.isRaised) return t.isWeak && t.random.fraction() < 0.2 ? t.raise(1) : sound(t);
    return t.chance < 0.35 && t.random.fraction() < 0.5 ? t.raise(0.7) : sound(t);
  },
  'waits for the river, then all in for value': (t) =>
    t.seen.piles.board.length === 5 && t.isVeryStrong ? t.raise(ALL_IN) : t.byOdds(0.15),
  'now and then all in with anything': (t) => (t.random.fraction() < 0.06 ? allIn : sound)(t),
};

/** Each teaches one thing for this many hands, and then does the opposite. */
export const HANDS_BEFORE_CHANGE = 200;

function changing(first: Style, second: Style): Style {
  return (t) => (t.seen.round <= HANDS_BEFORE_CHANGE ? first : second)(t);
}

export const CHANGING_STYLES: Record<string, Style> = {
  'bluff shoves, then value shoves': changing(bluffShoves, valueShoves),
  'value shoves, then bluff shoves': changing(valueShoves, bluffShoves),
  'always all in, then only for value': changing(allIn, (t) => (t.isVeryStrong ? allIn : rock)(t)),
  'maniac, then rock': changing(maniac, rock),
  'rock, then maniac': changing(rock, maniac),
  'rock, then trapper': changing(rock, traps),
  'maniac and rock by turns, 25 hands each': (t) => (t.seen.round % 50 < 25 ? maniac : rock)(t),
  'always calls, then tight and aggressive': changing(calls, sound),
};

export function playerOf(name: string, random: Random) {
  const style = STYLES[name] ?? CHANGING_STYLES[name];
  return style && { choose: (seen: Observation) => style(new Turn(seen, random)) };
}
