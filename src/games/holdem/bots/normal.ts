// The 1,326 pairs of cards that a player could hold, and their order of merit on a board.

import {
  NO_SEAT,
  RANKS,
  SUITS,
  canRaise,
  cardOf,
  costOfCall,
  highRankOf,
  pokerValue,
  potAfter,
  raiseTotal,
  seatsInHand,
  suitOf,
} from '../../../authoring';
import type { Card, Move, Moves, Policy, Random, Seat } from '../../../authoring';
import { FULL_BOARD } from '../rules';
import type { Seen, Table } from '../rules';
import { scaleOf } from './actions';

type Holding = readonly [Card, Card];

export const PACK = SUITS.flatMap((suit) => RANKS.map((rank) => cardOf(rank, suit)));

/** Roughly, the chance that one out comes with one card. */
const CHANCE_PER_OUT = 1 / 46;

const FLUSH_OUTS = 9;
const OUTS_PER_RANK = 4;
const FIVE_IN_A_ROW = 0b11111;

let all: readonly Holding[] | undefined;
let startingMerits: readonly number[] | undefined;
/** By merit. */
const startingShares: number[] = [];

export function holdings(): readonly Holding[] {
  return (all ??= PACK.flatMap((card, i) =>
    PACK.slice(0, i).map((other): Holding => [card, other]),
  ));
}

/** Before the flop: from 11 for 3-2, through 28 for twos and 44 for A-K, to 64 for aces. */
function startingMerit([a, b]: Holding): number {
  const high = Math.max(highRankOf(a), highRankOf(b));
  const low = Math.min(highRankOf(a), highRankOf(b));
  if (high === low) return 22 + 3 * high;
  return 2 * high + low + (suitOf(a) === suitOf(b) ? 4 : 0) + Math.max(0, 4 - (high - low));
}

/** The share of all holdings that are at least as good before the flop: 0.005 for aces. */
function startingShare(holding: Holding): number {
  const merits = meritsOn([]);
  const own = startingMerit(holding);
  return (startingShares[own] ??= merits.filter((merit) => merit >= own).length / merits.length);
}

/** The cards to come that would give a holding a flush or a straight. */
export function outsOf([a, b]: Holding, board: readonly Card[]): number {
  if (board.length === FULL_BOARD) return 0;
  const drawsTo = (card: Card): boolean => {
    let suited = suitOf(a) === suitOf(b) ? 2 : 1;
    for (const each of board) if (suitOf(each) === suitOf(card)) suited++;
    return suited === 4;
  };
  let shared = 0;
  for (const card of board) shared |= rankBits(card);
  const ranks = ranksForStraight(shared | rankBits(a) | rankBits(b)) & ~ranksForStraight(shared);
  const straightOuts = ranks === 0 ? 0 : OUTS_PER_RANK * ((ranks & (ranks - 1)) === 0 ? 1 : 2);
  return drawsTo(a) || drawsTo(b) ? FLUSH_OUTS + (straightOuts * 3) / 4 : straightOuts;
}

/** An ace has a bit at each end. */
function rankBits(card: Card): number {
  return (1 << highRankOf(card)) | (highRankOf(card) === 14 ? 2 : 0);
}

function ranksForStraight(held: number): number {
  let wanted = 0;
  for (let lowest = 1; lowest <= 10; lowest++) {
    const missing = (FIVE_IN_A_ROW << lowest) & ~held;
    if ((missing & (missing - 1)) === 0) wanted |= missing;
  }
  return wanted;
}

/** The poker value of a holding. `cards` has two places for it, and then the board. */
export function valueWith(holding: Holding, cards: Card[]): number {
  cards[0] = holding[0];
  cards[1] = holding[1];
  return pokerValue(cards);
}

export function avoids(holding: Holding, cards: readonly Card[]): boolean {
  return !cards.includes(holding[0]) && !cards.includes(holding[1]);
}

/** How a player would rate each holding, for what it is and what it may be; 0 if it is on the board. */
export function meritsOn(board: readonly Card[]): readonly number[] {
  if (board.length === 0) return (startingMerits ??= holdings().map(startingMerit));
  const cards = [0, 0, ...board];
  const values = holdings().map((holding) =>
    avoids(holding, board) ? valueWith(holding, cards) : 0,
  );
  if (board.length === FULL_BOARD) return values;
  const shares = sharesAbove(values);
  return values.map((value, i) => {
    const hits = outsOf(holdings()[i], board) * CHANCE_PER_OUT * (FULL_BOARD - board.length);
    return value && Math.ceil(1e6 * (1 - shares[i] * (1 - Math.min(0.8, 1.7 * hits))));
  });
}

