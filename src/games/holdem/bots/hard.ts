// Deals the opponents holdings from their ranges, finishes the board, and sees who would win.

import { CardSet, canRaise, potAfter, potTotal, raiseTotal, seatsInHand } from '../../../authoring';
import type { Card, Move, Random, Situation } from '../../../authoring';
import { FULL_BOARD } from '../rules';
import type { Seen, Table } from '../rules';
import type { HandReader } from './actions';
import type { Question } from './habits';
import { infer } from './inference';
import type { Inference, Opponent, Range } from './inference';
import {
  PACK,
  checkOrCall,
  checkOrFold,
  holdingOf,
  holdings,
  mostAgainst,
  mostFrom,
  raiseTo,
  totalOf,
  valueWith,
} from './normal';

/** How one opponent stands in each of the deals. */
interface Standings {
  /** The index of its holding. */
  readonly held: Int16Array;
  /** Above 0 if it beats the player, and 0 if they tie. */
  readonly leads: Int32Array;
}

/** If ranges are so alike that their holdings keep clashing, any that fits is taken. */
const MOST_REDRAWS = 20;

/** Holdings at even steps through a range, shuffled: a fairer sample than independent draws. */
function spreadOver(range: Range, count: number, random: Random): Int16Array {
  const drawn = new Int16Array(count);
  const step = range.reduce((sum, weight) => sum + weight) / count;
  const last = range.findLastIndex(Boolean);
  for (let i = 0, holding = 0, left = step * random.fraction(); i < count; i++, left += step) {
    while (holding < last && left >= range[holding]) left -= range[holding++];
    const other = random.below(i + 1);
    drawn[i] = drawn[other];
    drawn[other] = holding;
  }
  return drawn;
}

/** Takes the holding that is down for a deal, or puts down another if that one clashes. */
function takeHolding(held: Int16Array, deal: number, taken: CardSet, random: Random): void {
  const all = holdings();
  for (let tries = 0; taken.has(all[held[deal]][0]) || taken.has(all[held[deal]][1]); tries++) {
    held[deal] = tries < MOST_REDRAWS ? held[random.below(held.length)] : random.below(all.length);
  }
  for (const card of all[held[deal]]) taken.add(card);
}

function takeCard(taken: CardSet, random: Random): Card {
  const card = PACK[random.below(PACK.length)];
  if (taken.has(card)) return takeCard(taken, random);
  taken.add(card);
  return card;
}

export function sampleShowdowns(
  { t, random }: { readonly t: Seen; readonly random: Random },
  ranges: readonly Range[],
  deals: number,
): Standings[] {
  const standings = ranges.map((range) => ({
    held: spreadOver(range, deals, random),
    leads: new Int32Array(deals),
  }));
  const [own, seen, taken] = [holdingOf(t), CardSet.of(...t.board, ...t.hand), CardSet.of()];
  const cards = [...own, ...t.board];
  const known = cards.length;
  for (let deal = 0; deal < deals; deal++) {
    taken.copyFrom(seen);
    for (const { held } of standings) takeHolding(held, deal, taken, random);
    for (let i = known; i < own.length + FULL_BOARD; i++) cards[i] = takeCard(taken, random);
    const value = valueWith(own, cards);
    for (const { held, leads } of standings) {
      leads[deal] = valueWith(holdings()[held[deal]], cards) - value;
    }
  }
  return standings;
}

/** The player's share of a pot once one more opponent contests it. A tie makes 1/n into 1/(n + 1). */
function shareWith(share: number, lead: number): number {
  return lead < 0 ? share : lead > 0 ? 0 : share / (1 + share);
}

/** The player's mean share of the pot if nobody folds. */
export function chanceOfWinning(standings: readonly Standings[]): number {
  const { length } = standings[0].leads;
  let won = 0;
  for (let deal = 0; deal < length; deal++) {
    won += standings.reduce((share, { leads }) => shareWith(share, leads[deal]), 1);
  }
  return won / length;
}

// What it is worth, in chips, to make one's bet up to some total: by a check, a call or a raise.

/** What an opponent will ask itself, and what it adds to the pot if it stays. */
interface Reply {
  readonly questions: readonly Question[];
  readonly adds: number;
}

const FOLDS = -1;

