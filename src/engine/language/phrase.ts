import { parseRank, unglue, wordsOf } from '../../cards/spelling';
import { spellingsOf, usageOf } from '../define/command';
import type { CommandSpec } from '../define/command';
import { didYouMean, listOf, quoted } from './english';
import { IllegalMoveError } from '../errors';
import { GENERAL_WORDS } from './general';
import type { Runner } from '../run/runner';

/** No command is anywhere near this long. */
export const MAX_COMMAND_LENGTH = 500;

/** Typed text, split into the command that it names and the words that follow. */
interface Phrase {
  readonly command: CommandSpec;
  readonly words: string[];
}

/** Keys and words are read before arguments, and the current phase's before any other's. */
export function readPhrase(runner: Runner, text: string, names: readonly string[]): Phrase {
  if (text.length > MAX_COMMAND_LENGTH) throw new IllegalMoveError('That line is too long.');
  const words = wordsOf(text);
  const all = runner.game.commands;
  const offered = all.filter(({ phases }) => phases.includes(runner.table.phase));
  if (words.length === 0) return onEnter(runner, offered);
  const read = (commands: readonly CommandSpec[]): Phrase | undefined =>
    named(commands, words) ?? bare(commands, words, names) ?? glued(commands, words, names);
  const isQuestion = offered.some(({ declared }) => declared.asks !== undefined);
  const elsewhere = isQuestion ? undefined : named(all, words);
  const phrase = named(offered, words) ?? elsewhere ?? read(offered) ?? read(all);
  if (phrase === undefined) throw unknown(runner, words[0]);
  if (offered.includes(phrase.command)) return phrase;
  const { name, declared } = phrase.command;
  const refusal = declared.asks ? `You haven't been asked for that.` : `You can't ${name} now.`;
  throw new IllegalMoveError(`${refusal} ${whatToType(runner)}`);
}

function onEnter(runner: Runner, offered: readonly CommandSpec[]): Phrase {
  const command = offered.find(({ declared }) => declared.onEnter);
  if (command === undefined) throw new IllegalMoveError(whatToType(runner));
  return { command, words: [] };
}

/** "d 5h" */
function named(commands: readonly CommandSpec[], [first, ...rest]: string[]): Phrase | undefined {
  const command = commands.find((each) => spellingsOf(each).includes(first));
  return command && { command, words: rest.flatMap(unglue) };
}

/** "5h", for the first command that takes an argument. */
function bare(
  commands: readonly CommandSpec[],
  words: string[],
  names: readonly string[],
): Phrase | undefined {
  const command = commands.find(({ argument }) => argument.kind !== 'none');
  if (command === undefined || !couldFollow(command, words[0], names)) return undefined;
  return { command, words: words.flatMap(unglue) };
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

function couldFollow({ argument }: CommandSpec, word: string, names: readonly string[]): boolean {
  if (argument.kind === 'number') return /^[-+]?[\d.]+$/.test(word);
  if (argument.kind === 'card' && parseRank(word) !== undefined) return true;
  return argument.parse(unglue(word)[0], names) !== undefined;
}

function unknown(runner: Runner, word: string): IllegalMoveError {
  const known = [...runner.game.commands.flatMap(spellingsOf), ...GENERAL_WORDS];
  const advice = didYouMean(word, known) || ` ${whatToType(runner)}`;
  return new IllegalMoveError(`I don't know ${quoted(word)}.${advice}`);
}

function whatToType(runner: Runner): string {
  const legal = runner.legal().offered.filter((choice) => choice.count > 0);
  const ways = legal.map(({ command }) => {
    if (command.declared.asks !== undefined) return command.argument.wanted;
    return command.keys.length > 0 ? `${usageOf(command)} to ${command.name}` : usageOf(command);
  });
  if (ways.some((way) => / or |,/.test(way))) return `Type ${ways.join('; ')}; or ? for help.`;
  return `Type ${listOf([...ways, '? for help'], 'or')}.`;
}
