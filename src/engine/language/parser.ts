import type { Seat } from '../../cards/card';
import { capitalized } from '../../text/english';
import { sourcesOf, usageInSentence } from '../define/command-spec';
import type { CommandSpec } from '../define/command-spec';
import type { Move } from '../define/strategy';
import { IllegalMoveError, attempt } from '../errors';
import { argumentIn } from '../run/moves';
import type { Runner } from '../run/runner';
import { deciderOf } from '../table/table';
import type { Table } from '../table/table';
import {
  ArgumentReader,
  cardsTakenTogether,
  couldBe,
  unexpected,
  unreadable,
} from './argument-reader';
import type { Lookahead } from './lookahead';
import { keyPairIn, readPhrase } from './phrase';
import type { KeyPair } from './phrase';

interface ParseMode {
  /** Whether a command of several parts must be given all at once, as players must. */
  readonly whole: boolean;
  /** How many times running the mover has just played this command. */
  repeats(command: CommandSpec): number;
  lookAhead(): Lookahead;
}

/** The words for one move. A line may hold several: `g 2C 3D 4H`, `d 8H S`. */
interface Part {
  /** `undefined` for the answer to whichever question the move before leads to. */
  readonly command: CommandSpec | undefined;
  readonly words: readonly string[];
}

/** A line that has been accepted. */
export interface Line {
  readonly parts: readonly Part[];
  /** The moves of its first parts: as far as the mover can foresee the table. */
  readonly moves: Move[];
}

type Reading = Line | IllegalMoveError;

/**
 * Turns typed text into legal moves, or throws an `IllegalMoveError` with the reason. It changes
 * nothing, and no refusal depends on a hidden card: later parts are judged by what the mover knows.
 */
export class Parser {
  private readonly questions: readonly CommandSpec[];

  constructor(
    private readonly runner: Runner,
    private readonly names: readonly string[],
  ) {
    this.questions = runner.game.commands.filter(({ declared }) => declared.asks);
  }

  read(text: string, mode: ParseMode): Line {
    const pair = keyPairIn(this.runner, text);
    if (pair === undefined) return this.readWords(text, mode);
    const isCard = pair.command.pack.parseCard(pair.word) !== undefined;
    const isPile = pair.command.packing?.parameters[0].argument.parse(pair.word, []) !== undefined;
    const [asKeys, asWord] = [pair.text, text].map((each) =>
      attempt(() => this.readWords(each, mode)),
    );
    if (!isCard && !isPile) return accepted(asWord instanceof IllegalMoveError ? asKeys : asWord);
    if (pair.isNamed || pair.isSourceEmpty) return accepted(asWord);
    return eitherReading(pair, asKeys, asWord, isCard);
  }

  private readWords(text: string, mode: ParseMode): Line {
    const { command, words } = readPhrase(this.runner, text, this.names);
    const parts = this.split(command, words, mode);
    const moves = [new ArgumentReader(command, this.runner.table, this.names).read(parts[0].words)];
    let ahead: Lookahead | undefined;
    let table: Table | undefined = this.runner.table;
    for (const part of parts.slice(1)) {
      table &&= (ahead ??= mode.lookAhead()).after(moves[moves.length - 1]);
      if (table === undefined) this.demandReadable(part, command);
      else moves.push(...this.foresee(part, table, command, moves));
    }
    return { parts, moves };
  }

  /** A later part's move on the real table, unless the moves before it have ruled it out. */
  moveFor(part: Part, seat: Seat): Move | undefined {
    const { table } = this.runner;
    const command = this.offered(part, table, seat);
    const move =
      command && attempt(() => new ArgumentReader(command, table, this.names).read(part.words));
    return move instanceof IllegalMoveError ? undefined : move;
  }