/** For each whole number but 0, the share of them that are greater, with half of those that are equal. */
export function sharesAbove(merits: readonly number[]): Float64Array {
  const { length } = merits;
  // Sorting a typed array, with the index in each key, is several times as fast as comparing.
  const keys = new Float64Array(merits.map((merit, index) => merit * length + index)).sort();
  const meritAt = (place: number): number => Math.floor(keys[place] / length);
  const count = merits.filter(Boolean).length;
  const shares = new Float64Array(length).fill(1);
  for (let from = length - count, to = from; from < length; from = to) {
    while (meritAt(to) === meritAt(from)) to++;
    for (let i = from; i < to; i++) {
      shares[keys[i] - meritAt(i) * length] = (length - (from + to) / 2) / count;
    }
  }
  return shares;
}

// What the seat to act faces, and its plain moves. Every level uses these.

export function holdingOf({ hand }: Seen): Holding {
  return [hand.at(0), hand.at(1)];
}

export function opponentsOf(t: Seen): Seat[] {
  return seatsInHand(t).filter((seat) => seat !== t.seat);
}

/** A seat's total for this street if it went all in. */
export function mostFrom({ vars }: Seen, seat: Seat): number {
  return vars.bets[seat] + vars.stacks[seat];
}

/** The most that any opponent could put in on this street. */
export function mostAgainst(t: Seen): number {
  return Math.max(...opponentsOf(t).map((seat) => mostFrom(t, seat)));
}

/** The chance of winning at which a call breaks even. */
export function potOdds(t: Seen): number {
  return costOfCall(t) / potAfter(t, costOfCall(t));
}

/** The mover's total for this street, after a move. */
export function totalOf(t: Seen, moves: Moves, move: Move): number {
  const command = moves.commandOf(move);
  if (command === 'raise') return moves.argumentOf(move);
  if (command === 'allin') return mostFrom(t, t.seat);
  return t.vars.bets[t.seat] + (command === 'call' ? costOfCall(t) : 0);
}

export function checkOrFold(moves: Moves): Move {
  return moves.of(moves.can('check') ? 'check' : 'fold');
}

export function checkOrCall(moves: Moves): Move {
  return moves.of(moves.can('check') ? 'check' : 'call');
}

export function raiseTo(t: Seen, moves: Moves, total: number): Move {
  return total === mostFrom(t, t.seat) ? moves.of('allin') : moves.of('raise', total);
}

export function raiseOrCall(t: Seen, moves: Moves, shareOfPot: number): Move {
  return canRaise(t) ? raiseTo(t, moves, raiseTotal(t, shareOfPot)) : checkOrCall(moves);
}

// A club player: tight before the flop, bets its good hands and draws, and calls by the pot odds.
// It takes every opponent for the same sensible player.

/** The share of hands that it opens with against one player. Against several, that is divided. */
const OPENS = 0.75;
/** What it takes a raiser at a larger table to open with, and anyone to go all in with. */
const RAISER_OPENS = 0.28;
const TIGHTEST_RAISER = 0.06;
const USUAL_BET = 2 / 3;
const GOOD_DRAW = 8;
/** How often it bets at one opponent with nothing, and expects to be bet at so. */
const BLUFFS = 0.2;
/** However small the pot, it takes a bet of several pots to come from this share of hands at most. */
const OVERBETS = 0.15;

/** A raise of this share of the chips at stake, or a call of that one, leaves too few to fold later. */
const RAISE_COMMITS = 0.4;
const CALL_COMMITS = 0.25;
/** The share of its bet that a random hand loses, on average, to one that calls it before the flop. */
const BLUFF_LOSES = 1 / 3;
/** At a larger table, antes make it open with up to this many times as many hands. */
const MOST_FOR_ANTES = 1.5;

/** The largest total for this street that the player could make and have called. */
function atStake(t: Seen): number {
  return Math.min(mostFrom(t, t.seat), mostAgainst(t));
}

function raise(t: Seen, moves: Moves, shareOfPot: number): Move {
  const isCommitted = raiseTotal(t, shareOfPot) > RAISE_COMMITS * atStake(t);
  return raiseOrCall(t, moves, isCommitted ? Infinity : shareOfPot);
}

