import type { Seat } from '../../cards/card';
import type { Random } from '../../cards/random';
import type { Move, Situation, Thinker } from '../../engine/define/strategy';
import { keyOfCards, keyOfPosition } from '../../engine/knowledge/recent-play';
import { deciderOf } from '../../engine/table/table';
import type { Table } from '../../engine/table/table';
import type { Candidates } from '../candidates';
import type { Decision } from '../decision';
import { unlessRejected } from '../guess';
import type { Guess } from '../guess';
import { Effort, Guide } from '../guide';
import type { Plan, SearchOptions, Standings, Trial } from '../guide';
import type { DealLikelihood } from '../likely-deals';
import { bestMoveBy } from '../search';
import { deviationOf, meanOf, medianOf } from '../statistics';
import { TreeSearch } from '../tree-search';
import { HabitLikelihood } from './likelihood';
import { experienceOf } from './practice';
import type { Experience } from './practice';
import { Tendencies } from './tendencies';

/** The opponent that every game gets: a search, guided by what it has learned in practice. */
export function freeOpponent(options: SearchOptions<Table>): Thinker<Table> {
  const think = (situation: Situation<Table>): Move => {
    const { moves, random } = situation;
    const move = unlessRejected(() => search(situation as Decision, options));
    // An `allow` that reads hidden cards offers other moves on each guess.
    return move !== undefined && moves.isLegal(move) ? move : moves.pick(random);
  };
  return { think };
}

function search(decision: Decision, options: SearchOptions<Table>): Move {
  const guide = new PractisedGuide(decision, options);
  const facesHiddenHand = decision.t.hands.some((hand) => !hand.visible && hand.size > 0);
  // A tree would play hidden hands blind, and spoil a good move's average with bad ones after it.
  return facesHiddenHand ? bestMoveBy(guide) : new TreeSearch(decision, guide).bestMove();
}

/** The share of the weight that ignores habit: in head starts, in the tree and in playouts. */
const DOUBT_IN_HEAD_STARTS = 0.2;
const DOUBT_IN_TREE = 0.7;
const DOUBT_IN_PLAYOUT = 0.01;
/**
 * In long rounds, the forecast takes over at the seat's first turn after one to two times this many
 * moves. It varies, so that no move gains by where in a turn the playouts happen to stop.
 */
const HORIZON = 8;
/** The fewest playouts of the budget for each move tried. Those that habit likes least are left out. */
const PLAYOUTS_PER_MOVE = 25;
const FEWEST_MOVES = 4;
/** A gain too small to spend playouts on, in standard deviations of the results. */
const NEGLIGIBLE = 0.06;
/** A rare disaster takes long to show, so the first guesses count as so many deviations less sure. */
const EARLY_DOUBT = 8;
/** The share of a move's own deviation that counts against it: a big stake magnifies a wrong guess. */
const WARINESS = 0.2;

/** Guides either search by habits, a forecast, and deals that explain how the others have played. */
export class PractisedGuide extends Guide {
  private readonly experience: Experience;
  private readonly tendencies: Tendencies;
  private readonly worthMaking: ReadonlySet<Move>;
  private readonly seat: Seat;
  private readonly stopsEarly: boolean;
  /** By seat, the worth of what it has brought into this round. */
  private readonly carried: readonly number[];
  /** How good this pass's deal looked to begin with, which is no credit to the moves made in it. */
  private luck = 0;

  constructor(decision: Decision, options: SearchOptions<Table>) {
    super(decision, options);
    this.seat = decision.seat;
    const world = decision.imagine();
    this.experience = experienceOf(world, decision.budget ?? options.budget);
    const { carryover, usualChoices, trustsForecast } = this.experience;
    this.stopsEarly = trustsForecast && !options.evaluate && !options.policy;
    this.carried = world.table.hands.map(({ seat }) => carryover.worthTo(world.table, seat));
    this.tendencies = new Tendencies(usualChoices, world.game.commands, decision);
    this.worthMaking = movesWorthMaking(decision);
  }

  override guess(): Guess {
    const world = super.guess();
    if (!this.options.evaluate)
      this.luck = this.experience.forecast.gainFor(world.table, this.seat);
    return world;
  }

  /** Looking for sets of cards takes most of a move's time, so where it is frequent there are fewer playouts. */
  override effort(): Effort {
    return new Effort(Math.ceil(super.effort().left / Math.max(1, this.experience.searchesInMove)));
  }

  override candidates(world: Guess, doubt: number = DOUBT_IN_TREE): Candidates {
    return this.experience.habits.weigh(world.candidates(), world.table, doubt);
  }

  override firstCandidates(world: Guess, doubt: number = DOUBT_IN_TREE): Candidates {
    const candidates = world.candidates();
    candidates.keep((move) => this.worthMaking.has(move));
    return this.experience.habits.weigh(candidates, world.table, doubt);
  }

