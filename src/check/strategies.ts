import { createBot } from '../bots/bot';
import { situationOf } from '../bots/decision';
import { RejectedGuess } from '../bots/guess';
import type { LiveMatch } from '../engine/match/live-match';
import { LEVELS } from '../engine/define/strategy';
import { Fault, faultFrom } from './faults';
import { strategyFault } from './mover';
import { demandFilledIn } from './presentation';
import type { Trial } from './trial';

/** Enough playouts to run a searcher's code, and far too few to play well. */
const BUDGET = 4;

const MOVES_ON_A_GUESS = 60;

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

/** Plays on from a deal that an opponent might guess, which may be one that play cannot reach. */
export function inspectGuess(trial: Trial, live: LiveMatch): void {
  try {
    const guess = situationOf(trial.game, live.observe(live.runner.table.turn)).imagine();
    guess.playOut(undefined, trial.random, MOVES_ON_A_GUESS);
  } catch (error) {
    const fault = error instanceof RejectedGuess ? error.cause : error;
    trial.findings.addGuessed(faultFrom(fault, 'exception'));
  }
}
