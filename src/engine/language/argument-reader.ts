import { NO_CARD } from '../../cards/card';
import type { Card } from '../../cards/card';
import { listOf, quoted } from '../../text/english';
import { OMITTED, sourcesOf, usageInSentence } from '../define/command-spec';
import type { CommandSpec, Packing, ParameterSpec, SetPacking } from '../define/command-spec';
import type { Move } from '../define/strategy';
import { IllegalMoveError, attempt } from '../errors';
import { narrate } from '../knowledge/narration';
import { SetsAfter } from '../run/card-sets';
import { MoveExplainer } from '../run/move-explainer';
import { moveOf } from '../run/moves';
import type { Runner } from '../run/runner';
import { deciderOf } from '../table/table';
import type { Table } from '../table/table';
import { SetReader } from './set-reader';

/** Whether a word could be this argument, whatever the position. */
export function couldBe(parameter: ParameterSpec, word: string, names: readonly string[]): boolean {
  const { argument, named, pack } = parameter;
  if (['card', 'cards'].includes(argument.kind) && pack.parseRank(word) !== undefined) return true;
  return Object.hasOwn(named, word) || argument.parse(word, names) !== undefined;
}

/**
 * How many cards a command takes, if its several arguments are all cards from the mover's hand.
 * Where some are optional, every legal move must have as many.
 */
export function cardsTakenTogether(command: CommandSpec, runner: Runner): number | undefined {
  const { packing } = command;
  const isFromHand = ({ argument, from, suggest }: ParameterSpec): boolean =>
    argument.kind === 'card' && !from && !suggest;
  if (!packing || packing.parameters.length < 2 || !packing.parameters.every(isFromHand)) return;
  if (!packing.parameters.some(({ optional }) => optional)) return packing.parameters.length;
  const choice = runner.allowed().offered.find((each) => each.command === command);
  const cardsIn = (_: unknown, n: number): number => packing.words(choice!.nth(n)).length;
  const [count, ...others] = new Set(Array.from({ length: choice?.count ?? 0 }, cardsIn));
  return others.length === 0 ? count : undefined;
}

export function unexpected(word: string, command: CommandSpec): IllegalMoveError {
  return new IllegalMoveError(
    `I didn't expect ${quoted(word)}. Type just ${usageInSentence(command)}.`,
  );
}

export function unreadable(word: string, { argument, named }: ParameterSpec): IllegalMoveError {
  const wanted = listOf([argument.wanted, ...Object.keys(named)], 'or');
  return new IllegalMoveError(`${quoted(word)} is not ${wanted}.`);
}

/** A seat, or a card on the table, need not be named when only one may be chosen. */
export function mayGoUnsaid({ argument, from, mayGoUnsaid }: ParameterSpec): boolean {
  return (
    mayGoUnsaid || argument.kind === 'seat' || (argument.kind === 'card' && from !== undefined)
  );
}

/** What an argument means if it goes unsaid, or `undefined` if it must be named here. */
export function soleCandidate(
  command: CommandSpec,
  table: Table,
  parameter: ParameterSpec,
  earlier: readonly number[],
): number | undefined {
  const allowed = mayGoUnsaid(parameter) ? candidatesFor(command, table, parameter, earlier) : [];
  return allowed.length === 1 ? allowed[0] : undefined;
}

function candidatesFor(
  command: CommandSpec,
  table: Table,
  parameter: ParameterSpec,
  earlier: readonly number[],
): number[] {
  const candidates =
    parameter.argument.kind === 'seat'
      ? table.hands.map(({ seat }) => seat)
      : parameter.argument.kind === 'card'
        ? sourcesOf(parameter, table).flatMap((pile) => [...pile])
        : parameter.argument.candidates;
  return [...new Set(candidates)].filter(
    (each) => new MoveExplainer(command, table, each, { parameter, earlier }).refusal === undefined,
  );
}

/** Reads the words after a command as one legal move, or throws an `IllegalMoveError`. */
export class ArgumentReader {
  /** The arguments read so far. */
  private readonly values: number[] = [];