  /** Head starts are in standard deviations. In a move of several cards, each is tried as the last. */
  override plans(): Plan<Table>[] {
    const { decision } = this;
    const world = decision.imagine();
    const candidates = this.firstCandidates(world, DOUBT_IN_HEAD_STARTS);
    const plans = headStartsOf(candidates, world).map((headStart, i) => {
      const move = candidates.moves[i];
      const { endsWith } = world.game.commands[move >> 24].declared;
      return { move, headStart, rest: endsWith === undefined ? [] : [decision.moves.of(endsWith)] };
    });
    const most = Math.max(FEWEST_MOVES, this.effort().left / PLAYOUTS_PER_MOVE);
    return plans.sort((a, b) => b.headStart - a.headStart).slice(0, most);
  }

  override standings(field: readonly Trial[]): Standings {
    // The median, or one move that stakes everything would make all other gains look negligible.
    const spread = medianOf(field.map(({ results }) => deviationOf(results)));
    const meritOf = ({ plan, results }: Trial): number =>
      meanOf(results) + spread * (plan.headStart ?? 0) - WARINESS * deviationOf(results);
    return { meritOf, tolerance: spread * (NEGLIGIBLE - EARLY_DOUBT / field[0].results.length) };
  }

  override decide(world: Guess, random: Random): Move {
    if (this.options.policy !== undefined) return super.decide(world, random);
    const { table: t } = world;
    const candidates = world.candidates();
    this.experience.habits.weigh(candidates, t, DOUBT_IN_PLAYOUT, this.tendencies.of(t.turn));
    return candidates.moves[candidates.draw(random)];
  }

  override result(world: Guess, seat: Seat, made: number): number {
    return super.result(world, seat, made) - (seat === this.seat ? this.luck : 0);
  }

  override forecast({ table }: Guess, seat: Seat): number {
    return table.roundOver ? 0 : this.experience.forecast.gainFor(table, seat);
  }

  protected override prospects(world: Guess, seat: Seat): number {
    const prospects = super.prospects(world, seat);
    if (!world.table.roundOver) return prospects;
    return prospects + this.experience.carryover.worthTo(world.table, seat) - this.carried[seat];
  }

  protected override horizon(random: Random): number {
    return this.stopsEarly ? HORIZON + random.below(HORIZON) : Infinity;
  }

  protected override likelihood(): DealLikelihood | undefined {
    const likelihood = new HabitLikelihood(this.decision, this.experience.habits, this.tendencies);
    return likelihood.hasMovesToExplain ? likelihood : undefined;
  }
}

// Playouts assume that the others share the opponent's habits, so a gain may rest on nothing more.
// A move must therefore beat the habitual one by a margin, which is widest where it bets on how
// the others bluff. All are in standard deviations of the playouts' results.

/** For a move that habit likes e times as much as another. */
const TRUST = 0.03;
/** Likewise, for a secret move that others may challenge, and so may be a bluff. */
const TRUST_WITH_SECRETS = 0.45;
/** For letting a chance to answer out of turn go, since most players bluff less than it would. */
const RETICENCE = 1.1;

/** For candidates that habit has weighed. */
function headStartsOf(candidates: Candidates, { game, table }: Guess): number[] {
  const moves = candidates.moves.slice(0, candidates.size);
  const commands = moves.map((move) => game.commands[move >> 24]);
  const { windows } = game.definition;
  const mayBluff = windows !== undefined && commands.some(({ declared }) => declared.secret);
  const trust = mayBluff ? TRUST_WITH_SECRETS : TRUST;
  const letsGo = windows?.[table.phase];
  return commands.map(
    ({ name }, i) => trust * Math.log(candidates.weights[i]) + (name === letsGo ? RETICENCE : 0),
  );
}

/** Giving up is worse than a second visit to a position, and better than a third. */
const CONCESSION = 1.5;
/** A move counts as giving up only if it loses on this many guesses running. */
const GUESSES = 8;

/**
 * The moves that lead to the least visited positions. So a seat that keeps its turn cannot go round
 * in circles, and concedes only when it has tried everything else twice.
 */
export function movesWorthMaking(decision: Decision): Set<Move> {
  const { moves, size } = decision.imagine().candidates();
  const all = moves.slice(0, size);
  const costs = all.map((move) => unlessRejected(() => costOf(move, decision)) ?? 0);
  const least = Math.min(...costs);
  return new Set(all.filter((_, i) => costs[i] === least));
}

function costOf(move: Move, decision: Decision, guesses: number = GUESSES): number {
  const { seat } = decision;
  const world = decision.imagine();
  const { table } = world;
  const cards = keyOfCards(table, seat);
  world.play(move);
  if (table.roundOver) {
    const concedes = keyOfCards(table, seat) === cards && world.winners()?.includes(seat) === false;
    if (!concedes) return 0;
    return guesses > 1 ? costOf(move, decision, guesses - 1) : CONCESSION;
  }
  const key = keyOfPosition(table, seat, cards);
  return deciderOf(table) === seat ? decision.visited.filter((each) => each === key).length : 0;
}
