import { createBot } from '../bots/bot';
import type { Bot } from '../bots/bot';
import type { Seat } from '../cards/card';
import type { Game } from '../engine/define/game';
import type { Setup } from '../engine/define/setup';
import type { Level, Move } from '../engine/define/strategy';
import { LiveMatch } from '../engine/match/live-match';
import { dealOn } from '../engine/match/match';
import type { Runner } from '../engine/run/runner';
import { deciderOf } from '../engine/table/table';
import type { Observation } from '../engine/view/observation';
import { Judge } from '../judge/judge';
import { hintFrom } from './hint';
import type { Hint, Wanted } from './hint';

/** Plain data, so that it can be sent to another thread. */
interface MoveRequest {
  readonly level: Level;
  readonly seed: string;
  readonly observation: Observation;
}

/** A match so far. The judge reads only what the seat has seen of it. */
interface HintRequest {
  readonly setup: Setup;
  readonly names: string[];
  readonly made: readonly Move[];
  readonly seat: Seat;
  readonly wanted: Wanted;
}

export type Request = MoveRequest | ProspectRequest | HintRequest;

/** A hint, a position's `Prospect`, or one of an observation's legal moves. */
type Answer<Asked> = Asked extends HintRequest ? Hint : string;

/** Does the work that takes time, on this thread or another. */
export type Think = <Asked extends Request>(request: Asked) => Promise<Answer<Asked>>;

/** Thinks on this thread. Each seat's bot is kept, with its notes, while its seed stays the same. */
export function botPool(game: Game): Think {
  const bots = new Map<number, { key: string; bot: Bot }>();
  const moveFor = ({ level, seed, observation }: MoveRequest): string => {
    const { seat, options, scores } = observation;
    const key = JSON.stringify([level, seed, options, scores.length]);
    const kept = bots.get(seat);
    const bot = kept?.key === key ? kept.bot : createBot(game, level, { seed });
    bots.set(seat, { key, bot });
    return bot.choose(observation);
  };
  const answer = async (request: Request): Promise<string | Hint> => {
    if ('wanted' in request) return hintOn(game, request);
    return 'setup' in request ? prospectOf(game, request) : moveFor(request);
  };
  return answer as Think;
}

/** For a seat that is due to move. A typed move must be legal. */
export function hintFor(
  match: LiveMatch,
  think: Think,
  seat: Seat = deciderOf(match.runner.table),
  wanted: Wanted = 'hint',
): Promise<Hint> {
  const { setup, names, moves } = match;
  return think({ setup, names, made: moves.map(({ move }) => move), seat, wanted });
}

function hintOn(game: Game, { setup, names, made, seat, wanted }: HintRequest): Hint {
  const match = new LiveMatch(game, setup, [...names]);
  dealOn(match);
  for (const move of made) {
    match.make(move);
    dealOn(match);
  }
  return hintFrom(new Judge(game).at(match, seat), wanted);
}

export type Prospect = 'can be won' | 'cannot be won' | 'no win found';

/** A position of a game of one seat, with all its secrets, as data for another thread. */
interface ProspectRequest {
  readonly setup: Setup;
  readonly moves: readonly string[];
}

/** What the game's solver makes of a position. A win counts once the rules have agreed to it. */
function prospectOf(game: Game, { setup, moves }: ProspectRequest): Prospect {
  const match = new LiveMatch(game, setup);
  for (const move of moves) match.play(move);
  const { runner } = match;
  if (runner.table.roundOver) return isWon(runner) ? 'can be won' : 'cannot be won';
  const solution = game.definition.strategy?.solve?.(runner.scratchCopy()) ?? 'no win found';
  if (typeof solution === 'string') return solution;
  return wins(runner.scratchCopy(), solution) ? 'can be won' : 'no win found';
}

/** The game may finish itself before the last of the moves. */
function wins(runner: Runner, moves: readonly Move[]): boolean {
  for (const move of moves) {
    if (runner.table.roundOver || !runner.legal().isLegal(move)) break;
    runner.play(move);
  }
  return runner.table.roundOver && isWon(runner);
}

function isWon(runner: Runner): boolean {
  return runner.winners(1)?.includes(0) ?? false;
}
