import { wrap } from '../../text/width';
import { usageOf } from '../define/command';
import type { Game } from '../define/contract';
import { GENERAL_COMMANDS, keyInForce } from './general';
import { optionText, valuesForRules } from '../define/options';
import type { Setup } from '../define/setup';

const COMMAND_WIDTH = 7;

type Rules = Pick<Setup, 'players' | 'rules'>;

/** The table that `?` shows: every command, by the key in force. */
export function helpTable(game: Game, players: number): string[] {
  const own = game.commands.map((command) => [usageOf(command), command.declared.help]);
  const general = GENERAL_COMMANDS.map((command) => [
    keyInForce(game, command) ?? command.words[0],
    (command.words[0] === 'show' && peekHelp(game, players)) || command.help,
  ]);
  const rows = [...own, ...general].map(([usage, help]) => `    ${firstColumn(usage)} ${help}`);
  return ['    Command     Meaning', `    ${'='.repeat(43)}`, ...rows];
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
