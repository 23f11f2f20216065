import type { Seat } from '../../cards/card';
import type { Random } from '../../cards/random';
import type { Move } from '../../engine/run/moves';
import type { Table } from '../../engine/run/table';
import type { Candidates } from '../candidates';
import type { Decision } from '../decision';
import type { Guess } from '../guess';
import { Guide } from '../guide';
import { standing } from '../playout';
import type { SearchOptions } from '../playout';
import { LikelyDeals } from './likely-deals';
import { experienceOf } from './practice';
import type { Experience } from './practice';
import { movesWorthMaking } from './progress';
import { Tendencies } from './tendencies';

/** The share of the weight that ignores habit, in the tree and in playouts. */
const DOUBT_IN_TREE = 0.7;
const DOUBT_IN_PLAYOUT = 0.01;
/**
 * In long rounds, the forecast takes over at the seat's first turn after one to two times this many
 * moves. It varies, so that no move gains by where in a turn the playouts happen to stop.
 */
const HORIZON = 8;

/** Guides either search by habits, a forecast, and deals that explain how the others have played. */
export class PractisedGuide extends Guide {
  private readonly experience: Experience;
  private readonly tendencies: Tendencies;
  private readonly deals: LikelyDeals;
  private readonly worthMaking: ReadonlySet<Move>;
  private readonly seat: Seat;
  private readonly horizon: number;
  /** By seat, the worth of what it has brought into this round. */
  private readonly carried: readonly number[];
  /** How good this pass's deal looked to begin with, which is no credit to the moves made in it. */
  private luck = 0;

  constructor(decision: Decision, options: SearchOptions<Table>) {
    super(decision, options);
    this.seat = decision.t.seat;
    const world = decision.imagine();
    this.experience = experienceOf(world, decision.budget ?? options.budget);
    const { habits, carryover, usualChoices, trustsForecast } = this.experience;
    this.horizon = trustsForecast && !options.evaluate && !options.policy ? HORIZON : Infinity;
    this.carried = world.table.hands.map(({ seat }) => carryover.worthTo(world.table, seat));
    this.tendencies = new Tendencies(usualChoices, world.game.commands, decision);
    this.deals = new LikelyDeals(decision, habits, this.tendencies);
    this.worthMaking = movesWorthMaking(decision);
  }

  override guess(): Guess {
    const world = this.deals.next();
    if (!this.options.evaluate)
      this.luck = this.experience.forecast.gainFor(world.table, this.seat);
    return world;
  }

  override candidates(world: Guess, doubt: number = DOUBT_IN_TREE): Candidates {
    return this.experience.habits.weigh(world.candidates(), world.table, doubt);
  }

  override firstCandidates(world: Guess, doubt: number = DOUBT_IN_TREE): Candidates {
    const candidates = world.candidates();
    candidates.keep((move) => this.worthMaking.has(move));
    return this.experience.habits.weigh(candidates, world.table, doubt);
  }

  /** `luck` has a generator for each seat. */
  override playOut(world: Guess, before: number, luck: readonly Random[] = []): number {
    const { table } = world;
    const randomFor = (seat: Seat): Random => luck[seat] ?? this.situation.random;
    const horizon = this.horizon + randomFor(this.seat).below(HORIZON);
    let [made, last] = [before, this.seat];
    for (; made < this.depth && !table.roundOver; made++) {
      const isNewTurn = table.turn === this.seat && (last !== this.seat || table.seats === 1);
      if (isNewTurn && made >= horizon) break;
      last = table.turn;
      world.play(this.decide(world, randomFor(last)));
    }
    return made - before;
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

  protected override prospects(world: Guess, seat: Seat): number {
    const { table } = world;
    const { carryover, forecast } = this.experience;
    if (!table.roundOver) return standing(world, seat) + forecast.gainFor(table, seat);
    return standing(world, seat) + carryover.worthTo(table, seat) - this.carried[seat];
  }
}