  constructor(
    private readonly command: CommandSpec,
    private readonly table: Table,
    private readonly names: readonly string[],
  ) {}

  read(words: readonly string[]): Move {
    const { command } = this;
    if (command.sets !== undefined) return this.readSet(command.sets, [...words]);
    if (command.packing !== undefined) return this.readSeveral(command.packing, [...words]);
    const value = command.argument.kind === 'none' ? 0 : this.valueOf(command, words[0]);
    return moveOf(command, this.allowed(command, value));
  }

  private readSet(sets: SetPacking, words: string[]): Move {
    const { command, table, names } = this;
    const first = sets.first ? this.readFirst(sets.first, words) : 0;
    const cards = new SetReader(new SetsAfter(command, table, first), names).read(words);
    return moveOf(command, sets.packed(cards, first));
  }

  /** A card that comes before a set may be typed among its cards, if only it is from its own pile. */
  private readFirst(first: ParameterSpec, words: string[]): number {
    const piles = first.argument.kind === 'card' ? sourcesOf(first, this.table) : [];
    const isThere = (word: string): boolean =>
      piles.some((pile) => pile.has(first.pack.parseCard(word) ?? NO_CARD));
    const isCard = first.pack.parseCard(words[0] ?? '') !== undefined;
    const isPlaced = !isCard || isThere(words[0]) || words.filter(isThere).length !== 1;
    const [word] = words.splice(isPlaced ? 0 : words.findIndex(isThere), 1);
    return this.allowed(first, this.valueOf(first, word));
  }

  private readSeveral(packing: Packing, words: string[]): Move {
    const { command, table, values } = this;
    this.allowed(command, 0);
    packing.parameters.forEach((parameter, index) => {
      const later = packing.parameters.slice(index + 1);
      if (parameter.argument.kind === 'seat') this.bringSeatForward(words, parameter, later);
      const implied = packing.implied(index, table, values);
      const unsaid = implied ?? soleCandidate(command, table, parameter, values);
      const isLeftOut = unsaid !== undefined && this.belongsLater(words, parameter, later);
      if (!isLeftOut && this.lacksSeat(words, parameter, later))
        throw this.whichSeat(packing, words);
      if (!isLeftOut && words.length === 0 && parameter.mayGoUnsaid) this.askWhich(packing, index);
      const value = isLeftOut ? unsaid : this.valueOf(parameter, words.shift());
      values.push(isLeftOut && value === OMITTED ? value : this.allowed(parameter, value));
    });
    if (words.length > 0) throw unexpected(words[0], command);
    return moveOf(command, packing.pack(values, table));
  }

  /** For a last argument that was left out, although several would do. */
  private askWhich({ parameters }: Packing, index: number): void {
    const { command, table, values, names } = this;
    const ways = candidatesFor(command, table, parameters[index], values).map((last) =>
      [
        command.name,
        ...[...values, last].map((each, i) => parameters[i].argument.text(each, names)),
      ].join(' '),
    );
    if (ways.length > 1 && index === parameters.length - 1)
      throw new IllegalMoveError(`Which one? Type ${listOf(ways, 'or')}.`);
  }

  /** "ask 7 from Wren" is "ask Wren 7". */
  private bringSeatForward(
    words: string[],
    seat: ParameterSpec,
    later: readonly ParameterSpec[],
  ): void {
    const isSeat = (word: string): boolean => couldBe(seat, word, this.names);
    const isLater = (word: string): boolean => later.some((p) => couldBe(p, word, this.names));
    if (words.length < 2 || (isSeat(words[0]) && isLater(words[1])) || !isLater(words[0])) return;
    const place = words.findIndex((word) => isSeat(word) && !isLater(word));
    if (place > 0) words.unshift(...words.splice(place, 1));
  }

  /** Whether the player gave only what follows a seat: "ask 7". */
  private lacksSeat(
    words: readonly string[],
    parameter: ParameterSpec,
    later: readonly ParameterSpec[],
  ): boolean {
    const isFirstSeat = parameter.argument.kind === 'seat' && this.values.length === 0;
    const needed = later.filter(({ optional }) => !optional).length;
    const isShort = words.length > 0 && words.length === needed;
    return isFirstSeat && isShort && couldBe(later[0], words[0], this.names);
  }

