import type { Game } from '../engine/define/game';
import { LEVELS } from '../engine/define/strategy';
import type { Level, Policy, Thinker, Trained } from '../engine/define/strategy';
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

/** The game's own player for a level, or else the trained opponent, or else the free one. */
export function playerFor(game: Game, level: Level): Player {
  if (level === 'random') return undefined;
  const trained = (): Player =>
    level === 'easy' ? undefined : game.training?.().opponent?.[level];
  return game.definition.strategy?.[level] ?? trained() ?? untrained(game, level);
}

function untrained(game: Game, level: keyof typeof BUDGETS): Player {
  const { policy, evaluate } = game.definition.strategy ?? {};
  return freeOpponent({ budget: BUDGETS[level], policy, evaluate });
}

/** The game's `easy`, if it needs no time to think. */
export function quickEasy(game: Game): Policy<Table> | undefined {
  const { easy } = game.definition.strategy ?? {};
  return typeof easy === 'function' ? easy : undefined;
}

/** Whether the player needs an observation, and perhaps time. If not, a `Runner` can ask it. */
export function isThinker(player: Player): player is Thinker<Table> {
  return typeof player === 'object';
}

/** The bots that `simulate` knows besides the levels, whatever players the game names for those. */
export const NAMED_BOTS: Readonly<Record<string, ((game: Game) => Player) | undefined>> = {
  untrained: (game) => untrained(game, 'normal'),
  trained: (game) => trainedFor(game).normal,
  'trained-hard': (game) => trainedFor(game).hard,
};

function trainedFor(game: Game): Trained {
  const { opponent } = game.training?.() ?? {};
  if (opponent !== undefined) return opponent;
  throw new SetupError(`${game.title} has no trained opponent. "cardtable train" makes one.`);
}
