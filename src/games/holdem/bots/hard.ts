// Deals the opponents holdings from their ranges, finishes the board, and sees who would win.

import { canRaise, pokerValue, potTotal, raiseTotal, seatsInHand } from '../../../authoring';
import type { Card, Move, Random, Seat, Situation, Thinker } from '../../../authoring';
import { FULL_BOARD } from '../rules';
import type { Seen, Table } from '../rules';
import { answerTo, bluffsAmong, infer } from './inference';
import type { Inference, Opponent, Price } from './inference';
import {
  PACK,
  checkOrCall,
  checkOrFold,
  holdingOf,
  holdings,
  mostAgainst,
  mostFrom,
  potAfter,
  raiseTo,
  totalOf,
} from './normal';
import type { Holding } from './normal';

/** How one opponent stands in each of the deals. */
interface Standings {
  /** How far down its own range its holding is: 0 for the best, 1 for the worst. */
  readonly depths: Float64Array;
  /** Above 0 if it beats the player, and 0 if they tie. */
  readonly leads: Int32Array;
}

/** If ranges are so alike that their holdings keep clashing, the next one that fits is taken. */
const MOST_REDRAWS = 20;

class Sampler {
  /** For each card, the last deal in which it was taken. */
  private readonly takenIn = new Int32Array(64).fill(-1);
  private readonly all = holdings();
  private readonly seen: readonly Card[];
  /** Two places for a holding, and then the board. */
  private readonly cards: Card[];
  private deal = -1;

  constructor(
    private readonly t: Seen,
    private readonly order: readonly number[],
    private readonly random: Random,
  ) {
    this.seen = [...t.hand, ...t.board];
    this.cards = Array.from({ length: 2 + FULL_BOARD }, (_, i) => t.board.at(i - 2));
  }

  startDeal(): void {
    this.deal++;
    for (const card of this.seen) this.takenIn[card] = this.deal;
  }

  /** Takes the holding at one of these places in the order: number `first`, unless it clashes. */
  draw(places: Int16Array, first: number): number {
    for (let tries = 0, place = places[first]; ; tries++) {
      const holding = this.holdingAt(place);
      if (!this.isTaken(holding[0]) && !this.isTaken(holding[1])) {
        this.takenIn[holding[0]] = this.takenIn[holding[1]] = this.deal;
        return place;
      }
      place =
        tries < MOST_REDRAWS
          ? places[this.random.below(places.length)]
          : (place + 1) % this.order.length;
    }
  }

  holdingAt(place: number): Holding {
    return this.all[this.order[place]];
  }

  finishBoard(): void {
    for (let dealt = this.t.board.size; dealt < FULL_BOARD;) {
      const card = PACK[this.random.below(PACK.length)];
      if (this.isTaken(card)) continue;
      this.takenIn[card] = this.deal;
      this.cards[2 + dealt++] = card;
    }
  }

  valueOf(holding: Holding): number {
    this.cards[0] = holding[0];
    this.cards[1] = holding[1];
    return pokerValue(this.cards);
  }

  private isTaken(card: Card): boolean {
    return this.takenIn[card] === this.deal;
  }
}

/** Places at even steps down a range, shuffled: a fairer sample than independent draws would be. */
function spreadOver(depths: Float64Array, count: number, random: Random): Int16Array {
  const places = new Int16Array(count);
  const offset = random.fraction();
  for (let i = 0, place = 0; i < count; i++) {
    while (depths[place] < (i + offset) / count) place++;
    const other = random.below(i + 1);
    places[i] = places[other];
    places[other] = place;
  }
  return places;
}

/** Each of the `ranges` is as `Range.depths` gives it. */
export function sampleShowdowns(
  { t, random }: { readonly t: Seen; readonly random: Random },
  ranges: readonly Float64Array[],
  order: readonly number[],
  deals: number,
): Standings[] {
  const sampler = new Sampler(t, order, random);
  const holding = holdingOf(t);
  const spreads = ranges.map((depths) => spreadOver(depths, deals, random));
  const standings = ranges.map(() => noStandings(deals));
  const places = ranges.map(() => 0);
  for (let deal = 0; deal < deals; deal++) {
    sampler.startDeal();
    for (let i = 0; i < places.length; i++) places[i] = sampler.draw(spreads[i], deal);
    sampler.finishBoard();
    const own = sampler.valueOf(holding);
    for (let i = 0; i < places.length; i++) {
      standings[i].depths[deal] = ranges[i][places[i]];
      standings[i].leads[deal] = sampler.valueOf(sampler.holdingAt(places[i])) - own;
    }
  }
  return standings;
}