  private split(command: CommandSpec, words: readonly string[], mode: ParseMode): Part[] {
    const cards = cardsTakenTogether(command, this.runner) ?? 1;
    // Where a second card is one too many, the rules say why.
    if (cards > 1 && cards !== words.length)
      throw wrongNumber(command, `${cards} cards`, words.length, cards);
    if (command.packing || command.sets) return [{ command, words }];
    const count = countParts(command, words.length, mode);
    const own = Array.from({ length: count }, (_, i) => ({
      command,
      words: words.slice(i, i + 1),
    }));
    const closing = this.runner.game.commands.find((c) => c.name === command.declared.endsWith);
    const isClosed = closing !== undefined && (mode.whole || count > 1);
    const rest = command.argument.kind === 'none' ? words : words.slice(count);
    const answers = rest.map((word) => ({ command: undefined, words: [word] }));
    return [...own, ...(isClosed ? [{ command: closing, words: [] }] : []), ...answers];
  }

  private foresee(part: Part, table: Table, typed: CommandSpec, earlier: readonly Move[]): Move[] {
    const command = this.offered(part, table, deciderOf(this.runner.table));
    if (command !== undefined) {
      if (command === typed) this.demandNoRepeat(command, part.words[0], table, earlier);
      return [new ArgumentReader(command, table, this.names).read(part.words)];
    }
    if (part.command) throw new IllegalMoveError(`That is more than you can ${part.command.name}.`);
    if (!table.roundOver) throw unexpected(part.words[0], typed);
    this.demandReadable(part, typed);
    return [];
  }

  private offered({ command }: Part, table: Table, seat: Seat): CommandSpec | undefined {
    if (table.roundOver || deciderOf(table) !== seat) return undefined;
    const candidates = command ? [command] : this.questions;
    return candidates.find(({ phases }) => phases.includes(table.phase));
  }

  private demandReadable({ command, words: [word] }: Part, typed: CommandSpec): void {
    const fits = (each: CommandSpec): boolean => couldBe(each, word, this.names);
    if (word === undefined || (command ? fits(command) : this.questions.some(fits))) return;
    throw command ? unreadable(word, command) : unexpected(word, typed);
  }

  private demandNoRepeat(
    command: CommandSpec,
    word: string,
    t: Table,
    moves: readonly Move[],
  ): void {
    const card = command.argument.kind === 'card' ? command.argument.parse(word, []) : undefined;
    if (card === undefined || !moves.map(argumentIn).includes(card)) return;
    if (sourcesOf(command, t).some((pile) => pile.has(card))) return;
    throw new IllegalMoveError(`You named ${command.pack.text(card)} twice.`);
  }
}

function accepted(reading: Reading): Line {
  if (reading instanceof IllegalMoveError) throw reading;
  return reading;
}

/**
 * `2h` is two keys and also a card, and `10` two keys and also a column. A card is not moved even
 * when the keys make no legal move, since whoever meant the keys did not mean to move it.
 */
function eitherReading(pair: KeyPair, asKeys: Reading, asWord: Reading, isCard: boolean): Line {
  if (asWord instanceof IllegalMoveError) {
    if (!(asKeys instanceof IllegalMoveError)) return asKeys;
    throw new IllegalMoveError([...new Set([asWord.message, asKeys.message])].join(' '));
  }
  const isSettled =
    asKeys instanceof IllegalMoveError ? !isCard : asKeys.moves[0] === asWord.moves[0];
  if (isSettled) return asWord;
  const word = `${pair.command.name} ${pair.word.toUpperCase()}`;
  const ways = `"${pair.text}" for the two piles, or "${word}" for the ${isCard ? 'card' : 'one'}`;
  throw new IllegalMoveError(`Which one? Type ${ways}.`);
}

function countParts(command: CommandSpec, typed: number, mode: ParseMode): number {
  if (command.declared.endsWith !== undefined) return Math.max(1, typed);
  if (command.count === 1) return 1;
  const due = command.count - (mode.repeats(command) % command.count);
  if (typed === due || (typed === 1 && !mode.whole)) return typed;
  throw wrongNumber(command, `${due} ${command.argument.kind}s`, typed);
}

function wrongNumber(
  command: CommandSpec,
  due: string,
  typed: number,
  cards?: number,
): IllegalMoveError {
  const needs = `${capitalized(command.name)} exactly ${due}`;
  return new IllegalMoveError(`${needs}, not ${typed}. Type ${usageInSentence(command, cards)}.`);
}
