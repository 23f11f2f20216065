import type { Sizes } from '../../cards/subsets';
import { didYouMean, listOf, quoted } from '../../text/english';
import { parametersOf, pileEndsOf, spellingsOf, usageInSentence } from '../define/command-spec';
import type { CommandSpec, ParameterSpec } from '../define/command-spec';
import { IllegalMoveError, WrongPhaseError, attempt } from '../errors';
import type { Runner } from '../run/runner';
import { ArgumentReader, couldBe, mayGoUnsaid } from './argument-reader';
import { GENERAL_WORDS } from './help';

/** No command is anywhere near this long. */
export const MAX_COMMAND_LENGTH = 500;

/** Small words that people put between arguments: "ask Wren for sevens", "move 3 to 5". */
const FILLERS = ['and', 'for', 'from', 'on', 'the', 'to', 'with'];

/** Typed text, split into the command that it names and the words that follow. */
interface Phrase {
  readonly command: CommandSpec;
  readonly words: readonly string[];
}

/** Keys and words are read before arguments, and the current phase's before any other's. */
export function readPhrase(runner: Runner, text: string, names: readonly string[]): Phrase {
  if (text.length > MAX_COMMAND_LENGTH) throw new IllegalMoveError('That line is too long.');
  const takesSeats = runner.game.commands
    .flatMap(parametersOf)
    .some((p) => p.argument.kind === 'seat');
  const given = runner.game.layout.pack.wordsOf(
    takesAmounts(runner) ? withPlainAmounts(text) : text,
  );
  const typed = takesSeats ? withSeatNumbers(runner, given, names) : given;
  const phrase = findCommand(runner, typed, names);
  const words = rephrased(runner, phrase);
  if (typeof words === 'string') throw new IllegalMoveError(words);
  return { command: phrase.command, words };
}

/** Whether a number comes only by itself, so that a comma inside one does not part two. */
function takesAmounts({ game }: Runner): boolean {
  const isNumber = ({ argument }: ParameterSpec): boolean => argument.kind === 'number';
  const isAlone = ({ packing, count, declared }: CommandSpec): boolean =>
    packing === undefined && count === 1 && !declared.endsWith && !declared.asks;
  const numeric = game.commands.filter((command) => parametersOf(command).some(isNumber));
  return numeric.length > 0 && numeric.every(isAlone);
}

/** "1,000", "$ 10", "10$" and "$10.00" */
function withPlainAmounts(text: string): string {
  return text
    .replace(/(?<=\d),(?=\d{3}\b)/g, '')
    .replace(/(?<=[$£€]) (?=\d)|(?<=\d)(\.00\b|[$£€](?!\d))/g, '');
}

/**
 * A name of several words becomes one word, its seat's number. Not so one that begins like a move,
 * such as "ask 1": its bearer could change what the others' commands mean.
 */
function withSeatNumbers(
  runner: Runner,
  words: readonly string[],
  names: readonly string[],
): string[] {
  const line = names.reduce(
    (text, name, seat) => {
      const parts = runner.game.layout.pack.wordsOf(name);
      const isReplaced = parts.length > 1 && !isPartOfMoves(runner, parts[0]);
      return isReplaced ? text.replaceAll(` ${parts.join(' ')} `, ` ${seat} `) : text;
    },
    ` ${words.join(' ')} `,
  );
  return line.split(' ').filter((word) => word !== '');
}

/** Whether a word is a command, or an argument other than a name. */
function isPartOfMoves({ game, table }: Runner, word: string): boolean {
  const nameless = table.hands.map(() => '');
  const takesIt = (command: CommandSpec): boolean =>
    parametersOf(command).some((parameter) => couldBe(parameter, word, nameless));
  return game.commands.some((command) => spellingsOf(command).includes(word) || takesIt(command));
}

function rephrased(runner: Runner, { command, words }: Phrase): readonly string[] | string {
  const { rephrase, ignores } = command.declared;
  const meant = words.filter((word) => !ignores?.includes(word));
  return rephrase?.(runner.seenByMover(), meant) ?? meant;
}

function findCommand(runner: Runner, typed: string[], names: readonly string[]): Phrase {
  const isInside = (i: number): boolean => i > 0 && i < typed.length - 1;
  const all = runner.game.commands;
  const meant = typed.filter((word, i) => !(isInside(i) && isFiller(word, runner, names)));
  const words = withNameJoined(all, meant);
  const offered = all.filter(({ phases }) => phases.includes(runner.table.phase));
  if (words.length === 0) return onEnter(runner, offered);
  const read = (commands: readonly CommandSpec[]): Phrase | undefined =>
    named(commands, words) ?? bare(runner, commands, words, names) ?? glued(commands, words, names);
  const isQuestion = offered.some(({ declared }) => declared.asks !== undefined);
  const elsewhere = isQuestion ? undefined : named(all, words);
  const unnamed = (): Phrase | undefined => likeliest(runner, read(offered), words, names);
  const phrase = named(offered, words) ?? elsewhere ?? unnamed() ?? read(all);
  if (phrase === undefined) throw unknown(runner, words[0]);
  if (offered.includes(phrase.command)) return phrase;
  const { name, declared } = phrase.command;
  const refusal = declared.asks ? `You haven't been asked for that.` : `You can't ${name} now.`;
  throw new WrongPhaseError(`${refusal} ${whatToType(runner)}`);
}