function noStandings(deals: number): Standings {
  return { depths: new Float64Array(deals), leads: new Int32Array(deals) };
}

/** The player's mean share of the pot if nobody folds. */
export function chanceOfWinning(standings: readonly Standings[]): number {
  const { length } = standings[0].leads;
  let won = 0;
  for (let deal = 0; deal < length; deal++) {
    if (standings.some(({ leads }) => leads[deal] > 0)) continue;
    won += 1 / (1 + standings.filter(({ leads }) => leads[deal] === 0).length);
  }
  return won / length;
}

// What it is worth, in chips, to make one's bet up to some total: by a check, a call or a raise.

/** How an opponent answers, by how far down its range its holding is. */
interface Reply extends Standings {
  readonly staysAbove: number;
  readonly raisesAbove: number;
  readonly bluffsBelow: number;
  /** What it adds to the pot if it stays. */
  readonly adds: number;
}

/** The deals that go one way, with the sums of their pots and of the player's shares of them. */
class Outcome {
  deals = 0;
  players = 0;
  pots = 0;
  winnings = 0;

  add(pot: number, players: number, share: number): void {
    this.deals++;
    this.players += players;
    this.pots += pot;
    this.winnings += pot * share;
  }
}

type Outcomes = Readonly<Record<'won' | 'called' | 'raised', Outcome>>;

/** An opponent's raise is taken to be this share of the pot. */
const THEIR_RAISE = 0.7;
/** By street: how far later bets make a good hand better, and a poor one worse. */
const LEVERAGE = [0.7, 0.5, 0.3, 0];
/** What acting last on the later streets adds to a hand's worth, and acting earlier takes off. */
const POSITION = 0.08;

export class Prospects {
  private readonly t: Seen;
  private readonly standings: readonly Standings[];

  constructor(
    situation: Situation<Table>,
    private readonly inference: Inference,
    deals: number,
  ) {
    const ranges = inference.opponents.map(({ depths }) => depths);
    this.t = situation.t;
    this.standings = sampleShowdowns(situation, ranges, inference.order, deals);
  }

  /** Against 0 for a fold. */
  of(total: number): number {
    const { t, inference, standings } = this;
    const cost = total - t.vars.bets[t.seat];
    const behind = Math.min(mostFrom(t, t.seat), mostAgainst(t)) - total;
    const replies = inference.opponents.map((each, i) => this.replyOf(each, standings[i], total));
    const outcomes = { won: new Outcome(), called: new Outcome(), raised: new Outcome() };
    const pot = potAfter(t, cost);
    const deals = standings[0].leads.length;
    for (let deal = 0; deal < deals; deal++) settle(deal, pot, replies, outcomes);
    const { won, called, raised } = outcomes;
    const chips =
      won.pots + this.worthOfCalled(called, behind) + this.worthOfRaised(raised, behind);
    return chips / deals - cost;
  }

  private replyOf(opponent: Opponent, { depths, leads }: Standings, total: number): Reply {
    const { t } = this;
    const { bets, acted, stacks, toMatch } = t.vars;
    const { seat } = opponent;
    const matched = Math.min(total, mostFrom(t, seat));
    const adds = Math.max(0, matched - bets[seat]);
    const usually = opponent.frequencies(matched > toMatch ? 1 : 0);
    const answer = answerTo(this.priceFor(seat, matched), usually, opponent.depths);
    const mayRaise =
      (adds > 0 || !acted[seat]) && stacks[seat] > adds && total < mostFrom(t, t.seat);
    const raises = mayRaise ? answer.raises : 0;
    const bluffs = raises * bluffsAmong(usually.raise);
    const staysAbove = adds === 0 ? 1 : answer.stays;
    return {
      depths,
      leads,
      adds,
      staysAbove,
      raisesAbove: raises - bluffs,
      bluffsBelow: 1 - bluffs,
    };
  }

  private priceFor(seat: Seat, matched: number): Price {
    const { t, inference } = this;
    const { bets, staked, toMatch, blind } = t.vars;
    const pot = potTotal(t) + matched - bets[t.seat];
    const size = matched > toMatch ? (matched - toMatch) / pot : inference.size;
    return {
      street: inference.street,
      size,
      blinds: (staked[seat] - bets[seat] + matched) / blind,
    };
  }