/** The chips that an opponent raises by: 0 if it only stays. */
function raiseOf({ questions, adds }: Reply, grade: number, whim: number): number {
  let left = 1;
  for (const { chances, option } of questions) {
    left *= 1 - chances[grade];
    if (whim >= left) return option.chips;
  }
  return adds > 0 ? FOLDS : 0;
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

/** By street: how far later bets make a good hand better, and a poor one worse. */
const LEVERAGE = [0.7, 0.5, 0.3, 0];
/** What acting last on the later streets adds to a hand's worth, and acting earlier takes off. */
const POSITION = 0.08;

export class Prospects {
  private readonly t: Seen;
  private readonly standings: readonly Standings[];
  /** For each opponent and deal, a fraction that settles what its habits leave to chance. */
  private readonly whims: readonly Float64Array[];

  constructor(
    situation: Situation<Table>,
    private readonly inference: Inference,
    private readonly deals: number,
  ) {
    const ranges = inference.opponents.map(({ range }) => range);
    this.t = situation.t;
    this.standings = sampleShowdowns(situation, ranges, deals);
    this.whims = ranges.map(() => new Float64Array(deals).map(() => situation.random.fraction()));
  }

  /** Against 0 for a fold. */
  of(total: number): number {
    const { t, inference } = this;
    const cost = total - t.vars.bets[t.seat];
    const behind = Math.max(0, Math.min(mostFrom(t, t.seat), mostAgainst(t)) - total);
    const hand = inference.after({ seat: t.seat, command: 'raise', argument: total });
    const replies = inference.opponents.map((opponent) => replyOf(opponent, hand));
    let chips = 0;
    for (const [raise, outcome] of this.outcomesOf(replies, potAfter(t, cost))) {
      const worth = this.worthOf(outcome, Math.min(raise, behind), behind);
      chips += raise === FOLDS ? outcome.pots : worth;
    }
    return chips / this.deals - cost;
  }

  /** By the largest raise that is made. Each size is kept apart, since it says what is held. */
  private outcomesOf(replies: readonly Reply[], pot: number): Map<number, Outcome> {
    const outcomes = new Map<number, Outcome>();
    for (let deal = 0; deal < this.deals; deal++) {
      let largest = FOLDS;
      let chips = pot;
      let players = 1;
      let share = 1;
      for (let i = 0; i < replies.length; i++) {
        const { held, leads } = this.standings[i];
        const raise = raiseOf(replies[i], this.inference.grades[held[deal]], this.whims[i][deal]);
        if (raise === FOLDS) continue;
        largest = Math.max(largest, raise);
        chips += replies[i].adds;
        players++;
        share = shareWith(share, leads[deal]);
      }
      if (!outcomes.has(largest)) outcomes.set(largest, new Outcome());
      outcomes.get(largest)!.add(chips, players, share);
    }
    return outcomes;
  }

  /** The player calls any raise, or gives the pot up. */
  private worthOf(outcome: Outcome, raise: number, behind: number): number {
    const pot = outcome.pots / outcome.deals + 2 * raise;
    const share = this.realized(outcome, (behind - raise) / pot);
    return outcome.deals * Math.max(0, share * pot - raise);
  }

  /** The share of the pot that a hand is worth with betting still to come, which may exceed 1. */
  private realized({ winnings, pots, deals, players }: Outcome, potsBehind: number): number {
    const { t } = this;
    const chance = winnings / pots;
    const position = seatsInHand(t).at(-1) === t.seat ? POSITION : -POSITION;
    const edge = chance - deals / players + position;
    return chance * (1 + LEVERAGE[this.inference.street] * Math.min(1, potsBehind) * edge);
  }
}

function replyOf({ seat, habits }: Opponent, hand: HandReader): Reply {
  const spot = hand.spotOf(seat);
  return { questions: hand.isDue(seat) ? habits.questionsAt(spot) : [], adds: spot.owed };
}

// Keeps a range for each opponent, and prices a check or call and a few sizes of bet against them.
// A bluff is whatever bet pays because the opponents fold, so it stops if they do not.

const DEALS = 600;
/** As shares of the pot. */
const SIZES = { beforeFlop: [0.5, 0.75, 1], afterFlop: [1 / 3, 2 / 3, 1, 1.5] };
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

export function think(situation: Situation<Table>): Move {
  const { t, moves, random, budget = DEALS } = situation;
  const prospects = new Prospects(situation, infer(situation), budget);
  const whim = (move: Move): number =>
    totalOf(t, moves, move) > t.vars.toMatch ? MIXING * potTotal(t) * (random.fraction() - 0.5) : 0;
  const candidates = movesToWeigh(situation);
  const worths = candidates.map((move) => worthOf(situation, prospects, move) + whim(move));
  return candidates[worths.indexOf(Math.max(...worths))];
}
