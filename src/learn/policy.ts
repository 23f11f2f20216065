import type { Guess } from '../bots/guess';
import { leadInPoints } from '../bots/guide';
import type { Seat } from '../cards/card';
import { drawn } from '../cards/random';
import type { Random } from '../cards/random';
import type { CommandSpec } from '../engine/define/command-spec';
import type { Move } from '../engine/define/strategy';
import { Proofs } from '../engine/knowledge/proofs';
import { Recollection } from '../engine/knowledge/recollection';
import { storedValues } from '../engine/table/options';
import type { Table, Witness } from '../engine/table/table';
import { copyList } from '../engine/table/variables';
import { QUICKLY, withBestSets } from './best-sets';
import type { Care } from './best-sets';
import type { Inputs } from './inputs';
import { logistic, rewardFor } from './model';
import type { Scales } from './model';
import { MoveFeatures } from './features/move';
import { SECOND_HEAD } from './network';
import type { Network, Score, Sum } from './network';
import { PositionFeatures } from './features/position';
import { SecretFeatures } from './features/secrets';
import { Sight } from './features/sight';

const MOST_MOVES_WEIGHED = 400;
/** A choice of sets is never thinned to fewer than this. */
const FEW_MOVES = 32;

/** What each thing costs. A unit is a little under a microsecond. */
const WORK = { position: 4, move: 1, trial: 2.5, measure: 0.5, play: 1 };
/** All of it takes about twice as long with two packs on the table. */
const CARDS_IN_A_PACK = 52;

/** A position's moves, each with its score. */
export interface Weighing {
  readonly position: Sum;
  readonly moves: readonly Move[];
  readonly scores: readonly Score[];
}

/** A scratch table that recalls its round, and puts its positions to a network. */
export class PolicyTable implements Witness {
  readonly onPause = undefined;
  readonly table: Table;
  readonly recollection: Recollection;
  readonly sight: Sight;
  readonly isEndless: boolean;
  private workDone = 0;
  private readonly proofs: Proofs;
  private readonly ofPosition: PositionFeatures;
  private readonly ofMove: MoveFeatures;
  private readonly ofSecrets: SecretFeatures;

  constructor(
    readonly world: Guess,
    private readonly inputs: Inputs,
  ) {
    const { game, table } = world;
    this.table = table;
    this.isEndless = game.isEndless(storedValues(table.options));
    this.recollection = new Recollection(game, table);
    this.proofs = new Proofs(table);
    this.sight = new Sight(world, this.recollection);
    this.ofPosition = new PositionFeatures(this.sight, inputs);
    this.ofMove = new MoveFeatures(this.sight, inputs);
    this.ofSecrets = new SecretFeatures(this.sight, inputs);
    table.witness = this;
    for (const pile of table.piles) pile.listener = this.recollection;
  }

  copyFrom(other: PolicyTable): void {
    this.world.copyFrom(other.world);
    this.recollection.copyFrom(other.recollection);
  }

  /** The moves worth weighing. */
  candidates(): Move[] {
    const { moves, size } = this.world.candidates();
    return fewEnough(moves.slice(0, size));
  }

  /** A count that stands for the time that it has taken, and is the same on every machine. */
  get work(): number {
    const packs = Math.max(1, Math.floor(this.table.deck.setup.capacity / CARDS_IN_A_PACK));
    return packs * this.workDone;
  }

  /** What the seat to act knows of the position. */
  look(actor: Network): Sum {
    const { inputs } = this;
    const start = inputs.next;
    this.workDone += WORK.position + WORK.measure * this.sight.measures.length;
    this.sight.look();
    this.ofPosition.write();
    inputs.findRows(start);
    return inputs.sum(actor, start);
  }

  weigh(actor: Network, moves: readonly Move[]): Weighing {
    const { inputs, ofMove } = this;
    const position = this.look(actor);
    const scores: Score[] = [];
    ofMove.start();
    for (const move of moves) {
      const start = inputs.next;
      const isTried = ofMove.write(move);
      this.workDone += isTried ? WORK.trial + WORK.measure * this.sight.measures.length : WORK.move;
      inputs.findRows(start);
      scores.push(inputs.score(actor, start, position));
    }
    return { position, moves, scores };
  }

  /** The critic's estimate of what the round will still bring the seat that has just looked. */
  estimate(actor: Network, position: Sum): Score {
    const { inputs } = this;
    const start = inputs.next;
    this.ofSecrets.write();
    inputs.findRows(start);
    return inputs.score(actor, start, position, SECOND_HEAD);
  }

  // The next five are not learnt from, and so leave nothing in the workspace.

  /** Where some candidates stand for a great many sets of cards, the best that the actor can find. */
  refined(actor: Network, moves: readonly Move[], care: Care = QUICKLY): readonly Move[] {
    if (moves.length < FEW_MOVES) return moves;
    return withBestSets(moves, this.world.legal(), (some) => this.scoresOf(actor, some), care);
  }