  private worthOfCalled(outcome: Outcome, behind: number): number {
    return outcome.deals === 0
      ? 0
      : outcome.pots * this.realized(outcome, behind / (outcome.pots / outcome.deals));
  }

  /** The player then calls, or gives the pot up. */
  private worthOfRaised(outcome: Outcome, behind: number): number {
    if (outcome.deals === 0) return 0;
    const pot = outcome.pots / outcome.deals;
    const raise = Math.min(behind, THEIR_RAISE * pot);
    const share = this.realized(outcome, (behind - raise) / (pot + 2 * raise));
    return outcome.deals * Math.max(0, share * (pot + 2 * raise) - raise);
  }

  /** The share of the pot that a hand is worth with betting still to come, which may exceed 1. */
  private realized({ winnings, pots, deals, players }: Outcome, potsBehind: number): number {
    const { t } = this;
    const chance = winnings / pots;
    const position = seatsInHand(t).at(-1) === t.seat ? POSITION : -POSITION;
    const edge = chance - deals / players + position;
    return (
      chance * (1 + LEVERAGE[this.inference.street] * Math.max(0, Math.min(1, potsBehind)) * edge)
    );
  }
}

/** Adds one deal to the outcome that the opponents' holdings in it lead to. */
function settle(deal: number, pot: number, replies: readonly Reply[], outcomes: Outcomes): void {
  let chips = pot;
  let players = 1;
  let share = 1;
  let outcome = outcomes.won;
  for (const { depths, leads, staysAbove, raisesAbove, bluffsBelow, adds } of replies) {
    const raises = depths[deal] < raisesAbove || depths[deal] > bluffsBelow;
    if (!raises && depths[deal] > staysAbove) continue;
    chips += adds;
    players++;
    // A tie turns a share of 1/n into 1/(n + 1).
    if (leads[deal] >= 0) share = leads[deal] > 0 ? 0 : share / (1 + share);
    if (outcome !== outcomes.raised) outcome = raises ? outcomes.raised : outcomes.called;
  }
  outcome.add(chips, players, share);
}

// Keeps a range for each opponent, and prices a check or call and a few sizes of bet against them.
// A bluff is whatever bet pays because the opponents fold, so it stops if they do not.

const DEALS = 600;
/** As shares of the pot. */
const SIZES = { beforeFlop: [0.75, 1], afterFlop: [0.5, 0.75, 1] };
/** All in is weighed too, once it is no more than this many pots. */
const LARGEST_ALL_IN = 2.5;
/** Moves within this share of the pot of each other are mixed, so that a bet does not name a hand. */
const MIXING = 0.04;
/** A raise must win this share of itself more than the alternative, since it rests on more guesses. */
const CAUTION = 0.05;

function totalsToWeigh(t: Seen): number[] {
  if (!canRaise(t)) return [];
  const allIn = Math.max(raiseTotal(t, 0), Math.min(mostFrom(t, t.seat), mostAgainst(t)));
  const sizes = t.board.size === 0 ? SIZES.beforeFlop : SIZES.afterFlop;
  const totals = sizes.map((size) => Math.min(allIn, raiseTotal(t, size)));
  return [...new Set(allIn <= raiseTotal(t, LARGEST_ALL_IN) ? [...totals, allIn] : totals)];
}

export function movesToWeigh({ t, moves }: Situation<Table>): Move[] {
  const raises = totalsToWeigh(t).map((total) => raiseTo(t, moves, total));
  return [...new Set([checkOrFold(moves), checkOrCall(moves), ...raises])];
}

/** In chips, against 0 for a fold. */
export function worthOf({ t, moves }: Situation<Table>, prospects: Prospects, move: Move): number {
  if (moves.commandOf(move) === 'fold') return 0;
  const total = totalOf(t, moves, move);
  const raise = Math.min(total, mostAgainst(t)) - t.vars.toMatch;
  return prospects.of(total) - CAUTION * Math.max(0, raise);
}

function think(situation: Situation<Table>): Move {
  const { t, moves, random, budget = DEALS } = situation;
  const prospects = new Prospects(situation, infer(situation), budget);
  const whim = (move: Move): number =>
    totalOf(t, moves, move) > t.vars.toMatch ? MIXING * potTotal(t) * (random.fraction() - 0.5) : 0;
  const candidates = movesToWeigh(situation);
  const worths = candidates.map((move) => worthOf(situation, prospects, move) + whim(move));
  return candidates[worths.indexOf(Math.max(...worths))];
}

export const hard: Thinker<Table> = { think };