  /** Asks which seat is meant, unless the rest would be refused for every one. */
  private whichSeat({ parameters: [first] }: Packing, words: readonly string[]): Error {
    const { command, table, names } = this;
    const seats = candidatesFor(command, table, first, []);
    const refusals = seats.map((seat) => {
      const outcome = attempt(() =>
        new ArgumentReader(command, table, names).read([`${seat}`, ...words]),
      );
      return outcome instanceof Error ? outcome : undefined;
    });
    const open = seats.filter((_, i) => refusals[i] === undefined);
    if (open.length === 0) return refusals[0] ?? unreadable(words[0], first);
    const ways = open.map((seat) =>
      [command.name, first.argument.text(seat, names), ...words].join(' '),
    );
    return new IllegalMoveError(`Which player? Type ${listOf(ways, 'or')}.`);
  }

  /** Whether the words that remain are for the later arguments, and none for this one. */
  private belongsLater(
    words: readonly string[],
    parameter: ParameterSpec,
    later: readonly ParameterSpec[],
  ): boolean {
    if (words.length === 0) return true;
    if (!later.some((each) => couldBe(each, words[0], this.names))) return false;
    const needed = later.filter(({ optional }) => !optional).length;
    return words.length <= needed || !couldBe(parameter, words[0], this.names);
  }

  private valueOf(parameter: ParameterSpec, word: string | undefined): number {
    const { command, table, values } = this;
    const { argument, named, suggest } = parameter;
    if (word === undefined && suggest) return suggest(table, values[0], values[1]);
    if (word === undefined) {
      const { wanted } = (command.sets?.first ?? command).argument;
      const needed = parameter.optional ? `this time with ${argument.wanted}` : `with ${wanted}`;
      throw new IllegalMoveError(`Type ${usageInSentence(command)}, ${needed}.`);
    }
    if (Object.hasOwn(named, word)) return named[word](table);
    const value = argument.parse(word, this.names) ?? this.cardOfRank(parameter, word);
    if (value === undefined) throw unreadable(word, parameter);
    return value;
  }

  /** A rank alone names a card, if only one of that rank can be played. */
  private cardOfRank(parameter: ParameterSpec, word: string): Card | undefined {
    const { pack } = parameter;
    const rank = parameter.argument.kind === 'card' ? pack.parseRank(word) : undefined;
    if (rank === undefined) return undefined;
    const sources = sourcesOf(parameter, this.table);
    const held = [...pack.ofRank(rank)].filter((card) => sources.some((pile) => pile.has(card)));
    const legal = held.filter((card) => this.isAllowed(parameter, card));
    const none = parameter.from ? 'No {rank} is there to choose.' : '{You} hold{s} no {rank}.';
    if (held.length === 0) throw this.refusal(none, parameter, rank);
    if (legal.length <= 1) return legal[0] ?? held[0];
    throw new IllegalMoveError(`Which one: ${listOf(legal.map(pack.text), 'or')}?`);
  }

  private isAllowed(parameter: ParameterSpec, value: number): boolean {
    return this.refusalOf(parameter, value) === undefined;
  }

  private allowed(parameter: ParameterSpec, value: number): number {
    const template = this.refusalOf(parameter, value);
    if (template === undefined) return value;
    throw this.refusal(template, parameter, value);
  }

  private refusal(template: string, { argument, pack }: ParameterSpec, value: number): Error {
    const { table, names } = this;
    const sentence = { template, seat: table.turn, value, word: argument.text(value) };
    return new IllegalMoveError(narrate(sentence, deciderOf(table), { names, pack }));
  }

  private refusalOf(parameter: ParameterSpec, value: number): string | undefined {
    const { command, table, values } = this;
    return new MoveExplainer(command, table, value, { parameter, earlier: values }).refusal;
  }
}
