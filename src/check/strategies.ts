import { createBot } from '../bots/bot';
import { situationOf } from '../bots/decision';
import type { LiveMatch } from '../engine/match/live-match';
import { LEVELS } from '../engine/define/strategy';
import { Fault } from './faults';
import { strategyFault } from './mover';
import { demandFilledIn } from './presentation';
import type { Trial } from './trial';

/** Enough playouts to run a searcher's code, and far too few to play well. */
const BUDGET = 4;

/** Asks an opponent for a move, as the table would, and the game for the reason that a hint gives. */
export function inspectStrategy({ game, random }: Trial, live: LiveMatch): void {
  const { turn: seat } = live.runner.table;
  const level = LEVELS[1 + random.below(LEVELS.length - 1)];
  try {
    const bot = createBot(game, level, { seed: random.below(2 ** 30), budget: BUDGET });
    const text = bot.choose(live.observe(seat));
    const moves = live.runner.legal();
    const move = moves.list().find((each) => moves.text(each) === text);
    if (move === undefined) throw new Fault('allow', `The ${level} opponent was misled: ${text}`);
    const [t, command] = [live.runner.seenBy(seat), moves.commandOf(move)];
    const situation = situationOf(game, live.observe(seat));
    const reason = game.definition.strategy?.explain?.(
      t,
      command,
      moves.argumentOf(move),
      situation,
      move,
    );
    demandFilledIn('A hint', reason ?? '');
  } catch (error) {
    throw strategyFault(error);
  }
}
