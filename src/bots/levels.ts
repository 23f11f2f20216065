import type { Game } from '../engine/define/game';
import { LEVELS } from '../engine/define/strategy';
import type { Level, Policy, Thinker } from '../engine/define/strategy';
import { SetupError, described } from '../engine/errors';
import type { Table } from '../engine/table/table';
import { didYouMean, listOf, quoted } from '../text/english';
import { freeOpponent } from './free';

/** `undefined` plays at random. */
export type Player = Policy<Table> | Thinker<Table> | undefined;

/** The free opponent's playouts for each move. */
export const BUDGETS = { easy: 20, normal: 400, hard: 3000 };

export function parseLevel(text: string): Level {
  const level = LEVELS.find((each) => each === String(text).toLowerCase());
  if (level !== undefined) return level;
  if (typeof text !== 'string') {
    throw new SetupError(`The level must be ${listOf(LEVELS, 'or')}, not ${described(text)}.`);
  }
  const advice = `${didYouMean(text, LEVELS)} The levels are ${listOf(LEVELS)}.`;
  throw new SetupError(`There is no level ${quoted(text)}.${advice}`);
}

/** The game's own player for a level, or else the free opponent. */
export function playerFor(game: Game, level: Level): Player {
  if (level === 'random') return undefined;
  const { policy, evaluate, [level]: own } = game.definition.strategy ?? {};
  return own ?? freeOpponent({ budget: BUDGETS[level], policy, evaluate });
}

/** Whether the player needs an observation, and perhaps time. If not, a `Runner` can ask it. */
export function isThinker(player: Player): player is Thinker<Table> {
  return typeof player === 'object';
}
