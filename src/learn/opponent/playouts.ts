import type { Decision } from '../../bots/decision';
import { unlessRejected } from '../../bots/guess';
import type { Guess } from '../../bots/guess';
import { meanOf } from '../../bots/statistics';
import type { Seat } from '../../cards/card';
import type { Random } from '../../cards/random';
import type { Move } from '../../engine/define/strategy';
import { deciderOf } from '../../engine/table/table';
import type { LoadedModel } from './loaded-model';
import { pointsFor } from '../model';
import type { Scales } from '../model';
import { temperatureIn } from '../policy';
import type { PolicyTable } from '../policy';

// In a long playout, luck soon swamps what a move did. So each of the seat's later turns may settle a
// share of the result by the critic's estimate, until little is left to settle.
const SETTLED_EACH_TURN = 0.15;
const LITTLE_LEFT = 0.2;

/** Dealing a guess and copying it, in units of work. */
const GUESSING = 15;

/** What a few playouts were like. The numbers are means. */
interface Probe {
  readonly work: number;
  readonly moves: number;
  /** How often the seat had another choice in the present phase. */
  readonly repeats: number;
  readonly endsGame: boolean;
  /** How often the seat lost the game. */
  readonly defeats: number;
}

/** Plays one decision's guesses out by the policy, and says what each was worth to the deciding seat. */
export class Playouts {
  usesCritic = false;
  scales: Scales;
  private readonly temperature: number;
  /** Of this playout's result: the part that has been settled, and the share that has not. */
  private settled = 0;
  private unsettled = 1;
  private repeats = 0;

  constructor(
    private readonly decision: Decision,
    private readonly model: LoadedModel,
    private readonly present: PolicyTable,
  ) {
    this.scales = model.scales;
    this.temperature = temperatureIn(present.world);
  }

  /** A guess has been copied to this table. */
  start(world: Guess): void {
    this.model.tableOf(world).recollection.copyFrom(this.present.recollection);
    [this.settled, this.unsettled] = [0, 1];
  }

  /** Returns how many moves it made. `luck` has a generator for each seat. */
  play(world: Guess, most: number, luck: readonly Random[] = []): number {
    const [table, { seat, random }] = [this.model.tableOf(world), this.decision];
    let made = 0;
    for (; made < most && !world.table.roundOver; made++) {
      const [mover, moves] = [deciderOf(world.table), table.candidates()];
      if (mover === seat && moves.length > 1) this.comeToChoice(table);
      if (this.unsettled === 0) break;
      world.play(table.choose(this.model.actor, this.temperature, luck[mover] ?? random, moves));
    }
    return made;
  }

  decide(world: Guess, random: Random): Move {
    return this.model.tableOf(world).choose(this.model.actor, this.temperature, random);
  }

  result(world: Guess): number {
    return this.settled + this.unsettled * this.rewardAt(this.model.tableOf(world));
  }

  /** What the critic adds to the points on the table. If the round is over, that only takes out luck. */
  pointsByCritic(world: Guess): number {
    const added = this.result(world) - this.rewardAt(this.model.tableOf(world));
    return pointsFor(added, this.model.scales);
  }

  /** Plays out each of these moves once, for at most so many more. */
  probe(moves: readonly Move[], most: number): Probe {
    const table = this.model.tableOf(this.decision.imagine());
    const before = table.work;
    const endings: (readonly Seat[])[] = [];
    const lengthAfter = (move: Move): number => {
      const world = this.decision.imagine();
      this.start(world);
      world.play(move);
      const length = 1 + this.play(world, most);
      const winners = world.table.roundOver ? world.winners() : undefined;
      if (winners !== undefined) endings.push(winners);
      return length;
    };
    this.repeats = 0;
    const lengths = moves.map((move) => unlessRejected(() => lengthAfter(move)) ?? 1);
    const work = GUESSING + (table.work - before) / moves.length;
    const lost = endings.filter((winners) => !winners.includes(this.decision.seat));
    const [repeats, defeats] = [this.repeats / moves.length, lost.length / moves.length];
    return { work, moves: meanOf(lengths), repeats, endsGame: endings.length > 0, defeats };
  }

  private comeToChoice(table: PolicyTable): void {
    if (table.table.phase === this.present.table.phase) this.repeats++;
    if (!this.usesCritic) return;
    const share = this.unsettled * (this.unsettled > LITTLE_LEFT ? SETTLED_EACH_TURN : 1);
    this.settled += share * (this.rewardAt(table) + table.prospects(this.model.actor));
    this.unsettled -= share;
  }

  private rewardAt(table: PolicyTable): number {
    return table.rewardOf(this.decision.seat, this.model.outlook, this.scales);
  }
}
