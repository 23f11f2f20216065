import { drawn } from '../cards/random';
import type { Random } from '../cards/random';
import type { CommandSpec, ParameterSpec } from '../engine/define/command-spec';
import type { Move } from '../engine/define/strategy';
import { CardSets } from '../engine/run/card-sets';
import type { Narrowing } from '../engine/run/choice';
import { moveOf } from '../engine/run/moves';
import type { LegalMoves } from '../engine/run/moves';
import type { Table } from '../engine/table/table';

/**
 * A move is chosen in stages: its command at depth 0, and then each argument. This is what has been
 * settled once a stage is over, as a number that is the same for all moves that agree so far.
 */
export function settledBy(depth: number, command: CommandSpec, move: Move): number {
  const { packing } = command;
  if (depth === 0) return moveOf(command, 0);
  if (packing === undefined || depth >= packing.parameters.length) return move;
  return move & -packing.field(depth - 1, 0);
}

/**
 * The legal moves that are worth a look, with wide choices thinned. Those that agree on the first
 * stages lie together. Each has a weight, which at first shares each stage's chances evenly: a
 * hundred ways to raise weigh as much as one way to fold. The lists are reused.
 */
export class Candidates {
  readonly moves: Move[] = [];
  readonly weights: number[] = [];
  size = 0;
  /** How many times the last `fill` had to look for sets of cards. */
  searches = 0;

  fill({ offered }: LegalMoves, t: Table): this {
    const share = 1 / countCommands(offered);
    this.size = this.searches = 0;
    for (const choice of offered) {
      if (choice instanceof CardSets) this.searches += choice.choices.length;
      if (choice.count > 0) this.addCommand(choice, t, share);
    }
    return this;
  }

  /** A move as its first weight would choose it, without listing those of the other commands. */
  pickByStages(legal: LegalMoves, t: Table, random: Random): Move {
    const choice = anyCommand(legal.offered, random);
    const { command, count } = choice;
    if (isPlainChoice(choice) || command.sets !== undefined)
      return moveOf(command, choice.nth(count > 1 ? random.below(count) : 0));
    this.size = 0;
    this.addCommand(choice, t, 1);
    return this.moves[this.draw(random)];
  }

  /** The index of one of them, in proportion to their weights. */
  draw(random: Random): number {
    return drawn(this.weights, random, this.size, this.weightOf(0, this.size));
  }

  weightOf(start: number, end: number): number {
    let total = 0;
    for (let i = start; i < end; i++) total += this.weights[i];
    return total;
  }

  /** Drops those that fail a test, unless they all do. */
  keep(test: (move: Move) => boolean): void {
    const { moves, weights, size } = this;
    this.size = 0;
    for (let i = 0; i < size; i++) if (test(moves[i])) this.add(moves[i], weights[i]);
    if (this.size === 0) this.size = size;
  }

  private add(move: Move, weight: number): void {
    this.moves[this.size] = move;
    this.weights[this.size++] = weight;
  }

  private addCommand(choice: Narrowing, t: Table, share: number): void {
    const { command, count } = choice;
    if (isPlainChoice(choice)) {
      for (let n = 0; n < count; n++) this.add(moveOf(command, choice.nth(n)), share / count);
    } else if (choice instanceof CardSets) this.addSets(choice, share);
    else if (command.packing === undefined) {
      const kept = thinned(count, (n) => choice.nth(n), namedAmounts(command, t));
      for (const n of kept) this.add(moveOf(command, choice.nth(n)), share / kept.length);
    } else this.addStage(choice, t, { depth: 1, start: 0, end: count }, share);
  }

  private addSets(choice: CardSets, share: number): void {
    const byFirst = choice.shortlist();
    for (const sets of byFirst) {
      const weight = share / byFirst.length / sets.length;
      for (const set of sets) this.add(moveOf(choice.command, set), weight);
    }
  }

  /** Splits a run of a command's combinations by one argument, and then by the next. */
  private addStage(choice: Narrowing, t: Table, { depth, start, end }: Run, share: number): void {
    const { command } = choice;
    const parameter = command.packing!.parameters[depth - 1];
    if (parameter === undefined) return this.add(moveOf(command, choice.nth(start)), share);
    let runs = runsOf(choice, { depth, start, end });
    if (parameter.argument.kind === 'number' && runs.length > WIDEST_RANGE) {
      const all = runs;
      const amount = (n: number): number =>
        command.packing!.valuesOf(choice.nth(all[n].start), t)[depth - 1];
      runs = thinned(all.length, amount, namedAmounts(parameter, t)).map((n) => all[n]);
    }
    for (const run of runs) this.addStage(choice, t, run, share / runs.length);
  }
}

/** Combinations from `start` to before `end`, which agree on the arguments before `depth`. */
interface Run {
  readonly depth: number;
  readonly start: number;
  readonly end: number;
}

function runsOf(choice: Narrowing, { depth, start, end }: Run): Run[] {
  const runs: Run[] = [];
  const settled = (n: number): number => settledBy(depth, choice.command, choice.nth(n));
  for (let first = start, n = start + 1; n <= end; n++) {
    if (n < end && settled(n) === settled(first)) continue;
    runs.push({ depth: depth + 1, start: first, end: n });
    first = n;
  }
  return runs;
}

function isPlainChoice({ command, count }: Narrowing): boolean {
  if (command.argument.kind === 'number') return count <= WIDEST_RANGE;
  return command.packing === undefined && command.sets === undefined;
}

function namedAmounts({ named }: ParameterSpec, t: Table): number[] {
  return Object.values(named).map((amount) => amount(t));
}

function countCommands(offered: readonly Narrowing[]): number {
  let count = 0;
  for (let i = 0; i < offered.length; i++) if (offered[i].count > 0) count++;
  return count;
}

function anyCommand(offered: readonly Narrowing[], random: Random): Narrowing {
  const count = countCommands(offered);
  let rest = count > 1 ? random.below(count) : 0;
  let i = 0;
  while (offered[i].count === 0 || rest-- > 0) i++;
  return offered[i];
}

/** A choice of more numbers than this is thinned. It leaves a bid of 0 to 17 whole. */
const WIDEST_RANGE = 18;

/** Places in a range, as powers of its length: small amounts are told apart most finely. */
const POWERS = [0.2, 0.4, 0.6, 0.8];
const FRACTIONS = [0.25, 0.5, 0.75];

/**
 * The indexes of the numbers that stand for a wide, rising range: its ends, and between them the
 * amounts that the game names or, if it names none, a spread. It lists none of the others.
 */
export function thinned(
  count: number,
  amountAt: (index: number) => number,
  named: readonly number[],
): number[] {
  const between =
    named.length > 0
      ? named.map((amount) => firstAtLeast(amount, count, amountAt))
      : [...POWERS.map((power) => count ** power - 1), ...FRACTIONS.map((part) => count * part)];
  return [...new Set([0, ...between.map(Math.round), count - 1])].sort((a, b) => a - b);
}

function firstAtLeast(amount: number, count: number, amountAt: (index: number) => number): number {
  let [low, high] = [0, count - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (amountAt(middle) < amount) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The index of a move among some candidates. An amount or a set that was thinned out counts as the nearest. */
export function nearestTo(move: Move, moves: readonly Move[], size: number = moves.length): number {
  let nearest = 0;
  for (let i = 1; i < size; i++) {
    if (Math.abs(moves[i] - move) < Math.abs(moves[nearest] - move)) nearest = i;
  }
  return nearest;
}
