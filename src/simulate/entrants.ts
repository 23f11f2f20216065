import { createBot } from '../bots/bot';
import type { Bot, BotOptions } from '../bots/bot';
import { isThinker, parseLevel, playerFor } from '../bots/levels';
import { loadModule } from '../catalog/loader';
import type { Game } from '../engine/define/game';
import type { Policy } from '../engine/define/strategy';
import type { Table } from '../engine/table/table';
import { printable } from '../text/printable';
import { isModule } from './plan';

/** One of the bots in a simulation. With neither a policy nor `create`, it plays at random. */
export interface Entrant {
  readonly name: string;
  readonly policy?: Policy<Table>;
  /** Makes the bot for one seat of one game, if it needs observations. */
  readonly create?: (options: BotOptions) => Bot;
}

/** An error that a bot is to blame for, not the game. */
export class BotFault extends Error {
  constructor(
    readonly bot: string,
    cause: unknown,
  ) {
    super(`The bot ${bot} failed.`, { cause });
  }
}

export async function entrantFor(game: Game, name: string): Promise<Entrant> {
  if (isModule(name)) return moduleEntrant(game, name, await loadModule(name));
  const level = parseLevel(name);
  const player = playerFor(game, level);
  if (!isThinker(player)) return { name, policy: player };
  return { name, create: (options) => createBot(game, level, options) };
}

function moduleEntrant(game: Game, name: string, loaded: unknown): Entrant {
  const exported = (loaded as { default?: unknown } | undefined)?.default ?? loaded;
  const checked = (bot: unknown): Bot => {
    if (typeof (bot as Bot | undefined)?.choose === 'function') return bot as Bot;
    const wanted = 'an object with choose(observation), or a function that returns one';
    throw new Error(`The default export of ${printable(name)} must be ${wanted}.`);
  };
  if (typeof exported === 'function') {
    return { name, create: (options) => checked(exported(game, options)) };
  }
  const bot = checked(exported);
  return { name, create: () => bot };
}
