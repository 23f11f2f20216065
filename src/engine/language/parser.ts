import { cardText, rankName } from '../../cards/card';
import { CardSet } from '../../cards/card-set';
import { parseRank } from '../../cards/spelling';
import { usageOf } from '../define/command';
import type { CommandSpec } from '../define/command';
import { capitalized, listOf, quoted } from './english';
import { IllegalMoveError } from '../errors';
import { MoveExplainer } from '../run/move-explainer';
import { moveOf } from '../run/moves';
import type { Move } from '../run/moves';
import { narrate } from './narration';
import { readPhrase } from './phrase';
import { Runner } from '../run/runner';

interface ParseMode {
  /** Whether a command of several arguments must be given all at once, as players must. */
  readonly whole: boolean;
  /** How many times running the mover has just played this command. */
  repeats(command: CommandSpec): number;
}

/**
 * Turns typed text into legal moves, or throws an `IllegalMoveError` with the reason. It changes
 * nothing: the later parts of a command are tried on a copy of the table.
 */
export class Parser {
  private copy: Runner | undefined = undefined;
  /** The position after the moves read so far. */
  private position: Runner;
  private moves: Move[] = [];

  constructor(
    private readonly runner: Runner,
    private readonly names: readonly string[],
  ) {
    this.position = runner;
  }

  read(text: string, reading: ParseMode): Move[] {
    this.position = this.runner;
    this.moves = [];
    const { command, words } = readPhrase(this.runner, text, this.names);
    const parts = this.countParts(command, words.length, reading);
    for (let part = 0; part < parts; part++) this.readPart(command, words, part);
    const isList = reading.whole || parts > 1;
    const closing = this.runner.game.commands.find((c) => c.name === command.declared.endsWith);
    if (closing !== undefined && isList) this.readPart(closing, [], 0);
    const rest = command.argument.kind === 'none' ? words : words.slice(parts);
    for (const word of rest) this.readAnswer(word, command);
    return this.moves;
  }

  private countParts(command: CommandSpec, typed: number, reading: ParseMode): number {
    if (command.declared.endsWith !== undefined) return Math.max(1, typed);
    if (command.count === 1) return 1;
    const due = command.count - (reading.repeats(command) % command.count);
    if (typed === due || (typed === 1 && !reading.whole)) return typed;
    const needs = `${capitalized(command.name)} exactly ${due} ${command.argument.kind}s`;
    throw new IllegalMoveError(`${needs}, not ${typed}. Type ${usageOf(command)}.`);
  }

  private readPart(command: CommandSpec, words: readonly string[], part: number): void {
    if (this.moves.length > 0 && !this.advanceTo(command)) {
      throw new IllegalMoveError(`That is more than you can ${command.name}.`);
    }
    const argument = this.readArgument(command, words[part]);
    const isRepeat = this.moves.includes(moveOf(command, argument));
    if (isRepeat && command.argument.kind === 'card' && !this.sourceOf(command).has(argument)) {
      throw new IllegalMoveError(`You named ${cardText(argument)} twice.`);
    }
    this.accept(command, argument);
  }

  /** A word left over answers the question that the move leads to: the S of `d 8H S`. */
  private readAnswer(word: string, after: CommandSpec): void {
    const questions = this.runner.game.commands.filter(({ declared }) => declared.asks);
    const asked = this.advanceTo(...questions);
    if (asked !== undefined) return this.accept(asked, this.readArgument(asked, word));
    const isAnswer = questions.some((q) => q.argument.parse(word, this.names) !== undefined);
    if (isAnswer && this.position.table.roundOver) return;
    throw new IllegalMoveError(`I didn't expect ${quoted(word)}. Type just ${usageOf(after)}.`);
  }

  /** Plays the moves so far on the copy. Returns which of these the same seat is then offered. */
  private advanceTo(...commands: CommandSpec[]): CommandSpec | undefined {
    const { game, table } = this.runner;
    this.copy ??= new Runner(game, { players: table.seats, rules: table.options });
    this.copy.copyFrom(this.runner);
    this.copy.table.dealer.random.copyFrom(table.dealer.random);
    for (const move of this.moves) this.copy.play(move);
    this.position = this.copy;
    const { roundOver, turn, phase } = this.copy.table;
    if (roundOver || turn !== table.turn) return undefined;
    return commands.find(({ phases }) => phases.includes(phase));
  }

  private accept(command: CommandSpec, value: number): void {
    const { table } = this.position;
    const { refusal: template } = new MoveExplainer(command, table, value);
    if (template !== undefined) {
      const sentence = { template, seat: table.turn, value, word: command.argument.text(value) };
      throw new IllegalMoveError(narrate(sentence, table.turn, this.names));
    }
    this.moves.push(moveOf(command, value));
  }

  private readArgument(command: CommandSpec, word: string | undefined): number {
    const { argument, declared } = command;
    if (argument.kind === 'none') return 0;
    if (word === undefined && declared.suggest) return declared.suggest(this.position.table);
    if (word === undefined) {
      throw new IllegalMoveError(`Type ${usageOf(command)}, with ${argument.wanted}.`);
    }
    const value = argument.parse(word, this.names) ?? this.cardOfRank(command, word);
    if (value !== undefined) return value;
    throw new IllegalMoveError(`${quoted(word)} is not ${argument.wanted}.`);
  }

  /** A rank alone names a card, if only one of that rank can be played. */
  private cardOfRank(command: CommandSpec, word: string): number | undefined {
    const rank = command.argument.kind === 'card' ? parseRank(word) : undefined;
    if (rank === undefined) return undefined;
    const held = [...this.sourceOf(command).and(CardSet.rank(rank))];
    const legal = held.filter((card) => this.position.legal().can(command.name, card));
    if (held.length === 0) throw new IllegalMoveError(`You hold no ${rankName(rank)}.`);
    if (legal.length <= 1) return legal[0] ?? held[0];
    throw new IllegalMoveError(`Which one: ${listOf(legal.map(cardText), 'or')}?`);
  }

  private sourceOf({ from }: CommandSpec): CardSet {
    return (from?.(this.position.table) ?? this.position.table.hand).toSet();
  }
}
