// What it is worth, in chips, to make one's bet up to some total: by a check, a call or a raise.

import { canRaise, potTotal, raiseTotal, seatsInHand } from '../../../authoring';
import type { Move, Seat, Situation, Thinker } from '../../../authoring';
import type { Seen, Table } from '../rules';
import { answerTo, bluffsAmong } from './habits';
import type { Price } from './habits';
import { infer } from './inference';
import type { Inference, Opponent } from './inference';
import {
  checkOrCall,
  checkOrFold,
  mostAgainst,
  mostFrom,
  potAfter,
  raiseTo,
  totalOf,
} from './normal';
import { sampleShowdowns } from './showdowns';
import type { Standings } from './showdowns';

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

export function prospectsOf(
  situation: Situation<Table>,
  inference: Inference,
  deals: number,
): Prospects {
  const ranges = inference.opponents.map(({ depths }) => depths);
  return new Prospects(
    situation.t,
    inference,
    sampleShowdowns(situation, ranges, inference.order, deals),
  );
}

class Prospects {
  constructor(
    private readonly t: Seen,
    private readonly inference: Inference,
    private readonly standings: readonly Standings[],
  ) {}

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
  const prospects = prospectsOf(situation, infer(situation), budget);
  const whim = (move: Move): number =>
    totalOf(t, moves, move) > t.vars.toMatch ? MIXING * potTotal(t) * (random.fraction() - 0.5) : 0;
  const candidates = movesToWeigh(situation);
  const worths = candidates.map((move) => worthOf(situation, prospects, move) + whim(move));
  return candidates[worths.indexOf(Math.max(...worths))];
}

export const hard: Thinker<Table> = { think };
