import type { CommandSpec } from '../../engine/define/command';
import { MAX_PARAMETERS } from '../../engine/define/packing';
import { argumentIn } from '../../engine/run/moves';
import type { Move } from '../../engine/run/moves';
import type { Table } from '../../engine/run/table';
import type { Candidates } from '../candidates';
import { ArgumentFeatures } from './argument-features';
import { MAX_FEATURES } from './features';
import type { Parts } from './features';
import { PositionFeatures } from './position-features';
import { Weights } from './weights';
import type { Surprise } from './weights';

/** Each command has its own weights: for the position, and for each argument. */
const WEIGHTS_PER_COMMAND = MAX_FEATURES * (1 + MAX_PARAMETERS);

/** A quick way to play: each move is the likelier for the features that have paid in practice. */
export class Habits {
  readonly weights: Weights;
  private readonly position: PositionFeatures;
  private readonly ofArguments: ArgumentFeatures;
  private readonly chances: number[] = [];

  constructor(
    private readonly commands: readonly CommandSpec[],
    parts: Parts,
  ) {
    this.weights = new Weights(commands.length * WEIGHTS_PER_COMMAND);
    this.position = new PositionFeatures(parts);
    this.ofArguments = new ArgumentFeatures(parts, this.position);
  }

  /** Makes the candidates' weights the chances of playing them. A share, `doubt`, stays as it was. */
  weigh(candidates: Candidates, t: Table, doubt: number): Candidates {
    const { moves, weights, size } = candidates;
    if (size === 1) return candidates;
    if (this.needsPosition(candidates)) this.position.measure(t);
    this.ofArguments.readVariables(t);
    const { chances } = this;
    let total = 0;
    for (let start = 0, end; start < size; start = end) {
      end = endOfCommand(candidates, start);
      const share = end - start < size ? odds(this.scoreCommand(moves[start] >> 24)) : 1;
      let sum = 0;
      for (let i = start; i < end; i++) {
        sum += chances[i] =
          end - start > 1 ? weights[i] * odds(this.scoreArguments(moves[i], t)) : 1;
      }
      for (let i = start; i < end; i++) chances[i] *= share / sum;
      total += share;
    }
    const even = doubt / candidates.weightOf(0, size);
    for (let i = 0; i < size; i++)
      weights[i] = even * weights[i] + ((1 - doubt) * chances[i]) / total;
    return candidates;
  }

  /** The candidates have just been weighed, and the one at `chosen` is about to be played. */
  surpriseAt(chosen: number, candidates: Candidates, t: Table): Surprise {
    const { moves, weights, size } = candidates;
    for (let start = 0, end; start < size; start = end) {
      end = endOfCommand(candidates, start);
      const isChosen = chosen >= start && chosen < end;
      const chance = candidates.weightOf(start, end);
      if (end - start < size) this.addSurpriseOfCommand(moves[start] >> 24, +isChosen - chance);
      for (let i = start; isChosen && end - start > 1 && i < end; i++) {
        this.addSurpriseOfArguments(moves[i], t, +(i === chosen) - weights[i] / chance);
      }
    }
    if (size > 1 && this.needsPosition(candidates)) this.position.getUsedTo(t.phase);
    return this.weights.takeSurprise();
  }

  private addSurpriseOfArguments(move: Move, t: Table, unexpected: number): void {
    const { indexes, values, size } = this.measureArguments(move, t);
    for (let n = 0; n < size; n++) this.weights.addSurprise(indexes[n], values[n] * unexpected);
  }

  private addSurpriseOfCommand(command: number, unexpected: number): void {
    const { values, size } = this.position;
    const first = command * WEIGHTS_PER_COMMAND;
    for (let n = 0; n < size; n++) this.weights.addSurprise(first + n, values[n] * unexpected);
  }

  private scoreCommand(command: number): number {
    const { values, size } = this.position;
    const first = command * WEIGHTS_PER_COMMAND;
    let score = 0;
    for (let n = 0; n < size; n++) score += this.weights.values[first + n] * values[n];
    return score;
  }

  private scoreArguments(move: Move, t: Table): number {
    const { indexes, values, size } = this.measureArguments(move, t);
    let score = 0;
    for (let n = 0; n < size; n++) score += this.weights.values[indexes[n]] * values[n];
    return score;
  }

  private measureArguments(move: Move, t: Table): ArgumentFeatures {
    const features = this.ofArguments;
    const { index, argument, packing } = this.commands[move >> 24];
    const first = index * WEIGHTS_PER_COMMAND + MAX_FEATURES;
    features.size = 0;
    if (packing !== undefined) {
      const values = packing.valuesOf(argumentIn(move), t);
      packing.parameters.forEach((each, i) => {
        features.measure(t, each.argument, values[i], first + i * MAX_FEATURES);
      });
    } else if (argument.kind !== 'none') features.measure(t, argument, argumentIn(move), first);
    return features;
  }

  /** Choosing only among cards, as most turns do, does not. */
  private needsPosition(candidates: Candidates): boolean {
    const { argument } = this.commands[candidates.moves[0] >> 24];
    return argument.kind !== 'card' || hasSeveralCommands(candidates);
  }
}

function hasSeveralCommands({ moves, size }: Candidates): boolean {
  return moves[0] >> 24 !== moves[size - 1] >> 24;
}

function endOfCommand({ moves, size }: Candidates, start: number): number {
  let end = start + 1;
  while (end < size && moves[end] >> 24 === moves[start] >> 24) end++;
  return end;
}

/** Bounded, so that no sum of them overflows or vanishes. */
function odds(score: number): number {
  return Math.exp(Math.max(-100, Math.min(100, score)));
}
