import type { Decision } from '../bots/decision';
import { experienceOf } from '../bots/free/practice';
import { PractisedGuide } from '../bots/free/practised-guide';
import type { Guess } from '../bots/guess';
import { BUDGETS } from '../bots/levels';
import { DEFAULT_DEPTH } from '../bots/playout';
import type { Pricing } from './pricing';

/** The free opponent weighs every move, which costs about as much as making so many. */
const MOVES_PER_FREE_MOVE = 5;

/** How a review guesses the hidden cards, and plays on from a move. */
export interface Continuation {
  guess(): Guess;
  /** Returns the work that it took, in moves. */
  playOut(world: Guess): number;
  result(world: Guess): number;
}

/** By the game's own club player, or else by the free opponent. */
export function continuationOf(decision: Decision, pricing: Pricing): Continuation {
  const { policy, evaluate } = pricing;
  const { seat } = decision.t;
  if (policy === undefined) return byFreeOpponent(decision, pricing);
  const redeal = pricing.redeal?.(decision);
  return {
    guess() {
      const world = decision.imagine();
      redeal?.(world.table);
      return world;
    },
    playOut: (world) => world.playOut(policy, decision.random, DEFAULT_DEPTH),
    result: ({ table }) => evaluate(table, seat),
  };
}

function byFreeOpponent(decision: Decision, { evaluate }: Pricing): Continuation {
  const { seat } = decision.t;
  const guide = new PractisedGuide(decision, { budget: BUDGETS.normal });
  const { forecast } = experienceOf(decision.imagine(), BUDGETS.normal);
  return {
    guess: () => guide.guess(),
    playOut: (world) => MOVES_PER_FREE_MOVE * guide.playOut(world, 1),
    result: ({ table }) =>
      evaluate(table, seat) + (table.roundOver ? 0 : forecast.gainFor(table, seat)),
  };
}