/** "all in" and "all-in" are the command "allin". */
function withNameJoined(commands: readonly CommandSpec[], words: string[]): string[] {
  const isCommand = (word: string): boolean =>
    commands.some((command) => spellingsOf(command).includes(word));
  if (words.length === 0 || isCommand(words[0])) return words;
  const [first, ...rest] = words;
  const unhyphenated = first.replace(/(?<=[a-z])-(?=[a-z])/, '');
  if (isCommand(unhyphenated)) return [unhyphenated, ...rest];
  const joined = words.slice(0, 2).join('');
  return /^[a-z]+$/.test(joined) && isCommand(joined) ? [joined, ...words.slice(2)] : words;
}

/** A game may give one of the small words a meaning of its own. */
function isFiller(word: string, { game }: Runner, names: readonly string[]): boolean {
  const means = ({ argument, named }: ParameterSpec): boolean => {
    const value = argument.parse(word, names);
    return (
      word in named ||
      (value !== undefined &&
        (argument.kind === 'word' || argument.text(value, names).toLowerCase() === word))
    );
  };
  return FILLERS.includes(word) && !game.commands.flatMap(parametersOf).some(means);
}

function onEnter(runner: Runner, offered: readonly CommandSpec[]): Phrase {
  const pass = runner.game.definition.windows?.[runner.table.phase];
  const command = offered.find(({ name, declared }) => declared.onEnter || name === pass);
  if (command === undefined) throw new IllegalMoveError(whatToType(runner));
  return { command, words: [] };
}

/** "d 5h" */
function named(commands: readonly CommandSpec[], [first, ...rest]: string[]): Phrase | undefined {
  const command = commands.find((each) => spellingsOf(each).includes(first));
  return command && { command, words: rest.flatMap(command.pack.unglue) };
}

/** "5h", for the first command that takes an argument. */
function bare(
  runner: Runner,
  commands: readonly CommandSpec[],
  words: string[],
  names: readonly string[],
): Phrase | undefined {
  const command = commands.find(({ argument }) => argument.kind !== 'none');
  if (command === undefined) return undefined;
  if (words.every((word) => command.declared.ignores?.includes(word))) return undefined;
  const phrase = { command, words: words.flatMap(command.pack.unglue) };
  const meant = command.phases.includes(runner.table.phase) ? rephrased(runner, phrase) : words;
  return typeof meant === 'string' || couldFollow(command, meant[0] ?? '', names)
    ? phrase
    : undefined;
}

/**
 * Arguments alone belong to the phase's first command that takes any. Only if that cannot be played
 * now, or takes another kind or number of them, are they for the one other that they suit.
 */
function likeliest(
  runner: Runner,
  usual: Phrase | undefined,
  words: string[],
  names: readonly string[],
): Phrase | undefined {
  const { offered } = runner.allowed();
  const open = offered.filter(({ count }) => count > 0).map(({ command }) => command);
  const fits = (phrase: Phrase): boolean => hasItsNumberOfWords(runner, phrase, names);
  if (usual && open.includes(usual.command) && fits(usual)) return usual;
  const fitting = offered
    .flatMap(({ command }) => bare(runner, [command], words, names) ?? [])
    .filter(fits);
  const others = fitting.filter(({ command }) => open.includes(command));
  const legal = others.filter((phrase) => isLegal(runner, phrase, names));
  if (legal.length <= 1)
    return legal[0] ?? others[0] ?? (usual && !fits(usual) ? (fitting[0] ?? usual) : usual);
  const ways = legal.map(({ command }) => [command.name, ...words].join(' '));
  throw new IllegalMoveError(`Which move? Type ${listOf(ways, 'or')}.`);
}

function hasItsNumberOfWords(runner: Runner, phrase: Phrase, names: readonly string[]): boolean {
  const words = rephrased(runner, phrase);
  if (typeof words === 'string') return true;
  const { command } = phrase;
  const isAnswer = (word: string, place: number): boolean =>
    place >= command.count &&
    parametersOf(command).includes(command) &&
    runner.game.commands.some((each) => each.declared.asks && couldBe(each, word, names));
  const { length } = words.filter((word, place) => !isAnswer(word, place));
  const { min, max } = wordsTakenBy(command);
  return length >= min && length <= max;
}

