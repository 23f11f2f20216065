// The list of bots as it is typed: levels, modules and `run:COMMAND`, with commas between them.

import { existsSync } from 'node:fs';
import { NAMED_BOTS, parseLevel } from '../bots/levels';
import { CODE_FILE } from '../catalog/loader';
import { LEVELS } from '../engine/define/strategy';
import { SetupError } from '../engine/errors';
import { printable } from '../text/printable';

const RUN = 'run:';

/** For a bot that is a program, what the shell is to run. */
export function commandOf(bot: string): string | undefined {
  return bot.startsWith(RUN) ? bot.slice(RUN.length).trim() : undefined;
}

export function isModule(bot: string): boolean {
  return commandOf(bot) === undefined && /[./\\]/.test(bot);
}

/** Returns the bot as it is named from here on, or throws a `SetupError`. */
export function checkBot(bot: string): string {
  if (commandOf(bot) === '')
    throw new SetupError('run: needs a command, as in --bots "run:python3 bot.py".');
  if (commandOf(bot) !== undefined) return bot;
  if (Object.hasOwn(NAMED_BOTS, bot.toLowerCase())) return bot.toLowerCase();
  if (!isModule(bot)) return parseLevel(bot);
  if (existsSync(bot)) return bot;
  throw new SetupError(`There is no bot module ${printable(bot)}: no such file.`);
}

/** A program whose own quotes the shell has left on. */
const QUOTED_PROGRAM = /^\s*(["'])(run:.*?)\1\s*(?=,|$)/s;
const UP_TO_COMMA = /^[^,]*/;
const UP_TO_UNQUOTED_COMMA = /^(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^,])*/s;

/** A comma ends a command only outside its quotes, and where a bot follows. */
export function splitBots(list: string): string[] {
  const [whole, , quoted] = QUOTED_PROGRAM.exec(list) ?? [];
  const isProgram = list.trimStart().startsWith(RUN);
  const first = whole ?? (isProgram ? programAtStartOf(list) : UP_TO_COMMA.exec(list)![0]);
  const rest = first.length < list.length ? splitBots(list.slice(first.length + 1)) : [];
  return [(quoted ?? first).trim(), ...rest];
}

/** The list that `splitBots` reads as these. */
export function joinBots(bots: readonly string[]): string {
  return bots.map((bot) => (splitBots(bot).length > 1 ? `"${bot}"` : bot)).join(',');
}

function programAtStartOf(list: string): string {
  let end = -1;
  do end += 1 + UP_TO_UNQUOTED_COMMA.exec(list.slice(end + 1))![0].length;
  while (end < list.length && !startsWithBot(list.slice(end + 1)));
  return list.slice(0, end);
}

function startsWithBot(list: string): boolean {
  const name = UP_TO_COMMA.exec(list)![0].trim();
  const isNamed = [...LEVELS, ...Object.keys(NAMED_BOTS)].includes(name.toLowerCase());
  const isFile = CODE_FILE.test(name) && (existsSync(name) || !/\s/.test(name));
  return isNamed || isFile || /^["']?run:/.test(name);
}
