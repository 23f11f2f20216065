import sumBy from 'lodash/sumBy';
import { parametersOf, sourcesOf } from '../../engine/define/command-spec';
import type { CommandSpec, SetPacking } from '../../engine/define/command-spec';
import type { Move } from '../../engine/define/strategy';
import { argumentIn } from '../../engine/run/moves';
import type { Table } from '../../engine/table/table';
import type { Candidates } from '../candidates';
import { ArgumentFeatures, MAX_FEATURES, PositionFeatures, isAmount } from './features';
import type { Parts } from './features';
import { Weights } from './regression';
import type { Surprise } from './regression';
import type { ByCommand } from './tendencies';

/** A quick way to play: each move is the likelier for the features that have paid in practice. */
export class Habits {
  /** By command: the weights for choosing it, and for choosing its arguments. */
  private readonly forCommand: readonly Weights[];
  private readonly forArguments: readonly Weights[];
  private readonly takesAmount: readonly boolean[];
  private readonly position: PositionFeatures;
  private readonly ofArguments: ArgumentFeatures;
  private readonly chances: number[] = [];

  constructor(
    private readonly commands: readonly CommandSpec[],
    parts: Parts,
  ) {
    this.forCommand = commands.map(() => new Weights(MAX_FEATURES));
    this.forArguments = commands.map(
      (each) => new Weights(MAX_FEATURES * parametersOf(each).length),
    );
    this.takesAmount = commands.map((each) =>
      parametersOf(each).some(({ argument }) => isAmount(argument)),
    );
    this.position = new PositionFeatures(parts);
    this.ofArguments = new ArgumentFeatures(parts, this.position);
  }

  /**
   * Makes the candidates' weights the chances of playing them. A share, `doubt`, stays as it was.
   * A `tendency` multiplies the odds of each command.
   */
  weigh(candidates: Candidates, t: Table, doubt: number, tendency?: ByCommand): Candidates {
    const { moves, weights, size } = candidates;
    if (size === 1) return candidates;
    if (this.needsPosition(candidates)) this.position.measure(t);
    this.ofArguments.readVariables(t);
    const { chances } = this;
    let total = 0;
    for (let start = 0, end; start < size; start = end) {
      end = endOfCommand(candidates, start);
      const share = end - start < size ? this.oddsOfCommand(moves[start] >> 24, tendency) : 1;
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

  /** The candidates have just been weighed. This is without doubt, and does not sum to 1. */
  oddsOfCommands({ moves, size }: Candidates): ByCommand {
    const sums = this.commands.map(() => 0);
    for (let i = 0; i < size; i++) sums[moves[i] >> 24] += size > 1 ? this.chances[i] : 1;
    return sums;
  }

  /** The candidates have just been weighed, and the one at `chosen` is about to be played. */
  surprisesAt(chosen: number, candidates: Candidates, t: Table): Surprise[] {
    const { moves, size } = candidates;
    const surprises: Surprise[] = [];
    for (let start = 0, end; start < size; start = end) {
      end = endOfCommand(candidates, start);
      const isChosen = chosen >= start && chosen < end;
      const unexpected = +isChosen - candidates.weightOf(start, end);
      if (end - start < size)
        surprises.push(this.surpriseOfCommand(moves[start] >> 24, unexpected));
      if (isChosen && end - start > 1) {
        surprises.push(this.surpriseOfArguments(chosen, candidates, start, t));
      }
    }
    if (size > 1 && this.needsPosition(candidates)) this.position.getUsedTo(t.phase);
    return surprises;
  }

  /** Brings what has been learned into the habits. */
  fit(): void {
    for (const weights of [...this.forCommand, ...this.forArguments]) weights.fit();
  }

  private surpriseOfCommand(command: number, unexpected: number): Surprise {
    const { values, size } = this.position;
    const weights = this.forCommand[command];
    for (let n = 0; n < size; n++) weights.addSurprise(n, values[n] * unexpected);
    return weights.takeSurprise();
  }

  private surpriseOfArguments(chosen: number, all: Candidates, start: number, t: Table): Surprise {
    const weights = this.forArguments[all.moves[start] >> 24];
    const end = endOfCommand(all, start);
    const chance = all.weightOf(start, end);
    for (let i = start; i < end; i++) {
      const unexpected = +(i === chosen) - all.weights[i] / chance;
      const { indexes, values, size } = this.measureArguments(all.moves[i], t);
      for (let n = 0; n < size; n++) weights.addSurprise(indexes[n], values[n] * unexpected);
    }
    return weights.takeSurprise();
  }

  private oddsOfCommand(command: number, tendency: ByCommand | undefined): number {
    const { values, size } = this.position;
    const { values: weights } = this.forCommand[command];
    let score = 0;
    for (let n = 0; n < size; n++) score += weights[n] * values[n];
    return odds(score) * (tendency?.[command] ?? 1);
  }

  private scoreArguments(move: Move, t: Table): number {
    const { indexes, values, size } = this.measureArguments(move, t);
    const { values: weights } = this.forArguments[move >> 24];
    let score = 0;
    for (let n = 0; n < size; n++) score += weights[indexes[n]] * values[n];
    return score;
  }

  private measureArguments(move: Move, t: Table): ArgumentFeatures {
    const features = this.ofArguments;
    const { argument, packing, sets } = this.commands[move >> 24];
    features.size = 0;
    if (sets !== undefined) this.measureSet(move, sets, t);
    else if (packing !== undefined) {
      const values = packing.valuesOf(argumentIn(move), t);
      for (let i = 0; i < packing.parameters.length; i++) {
        features.measure(t, packing.parameters[i].argument, values[i], i * MAX_FEATURES);
      }
    } else if (argument.kind !== 'none') features.measure(t, argument, argumentIn(move), 0);
    return features;
  }

  private measureSet(move: Move, sets: SetPacking, t: Table): void {
    const [features, packed] = [this.ofArguments, argumentIn(move)];
    const available = sumBy(sourcesOf(this.commands[move >> 24], t), ({ size }) => size);
    features.measureSet(t, sets.cardsIn(packed), available, 0);
    if (sets.first) features.measure(t, sets.first.argument, sets.firstIn(packed), MAX_FEATURES);
  }

  /** Only commands and amounts are chosen by it, and most turns have neither. */
  private needsPosition(candidates: Candidates): boolean {
    return hasSeveralCommands(candidates) || this.takesAmount[candidates.moves[0] >> 24];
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
