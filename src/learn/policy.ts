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
import { countTeams } from '../engine/table/teams';
import { MOST_FEATURES, Vocabulary } from './inputs';
import type { Inputs } from './inputs';
import { MoveFeatures } from './move-features';
import { HEAD_ROWS, Network } from './network';
import type { Score, Span, Workspace } from './network';
import { PositionFeatures } from './position-features';
import { Sight } from './sight';

/** All that training makes, and that a file of weights holds. */
export class Model {
  readonly vocabulary: Vocabulary;
  /** Scores each move. */
  readonly actor: Network;
  /** Between rounds, gives a seat's chance of winning the game, as log odds. */
  readonly outlook: Network;

  constructor(readonly space: Workspace) {
    this.vocabulary = new Vocabulary(space);
    this.actor = new Network(space, HEAD_ROWS + MOST_FEATURES);
    this.outlook = new Network(space, HEAD_ROWS + MOST_FEATURES);
  }
}

/** The usual sizes of a round's lead in points, and of its change in the chance of winning. */
export interface Scales {
  readonly lead: number;
  readonly chance: number;
}

/** Points are the steadier guide, and the chance of winning corrects them where they mislead. */
const SHARE_OF_CHANCE = 0.5;

/** What a round was worth, on a scale where rounds differ by about 1. */
export function rewardFor(lead: number, chance: number, scales: Scales): number {
  return lead / scales.lead + (SHARE_OF_CHANCE * chance) / scales.chance;
}

/** A position's moves, each with its score. */
export interface Weighing {
  readonly position: Span;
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
  private readonly proofs: Proofs;
  private readonly ofPosition: PositionFeatures;
  private readonly ofMove: MoveFeatures;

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
    return moves.slice(0, size);
  }

  weigh(actor: Network, moves: readonly Move[]): Weighing {
    const { inputs } = this;
    const start = inputs.next;
    this.sight.look();
    this.ofPosition.write();
    const position = { start, end: inputs.next };
    const sum = inputs.sum(actor, position);
    this.ofMove.start();
    const scores = moves.map((move) => {
      const own = inputs.next;
      this.ofMove.write(move);
      return inputs.score(actor, own, sum);
    });
    return { position, moves, scores };
  }

  /** A move that is not learnt from, and so leaves nothing in the workspace. */
  choose(actor: Network, temperature: number, random: Random): Move {
    const moves = this.candidates();
    if (moves.length === 1) return moves[0];
    const { next } = this.inputs;
    const { scores } = this.weigh(actor, moves);
    this.inputs.next = next;
    return moves[drawn(chancesOf(scores, temperature), random)];
  }

  /** Only between rounds. */
  outlookOf(seat: Seat, outlook: Network): Score {
    const start = this.inputs.next;
    this.ofPosition.writeStandings(seat);
    return this.inputs.score(outlook, start);
  }

  /** Once a round is over, the chance that a seat wins the game. It is 0 in a game without end. */
  chanceOf(seat: Seat, outlook: Network): number {
    const { world, inputs } = this;
    const winners = world.winners();
    if (winners !== undefined) return Number(winners.includes(seat));
    if (this.isEndless) return 0;
    const { next } = inputs;
    const { value } = this.outlookOf(seat, outlook);
    inputs.next = next;
    return logistic(value);
  }

  /** What the round has been worth to a seat, but for a constant. One that is cut short counts its points. */
  rewardOf(seat: Seat, outlook: Network, scales: Scales): number {
    const { table } = this;
    const chance = table.roundOver ? this.chanceOf(seat, outlook) : 1 / countTeams(table);
    return rewardFor(leadInPoints(table, seat), chance, scales);
  }

  playing(index: number, argument: number): void {
    const command = this.world.game.commands[index];
    this.recollection.note(command, argument);
    this.proofs.publish(command, argument, this.recollection);
  }

  said(): void {}
  disclosed(): void {}
  reshuffled(): void {}
}

export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** A low temperature leaves almost all of the chance with the best. */
export function chancesOf(scores: readonly Score[], temperature: number = 1): number[] {
  let [best, total] = [-Infinity, 0];
  for (const { value } of scores) if (value > best) best = value;
  const odds = scores.map(({ value }) => Math.exp((value - best) / temperature));
  for (const each of odds) total += each;
  return odds.map((each) => each / total);
}

/** Where the others can answer what they expect, the best move must not always be made. */
export function temperatureIn({ game, table }: Guess): number {
  const { simultaneous, windows } = game.definition;
  const isAmount = ({ argument }: CommandSpec): boolean =>
    argument.kind === 'number' && argument.max > 1000;
  const canBluff = simultaneous?.[table.phase] ?? windows ?? game.commands.find(isAmount);
  return canBluff ? 0.7 : 0.001;
}
