// The public API. Whatever is exported here must keep working in every later release.

import mapValues from 'lodash/mapValues';
import type { Game } from './engine/define/game';
import { games as untrained } from './games';
import { shippedWeightsOf } from './learn/files';
import { withOpponentFrom } from './learn/opponent';

export * from './authoring';
export { createBot } from './bots/bot';
export type { Bot, BotOptions } from './bots/bot';
export { GameError, IllegalMoveError, SetupError } from './engine/errors';
export { createMatch } from './match';
export type { Match } from './match';
export type { Odds } from './judge/odds';
export type { MatchOptions } from './engine/define/setup';
export type { Level } from './engine/define/strategy';
export type { Observation, View } from './engine/view/observation';
export { checkGame } from './check';
export type { CheckOptions, CheckReport } from './check';
export type { Finding, FindingKind } from './check/faults';

/** The bundled games, by id. */
export const games: Readonly<Record<string, Game>> = Object.freeze(
  mapValues(untrained, (game) => withOpponentFrom([shippedWeightsOf(game)], game)),
);