  scoresOf(actor: Network, moves: readonly Move[]): readonly Score[] {
    const { next } = this.inputs;
    const { scores } = this.weigh(actor, moves);
    this.inputs.next = next;
    return scores;
  }

  chancesOf(actor: Network, moves: readonly Move[], temperature: number): number[] {
    return moves.length === 1 ? [1] : chancesOf(this.scoresOf(actor, moves), temperature);
  }

  choose(actor: Network, temperature: number, random: Random, among = this.candidates()): Move {
    const moves = this.refined(actor, among);
    if (moves.length === 1) return moves[0];
    if (temperature === 0) return moves[bestOf(this.scoresOf(actor, moves))];
    return moves[drawn(this.chancesOf(actor, moves, temperature), random)];
  }

  /** What the critic expects the rest of the round to bring the seat to act. */
  prospects(actor: Network): number {
    const { next } = this.inputs;
    const { value } = this.estimate(actor, this.look(actor));
    this.inputs.next = next;
    return value;
  }

  /** Only between rounds. */
  outlookOf(seat: Seat, outlook: Network): Score {
    const start = this.inputs.next;
    this.ofPosition.writeStandings(seat, { isExact: true });
    this.inputs.findRows(start);
    return this.inputs.score(outlook, start);
  }

  /** Once a round is over, the chance that a seat wins the game. */
  chanceOf(seat: Seat, outlook: Network): number {
    const winners = this.world.winners();
    return winners === undefined ? this.chanceBy(outlook, seat) : Number(winners.includes(seat));
  }

  /** During a round, that chance by the scores as they were at the deal. The critic starts from it. */
  chanceAtDeal(seat: Seat, outlook: Network): number {
    const { scores, points } = this.table;
    const now = [...scores];
    points.forEach((gain, each) => (scores[each] -= gain));
    const chance = this.chanceBy(outlook, seat);
    copyList(now, scores);
    return chance;
  }

  /** It is 0 in a game without end. */
  private chanceBy(outlook: Network, seat: Seat): number {
    const { inputs } = this;
    if (this.isEndless) return 0;
    const { next } = inputs;
    const { value } = this.outlookOf(seat, outlook);
    inputs.next = next;
    return logistic(value);
  }

  /** A seat's lead in points, with what the game says that its lasting counts will bring. */
  leadOf(seat: Seat): number {
    const { table } = this;
    const carried = this.world.game.definition.strategy?.review?.carriedOver?.(table, seat);
    return leadInPoints(table, seat) + (carried ?? 0);
  }

  /** What the round has been worth to a seat, but for a constant. One that is cut short counts its points. */
  rewardOf(seat: Seat, outlook: Network, scales: Scales): number {
    const { table } = this;
    const chance = table.roundOver
      ? this.chanceOf(seat, outlook)
      : this.chanceAtDeal(seat, outlook);
    return rewardFor(this.leadOf(seat), chance, scales);
  }

  playing(index: number, argument: number): void {
    const command = this.world.game.commands[index];
    this.workDone += WORK.play;
    this.recollection.note(command, argument);
    this.proofs.publish(command, argument, this.recollection);
  }

  said(): void {}
  disclosed(): void {}
  reshuffled(): void {}
}

/** Of more moves than the workspace has room for, some that are evenly spread. */
export function fewEnough(moves: Move[]): Move[] {
  const every = Math.ceil(moves.length / MOST_MOVES_WEIGHED);
  return every > 1 ? moves.filter((_, i) => i % every === 0) : moves;
}

/** A low temperature leaves almost all of the chance with the best. */
export function chancesOf(
  scores: readonly Pick<Score, 'value'>[],
  temperature: number = 1,
): number[] {
  const best = scores[bestOf(scores)].value;
  const chances: number[] = [];
  let total = 0;
  for (let i = 0; i < scores.length; i++)
    total += chances[i] = Math.exp((scores[i].value - best) / temperature);
  for (let i = 0; i < scores.length; i++) chances[i] /= total;
  return chances;
}

export function bestOf(scores: readonly Pick<Score, 'value'>[]): number {
  let best = 0;
  for (let i = 1; i < scores.length; i++) if (scores[i].value > scores[best].value) best = i;
  return best;
}

/** Where the others can answer what they expect, the best move must not always be made. */
export function temperatureIn({ game, table }: Guess): number {
  const { simultaneous, windows } = game.definition;
  const isAmount = ({ argument }: CommandSpec): boolean =>
    argument.kind === 'number' && argument.max > 1000;
  // In a game of tricks, an amount is a bid and no bet.
  const hasBets = (): boolean =>
    game.commands.some(isAmount) && !game.commands.some(({ declared }) => declared.ranking);
  const canBluff = simultaneous?.[table.phase] ?? windows ?? hasBets();
  return canBluff ? 0.7 : 0;
}
