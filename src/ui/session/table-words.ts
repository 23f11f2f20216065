import { parametersOf, spellingsOf } from '../../engine/define/command-spec';
import type { Game } from '../../engine/define/game';
import { couldBe } from '../../engine/language/argument-reader';
import type { Offer } from '../../room/offers';
import { tableLines } from '../../text/width';

/** A command of a shared table that is no part of any game, such as `say`. */
export interface TableWord {
  /** The word, and what follows it: "say TEXT". */
  readonly usage: string;
  readonly help: string;
  /** Takes the rest of the line as it was typed. Returns the reason if it is refused. */
  run(text: string): string | void | Promise<string | void>;
}

export function wordOf({ usage }: TableWord): string {
  return usage.split(' ')[0];
}

/** A game that has a command or an argument of the same name keeps it. */
export function wordsInForce(words: readonly TableWord[], game: Game): TableWord[] {
  const taken = game.commands.flatMap(spellingsOf);
  const isArgument = (word: string): boolean =>
    game.commands.flatMap(parametersOf).some((parameter) => couldBe(parameter, word, []));
  return words.filter((word) => !taken.includes(wordOf(word)) && !isArgument(wordOf(word)));
}

/** The word that a line starts with, and the rest of the line. */
export function readWord(
  words: readonly TableWord[],
  line: string,
): { word: TableWord; text: string } | undefined {
  const [first] = line.trimStart().split(/\s/, 1);
  const word = words.find((each) => wordOf(each) === first.toLowerCase());
  return word && { word, text: line.trim().slice(first.length).trimStart() };
}

export function offerOf(word: TableWord): Offer {
  return { word: wordOf(word), usage: word.usage, count: 1 };
}

/** Rows to go under the help table. */
export function helpRows(words: readonly Omit<TableWord, 'run'>[]): string[] {
  const width = Math.max(11, ...words.map(({ usage }) => usage.length + 1));
  const rows = words.map(({ usage, help }) => ['', usage, help]);
  return tableLines(rows, [{ width: 4 }, { width, gap: 1 }, {}]);
}
