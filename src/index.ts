// The public API. Whatever is exported here must keep working in every later release.

export * from './authoring';
export { createBot } from './bots/bot';
export type { Bot, BotOptions } from './bots/bot';
export { GameError, IllegalMoveError, SetupError } from './engine/errors';
export { createMatch } from './engine/match';
export type { Match } from './engine/match';
export type { MatchOptions } from './engine/setup';
export type { Level } from './engine/strategy';
export type { Observation, View } from './engine/view';
export { games } from './games';
export { checkGame } from './lab/check';
export type { CheckOptions, CheckReport } from './lab/check';
export type { Finding, FindingKind } from './lab/check/finding';