function beforeFlop(t: Seen, moves: Moves): Move {
  const share = startingShare(holdingOf(t));
  const forAntes = Math.min(MOST_FOR_ANTES, scaleOf(t) / Math.max(t.vars.blind, t.vars.toMatch));
  const opens = Math.min(OPENS, (OPENS * forAntes) / opponentsOf(t).length);
  if (t.vars.lastBettor !== NO_SEAT) return facingRaise(t, moves, share);
  if (share < (moves.can('check') ? opens / 3 : opens)) return raise(t, moves, 1);
  return potOdds(t) <= 1 / 4 && share < 0.6 ? checkOrCall(moves) : checkOrFold(moves);
}

/** The larger the raise and the worse the price, the fewer hands go on. */
function facingRaise(t: Seen, moves: Moves, share: number): Move {
  const blinds = Math.min(t.vars.toMatch, mostFrom(t, t.seat)) / scaleOf(t);
  const opens = t.out.filter((isOut) => !isOut).length > 2 ? RAISER_OPENS : OPENS;
  const raisersShare = Math.max(TIGHTEST_RAISER, opens / Math.max(1, blinds / 3) ** 0.8);
  if (share < raisersShare / 5) return raise(t, moves, 1);
  const isCommitted = t.vars.toMatch > CALL_COMMITS * atStake(t);
  if (isCommitted && share < (leastDefence(t) * opens) / OPENS)
    return raiseOrCall(t, moves, Infinity);
  return share < (raisersShare * 0.25) / potOdds(t) ? checkOrCall(moves) : checkOrFold(moves);
}

/** The share of hands that must play for all their chips, or else raising with any two would pay. */
function leastDefence(t: Seen): number {
  const [pot, bet] = [potAfter(t, 0), t.vars.bets[t.seat]];
  const share = pot / (pot + BLUFF_LOSES * (atStake(t) - bet));
  // That is of the hands that came this far, which are the fewer the more it has bet.
  return share * Math.min(1, (1.5 * scaleOf(t)) / bet);
}

/** The share of the other holdings that it beats on the board as it is. */
function strengthOf(t: Seen): number {
  const seen = [...t.board, ...t.hand];
  const cards = [0, 0, ...t.board];
  const own = valueWith(holdingOf(t), cards);
  const others = holdings().filter((holding) => avoids(holding, seen));
  const lead = others.reduce((sum, holding) => sum + Math.sign(own - valueWith(holding, cards)), 0);
  return (1 + lead / others.length) / 2;
}

/** The larger the pot and the bet, the fewer and better are the hands that would have made them. */
function chanceAgainstBettor(t: Seen, strength: number): number {
  const pot = potAfter(t, costOfCall(t)) - costOfCall(t);
  const pots = costOfCall(t) / (pot - costOfCall(t));
  const bySize = pots > 1.5 ? Math.max(OVERBETS, 0.6 / pots) : 1;
  const bettorsShare = Math.min(bySize, 1.3 / Math.sqrt(pot / scaleOf(t)));
  return BLUFFS * strength + (1 - BLUFFS) * Math.max(0, 1 - (1 - strength) / bettorsShare);
}

function afterFlop(t: Seen, moves: Moves, random: Random): Move {
  const opponents = opponentsOf(t).length;
  const strength = strengthOf(t) ** Math.sqrt(opponents);
  const outs = outsOf(holdingOf(t), [...t.board]);
  const ahead = chanceAgainstBettor(t, strength);
  if (moves.can('check')) {
    const bluffs = outs >= GOOD_DRAW ? 0.6 : opponents === 1 && strength < 0.4 ? BLUFFS : 0;
    return ahead > 0.5 || random.fraction() < bluffs
      ? raise(t, moves, USUAL_BET)
      : moves.of('check');
  }
  if (ahead > 0.85) return raise(t, moves, USUAL_BET);
  const improves = outs * CHANCE_PER_OUT * (FULL_BOARD - t.board.size > 1 ? 1.6 : 1.2);
  return moves.of(ahead + (1 - ahead) * improves > potOdds(t) ? 'call' : 'fold');
}

export const normal: Policy<Table> = (t, moves, random) =>
  t.board.size === 0 ? beforeFlop(t, moves) : afterFlop(t, moves, random);
