import type { Decision } from '../bots/decision';
import { unlessRejected } from '../bots/guess';
import type { Guess } from '../bots/guess';
import { estimateOf, meanOf } from '../bots/statistics';
import type { Move, Solution } from '../engine/define/strategy';
import { sees } from '../engine/table/seen';
import type { Table } from '../engine/table/table';
import type { Pricing, Rivals, Verdict } from './pricing';

/** Most moves lose nothing, so a few guesses come first, and more only if one of them is lost. */
const FIRST_GUESSES = 4;
const MOST_GUESSES = 24;

type Solve = (world: Guess) => Solution;

/** What one guessed deal shows of a move. */
interface Outcome {
  readonly isWon: boolean;
  /** 1 if only the best move wins this deal, and -1 if only the one that was played does. */
  readonly loss: number;
}

/**
 * For a patience with a solver: a move costs the share of the deals, of those that fit what had been
 * seen, that it loses and the best move wins. The best is one move for them all, as a player's is.
 */
export function bySolver(
  decision: Decision,
  rivals: Rivals,
  { game }: Pricing,
): Verdict | undefined {
  const solve = game.definition.strategy?.solve;
  if (solve === undefined) return undefined;
  const isOpen = hidesNothing(decision.imagine().table);
  const world = decision.spareWorld();
  const tried = (length: number): Outcome[] =>
    Array.from({ length }, () =>
      unlessRejected(() => tryGuess(decision.imagine(), world, rivals, solve)),
    ).filter((each) => each !== undefined);
  const outcomes = tried(isOpen ? 1 : FIRST_GUESSES);
  if (!isOpen && outcomes.some(({ loss }) => loss > 0))
    outcomes.push(...tried(MOST_GUESSES - FIRST_GUESSES));
  return verdictOf(outcomes, rivals, isOpen);
}

export function hidesNothing({ piles, seat }: Table): boolean {
  return piles.every((pile) => pile.size === 0 || sees(seat, pile.seenBy));
}

function tryGuess(guess: Guess, world: Guess, { played, best }: Rivals, solve: Solve): Outcome {
  const after = ([move]: readonly Move[]): Solution => {
    world.copyFrom(guess);
    world.play(move);
    if (!world.table.roundOver) return solve(world);
    return world.winners(1)?.length ? [] : 'cannot be won';
  };
  const own = after(played);
  const isWon = typeof own !== 'string';
  if (best === played || own === 'no win found') return { isWon, loss: 0 };
  const rival = after(best);
  return {
    isWon,
    loss: isWon ? -Number(rival === 'cannot be won') : Number(typeof rival !== 'string'),
  };
}

function verdictOf(
  outcomes: readonly Outcome[],
  { played, best }: Rivals,
  isOpen: boolean,
): Verdict {
  const { mean, error } = estimateOf(outcomes.map(({ loss }) => loss));
  const cost = Math.max(0, mean);
  const expected = meanOf(outcomes.map(({ isWon }) => Number(isWon))) + cost;
  const lost = outcomes.filter(({ loss }) => loss > 0).length;
  const share = `Of ${outcomes.length} deals that fit what you had seen, your move lost ${lost} that it could win.`;
  const evidence = isOpen ? 'The game could be won before your move, and not after it.' : share;
  return { best: cost > 0 ? best : played, cost, error, expected, evidence };
}