function wordsTakenBy({ sets, packing, count, declared }: CommandSpec): Sizes {
  if (sets) return sets.first ? { min: 1, max: sets.shape.max + 1 } : sets.shape;
  if (!packing) return { min: 0, max: declared.endsWith ? Infinity : count };
  const needed = packing.parameters.filter((p) => !p.optional && !p.suggest && !mayGoUnsaid(p));
  return { min: needed.length, max: packing.parameters.length };
}

function isLegal(runner: Runner, phrase: Phrase, names: readonly string[]): boolean {
  const words = rephrased(runner, phrase);
  const reader = new ArgumentReader(phrase.command, runner.table, names);
  return typeof words !== 'string' && typeof attempt(() => reader.read(words)) === 'number';
}

/** "d5h" */
function glued(
  commands: readonly CommandSpec[],
  [first, ...rest]: string[],
  names: readonly string[],
): Phrase | undefined {
  for (const command of commands) {
    for (const spelling of spellingsOf(command).filter((each) => first.startsWith(each))) {
      const tail = first.slice(spelling.length);
      if (couldFollow(command, tail, names)) return named([command], [spelling, tail, ...rest]);
    }
  }
  return undefined;
}

function couldFollow(command: CommandSpec, word: string, names: readonly string[]): boolean {
  const [first, second] = parametersOf(command);
  const mayBeLeftOut = first !== undefined && (first.optional || mayGoUnsaid(first));
  const fits = (parameter?: ParameterSpec): boolean =>
    parameter !== undefined &&
    (couldBe(parameter, command.pack.unglue(word)[0], names) ||
      (parameter.argument.kind === 'number' && /^[-+]?[\d.]+$/.test(word)));
  return fits(first) || (mayBeLeftOut && fits(second));
}

function unknown(runner: Runner, word: string): IllegalMoveError {
  const known = [...runner.game.commands.flatMap(spellingsOf), ...GENERAL_WORDS];
  const advice = didYouMean(word, known) || ` ${whatToType(runner)}`;
  return new IllegalMoveError(`I don't know ${quoted(word)}.${advice}`);
}

function whatToType(runner: Runner): string {
  const legal = runner.allowed().offered.filter((choice) => choice.count > 0);
  const ways = legal.map(({ command }) => {
    if (command.declared.asks !== undefined) return command.argument.wanted;
    const usage = usageInSentence(command);
    return usage.split(' ')[0] === command.name ? usage : `${usage} to ${command.name}`;
  });
  if (ways.some((way) => / or |,/.test(way))) return `Type ${ways.join('; ')}; or ? for help.`;
  return `Type ${listOf([...ways, '? for help'], 'or')}.`;
}

/** The one key that stands for a pile: a number's last digit, or a name's first letter. */
export function keyOfPlace(name: string): string {
  return /^\d+$/.test(name) ? name.slice(-1) : name.charAt(0);
}

/** The piles that a key stands for. A pile whose whole name it is has it to itself. */
export function placesWithKey(names: readonly string[], key: string): string[] {
  return names.includes(key) ? [key] : names.filter((name) => keyOfPlace(name) === key);
}

/** A line such as `1a`, read as the two keys that make a move on the full screen. */
export interface KeyPair {
  readonly command: CommandSpec;
  /** The two keys as they were typed. */
  readonly word: string;
  /** The same move in full: "move 1 a". */
  readonly text: string;
  readonly isSourceEmpty: boolean;
  /** Whether the command's own word came first, as in `move 1a`. */
  readonly isNamed: boolean;
}

export function keyPairIn({ game, table }: Runner, line: string): KeyPair | undefined {
  const typed = line.trim().toLowerCase();
  const [, spelling, word, first, second] = /^(?:(\S+)\s+)?((\w)[->]*(\w))$/.exec(typed) ?? [];
  const offered = game.commands.filter(({ phases }) => phases.includes(table.phase));
  const command = offered.find((each) => pileEndsOf(each)?.to !== undefined);
  if (word === undefined || command === undefined) return undefined;
  if (game.commands.flatMap(spellingsOf).includes(typed)) return undefined;
  const isNamed = spelling !== undefined;
  if (isNamed && !spellingsOf(command).includes(spelling)) return undefined;
  const { from, to } = pileEndsOf(command)!;
  const sources = placesWithKey(from.names, first);
  const [target] = placesWithKey(to!.names, second);
  if (sources.length === 0 || (target === undefined && first !== second)) return undefined;
  const source = sources.length === 1 ? sources[0] : first;
  const text = [command.name, source, ...(first === second ? [] : [target])].join(' ');
  const piles = sources.flatMap((name) => from.all(table, from.names.indexOf(name)));
  return { command, word, text, isNamed, isSourceEmpty: piles.every(({ size }) => size === 0) };
}
