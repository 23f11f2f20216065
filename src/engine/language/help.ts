import { PAGE_WIDTH, wrap } from '../../text/width';
import { spellingsOf, usageOf } from '../define/command-spec';
import type { CommandSpec } from '../define/command-spec';
import type { Game } from '../define/game';
import type { Setup } from '../define/setup';
import { optionText, valuesForRules } from '../table/options';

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

const COMMAND_WIDTH = 7;

type Rules = Pick<Setup, 'players' | 'rules'>;

/** The table that `?` shows: every command, by the key in force. */
export function helpTable(game: Game, players: number): string[] {
  const general = GENERAL_COMMANDS.map((command) =>
    row(
      keyInForce(game, command) ?? command.words[0],
      (command.words[0] === 'show' && peekHelp(game, players)) || command.help,
    ),
  );
  const rows = [...game.commands.map(ownRow), ...general];
  return ['    Command     Meaning', `    ${'='.repeat(43)}`, ...rows];
}

function row(usage: string, help: string): string {
  return `    ${firstColumn(usage)} ${help}`;
}

/** The table goes by keys, so a command's name is put before help that lacks it, if it fits. */
function ownRow(command: CommandSpec): string {
  const {
    name,
    keys,
    declared: { help },
  } = command;
  const isNamed = keys.length === 0 || help?.toLowerCase().includes(name.toLowerCase());
  const named = row(usageOf(command), `${name}: ${help}`);
  return isNamed || named.length > PAGE_WIDTH ? row(usageOf(command), help) : named;
}

function peekHelp({ definition }: Game, players: number): string | undefined {
  if (definition.patience) return 'show the face-down cards';
  return players > 2 ? "show the other players' hands" : undefined;
}

/** Centred under "Command". A longer one takes room from the gap after it. */
function firstColumn(usage: string): string {
  const left = Math.max(0, Math.floor((COMMAND_WIDTH - usage.length) / 2));
  return (' '.repeat(left) + usage).padEnd(COMMAND_WIDTH + 4);
}

/** The game's own teaching, then its commands and options, wrapped to `PAGE_WIDTH`. */
export function instructionsOf(game: Game, { players, rules }: Rules): string[] {
  const { instructions = '' } = game.definition;
  const options = valuesForRules(game.options, rules);
  const text = typeof instructions === 'string' ? instructions : instructions(options, players);
  const typing = 'Type a command, then Enter. Its word works as well as its key.';
  const commands = ['COMMANDS', typing, '', ...helpTable(game, players)];
  return wrap([...reflow(text), '', ...commands, ...optionLines(game, { players, rules })]);
}

function optionLines({ options }: Game, { rules }: Rules): string[] {
  const rows = Object.entries(options).flatMap(([name, { help, accepts }]) => [
    `  ${name}=${optionText(rules[name])} (${accepts})`,
    `      ${help}`,
  ]);
  const how = 'These are in force. Change one from the menu, or with --rule name=value.';
  return rows.length > 0 ? ['', 'OPTIONS', how, '', ...rows] : [];
}

/** Joins the lines of each paragraph. Indented lines and headings in capitals stay as they are. */
function reflow(text: string): string[] {
  const isProse = (line = ''): boolean => /^\S/.test(line) && /[a-z]/.test(line);
  const lines: string[] = [];
  for (const line of text.trim().split(/\r?\n/)) {
    if (isProse(line) && isProse(lines.at(-1))) lines.push(`${lines.pop()} ${line.trimEnd()}`);
    else lines.push(line.trimEnd());
  }
  return lines;
}
