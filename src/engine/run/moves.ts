import type { Card } from '../../cards/card';
import { CardSet, NO_CARDS } from '../../cards/card-set';
import type { Random } from '../../cards/random';
import { listOf } from '../../text/english';
import { MAX_ARGUMENT } from '../define/arguments';
import { OMITTED, commandText, parametersOf } from '../define/command-spec';
import type { CommandSpec } from '../define/command-spec';
import type { Move, Moves } from '../define/strategy';
import { GameError, demand } from '../errors';
import type { Table } from '../table/table';
import { CardSets } from './card-sets';
import { narrowingOf } from './choice';
import type { Narrowing } from './choice';
import type { Dispatch } from './dispatch';

// Every move of a playout passes through these two, so their rare halves are kept apart: the
// compiler folds a move into one function only while all that it calls is small.

export function moveOf({ index }: CommandSpec, argument: number): Move {
  return argument <= MAX_ARGUMENT ? (index << 24) | argument : wideMove(index, argument);
}

export function argumentIn(move: Move): number {
  return (move | 0) === move ? move & MAX_ARGUMENT : wideArgument(move);
}

/** What does not fit below the command goes above the low 32 bits, where `move >> 24` ignores it. */
function wideMove(index: number, argument: number): Move {
  return ((index << 24) | (argument & MAX_ARGUMENT)) + Math.floor(argument / 2 ** 24) * 2 ** 32;
}

function wideArgument(move: Move): number {
  return (move & MAX_ARGUMENT) + Math.floor(move / 2 ** 32) * 2 ** 24;
}

/** Holds the legal moves as bit masks, and makes a move only when one is asked for. */
export class LegalMoves implements Moves {
  size = 0;
  private phase = 0;
  private readonly byCommand: readonly Narrowing[];
  private readonly byPhase: readonly (readonly Narrowing[])[];
  private readonly cardSets: readonly CardSet[];

  constructor(
    private readonly commands: readonly CommandSpec[],
    private readonly dispatch: Dispatch,
    readonly table: Table,
  ) {
    this.byCommand = commands.map((command) =>
      command.sets ? new CardSets(command, table, command.sets) : narrowingOf(command, table),
    );
    this.cardSets = commands.map(() => CardSet.of());
    this.byPhase = table.layout.phases.map((phase) =>
      this.byCommand.filter(({ command }) => command.phases.includes(phase)),
    );
  }

  /** The current phase's commands. */
  get offered(): readonly Narrowing[] {
    return this.byPhase[this.phase];
  }

  refresh(): this {
    const { dispatch, table } = this;
    const phase = dispatch.indexOfPhase(table.phase);
    if (phase < 0) throw undeclared(table.phase);
    this.phase = phase;
    this.size = dispatch.narrow(phase, table, this.byCommand);
    return this;
  }

  at(index: number): Move {
    const { offered } = this;
    for (let i = 0, rest = index; i < offered.length; i++) {
      const choice = offered[i];
      if (rest < choice.count) return moveOf(choice.command, choice.nth(rest));
      rest -= choice.count;
    }
    throw stuck(this.table);
  }

  pick(random: Random): Move {
    return this.at(this.size > 1 ? random.below(this.size) : 0);
  }

  isLegal(move: Move): boolean {
    const choice = this.byCommand[move >> 24];
    return Number.isInteger(move) && this.offered.includes(choice) && choice.has(argumentIn(move));
  }

  can(name: string, argument?: number, second?: number, third?: number): boolean {
    const choice = this.named(name);
    if (!this.offered.includes(choice)) return false;
    if (argument === undefined) return choice.count > 0;
    return choice.has(this.packed(choice.command, argument, second, third));
  }

  of(name: string, argument?: number, second?: number, third?: number): Move {
    const { command } = this.named(name);
    return moveOf(command, this.packed(command, argument, second, third));
  }

  ofCards(name: string, cards: readonly Card[], first: number = 0): Move {
    const { command } = this.named(name);
    demand(command.sets, `"${name}" takes no set of cards. Use moves.of().`);
    return moveOf(command, command.sets.packed(cards, first));
  }

  cardsOf(move: Move): Card[] {
    return this.commands[move >> 24].sets?.cardsIn(argumentIn(move)) ?? [];
  }

  /** The listed move that does the same as a legal one, which may name other cards that are alike. */
  listed(move: Move): Move {
    const choice = this.byCommand[move >> 24];
    return choice instanceof CardSets
      ? moveOf(choice.command, choice.listed(argumentIn(move)))
      : move;
  }

  cards(name: string): CardSet {
    const choice = this.named(name);
    const isOffered = this.offered.includes(choice);
    if (choice.command.packing !== undefined) return this.cardsAmongSeveral(choice.command);
    if (choice instanceof CardSets) return isOffered ? choice.cardsInUse() : NO_CARDS;
    const set = this.cardSets[choice.command.index];
    if (isOffered) choice.copyTo(set);
    else set.clear();
    return set;
  }

  commandOf(move: Move): string {
    return this.commands[move >> 24].name;
  }

  argumentOf(move: Move, index: number = 0): number {
    const { packing, sets } = this.commands[move >> 24];
    if (sets !== undefined) return sets.valuesOf(argumentIn(move))[index] ?? OMITTED;
    return packing?.valuesOf(argumentIn(move), this.table)[index] ?? argumentIn(move);
  }

  text(move: Move): string {
    return commandText(this.commands[move >> 24], argumentIn(move));
  }

  list(): Move[] {
    return Array.from({ length: this.size }, (_, index) => this.at(index));
  }

  /** As `list`, but with each large choice of sets thinned. */
  shortlist(): Move[] {
    return this.offered.flatMap((choice) => {
      const values =
        choice instanceof CardSets
          ? choice.shortlist().flat()
          : Array.from({ length: choice.count }, (_, n) => choice.nth(n));
      return values.map((value) => moveOf(choice.command, value));
    });
  }

  private packed(command: CommandSpec, argument?: number, second?: number, third?: number): number {
    if (command.sets) throw new GameError(`"${command.name}" takes a set. Use moves.ofCards().`);
    return command.packing?.pack([argument, second, third], this.table) ?? argument ?? 0;
  }

  private cardsAmongSeveral(command: CommandSpec): CardSet {
    const index = parametersOf(command).findIndex(({ argument }) => argument.kind === 'card');
    const own = this.list().filter((move) => move >> 24 === command.index);
    return CardSet.of(
      ...own.map((move) => this.argumentOf(move, index)).filter((card) => card >= 0),
    );
  }

  private named(name: string): Narrowing {
    const { byCommand } = this;
    for (let i = 0; i < byCommand.length; i++) {
      if (byCommand[i].command.name === name) return byCommand[i];
    }
    const names = listOf(this.commands.map((command) => command.name));
    throw new GameError(`There is no command "${name}". The commands are ${names}.`);
  }
}

function undeclared(phase: string): GameError {
  return new GameError(`The phase "${phase}" is not declared. Add it to the table's phases.`);
}

export function stuck({ turn, phase }: Table): GameError {
  return new GameError(`Seat ${turn} has no legal move in the phase "${phase}".`);
}
