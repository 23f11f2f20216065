import type { Game } from '../engine/define/game';
import type { Level } from '../engine/define/strategy';
import type { Observation } from '../engine/view/observation';
import { createBot } from './bot';
import type { Bot } from './bot';
import { prospectOf } from './prospect';
import type { ProspectRequest } from './prospect';

/** Plain data, so that it can be sent to another thread. */
interface MoveRequest {
  readonly level: Level;
  readonly seed: string;
  readonly observation: Observation;
}

export type Request = MoveRequest | ProspectRequest;

/** Answers with one of the observation's legal moves, or with the position's `Prospect`. */
export type Think = (request: Request) => Promise<string>;

/** Thinks on this thread. Each seat's bot is kept, with its notes, while its seed stays the same. */
export function botPool(game: Game): Think {
  const bots = new Map<number, { key: string; bot: Bot }>();
  return async (request) => {
    if ('setup' in request) return prospectOf(game, request);
    const { level, seed, observation } = request;
    const { seat, options, scores } = observation;
    const key = JSON.stringify([level, seed, options, scores.length]);
    const kept = bots.get(seat);
    const bot = kept?.key === key ? kept.bot : createBot(game, level, { seed });
    bots.set(seat, { key, bot });
    return bot.choose(observation);
  };
}
