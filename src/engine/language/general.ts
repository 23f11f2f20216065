import { spellingsOf } from '../define/command';
import type { Game } from '../define/contract';

interface GeneralCommand {
  readonly key?: string;
  /** The first is its name. */
  readonly words: readonly [string, ...string[]];
  readonly help: string;
}

/** The commands that work in every game, in the order that help lists them. */
export const GENERAL_COMMANDS = [
  { key: 's', words: ['show', 'peek'], help: "show dealer's hand" },
  { key: 'u', words: ['undo'], help: 'take back my last move' },
  { key: undefined, words: ['redo'], help: 'make the move I took back' },
  { key: undefined, words: ['restart'], help: 'take back all my moves' },
  { key: 't', words: ['tip', 'hint'], help: 'suggest a move' },
  { key: 'l', words: ['log'], help: 'show what has happened so far' },
  { key: undefined, words: ['resign'], help: 'end this game (q only puts it aside)' },
  { key: 'i', words: ['instructions'], help: 'display full instructions' },
  { key: '?', words: ['help'], help: 'display short help' },
  { key: 'q', words: ['quit', 'exit'], help: 'quit the game' },
] as const satisfies readonly GeneralCommand[];

export type General = (typeof GENERAL_COMMANDS)[number]['words'][0];

export const GENERAL_WORDS: readonly string[] = GENERAL_COMMANDS.flatMap(({ words }) => words);

/** No game may use these for a command. */
export const RESERVED_SPELLINGS: readonly string[] = ['i', '?', 'q', ...GENERAL_WORDS];

/** A general command's key, unless the game has taken it over. */
export function keyInForce(game: Game, { key }: GeneralCommand): string | undefined {
  const isTaken = game.commands.some((command) => spellingsOf(command).includes(key ?? ''));
  return isTaken ? undefined : key;
}

/** The general command that this text is, if any. */
export function parseGeneral(game: Game, text: string): General | undefined {
  const typed = text.trim().toLowerCase();
  const aliases = game.definition.dialogue?.aliases ?? {};
  const word = Object.hasOwn(aliases, typed) ? aliases[typed] : typed;
  const isMeant = (command: GeneralCommand): boolean =>
    command.words.includes(word) || keyInForce(game, command) === word;
  return GENERAL_COMMANDS.find(isMeant)?.words[0];
}
