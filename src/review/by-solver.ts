import countBy from 'lodash/countBy';
import maxBy from 'lodash/maxBy';
import { meanOf } from '../bots/statistics';
import type { Decision } from '../bots/decision';
import { unlessRejected } from '../bots/guess';
import type { Guess } from '../bots/guess';
import type { Solution } from '../engine/define/strategy';
import { sees } from '../engine/knowledge/seen';
import type { Move } from '../engine/run/moves';
import type { Pricing } from './pricing';
import { errorOf } from './verdict';
import type { Verdict } from './verdict';

/** Most moves lose nothing, so a few guesses come first, and more only if one of them is lost. */
const FIRST_GUESSES = 4;
const MOST_GUESSES = 24;

/** What one guessed deal shows of a move. */
interface Trial {
  readonly isWon: boolean;
  /** A move that wins where the one that was played cannot. */
  readonly rescue?: Move;
}

/**
 * For a patience with a solver: a move costs the share of the deals, of those that fit what had been
 * seen, that could be won before it and not after.
 */
export function bySolver(decision: Decision, played: Move, { game }: Pricing): Verdict | undefined {
  const solve = game.definition.strategy?.solve;
  if (solve === undefined) return undefined;
  const { piles, seat } = decision.imagine().table;
  const isOpen = piles.every((pile) => pile.size === 0 || sees(seat, pile.seenBy));
  const tried = (length: number): Trial[] =>
    Array.from({ length }, () => unlessRejected(() => tryGuess(decision, played, solve))).filter(
      (each) => each !== undefined,
    );
  const trials = tried(isOpen ? 1 : FIRST_GUESSES);
  if (!isOpen && trials.some(isThrownAway)) trials.push(...tried(MOST_GUESSES - FIRST_GUESSES));
  return verdictOf(trials, played, isOpen);
}

function tryGuess(decision: Decision, played: Move, solve: (world: Guess) => Solution): Trial {
  const [before, after] = [decision.imagine(), decision.imagine(1)];
  after.copyFrom(before);
  after.play(played);
  const ended = after.table.roundOver && (after.winners(1)?.length ? [] : 'cannot be won');
  const outcome = ended || solve(after);
  if (outcome !== 'cannot be won') return { isWon: outcome !== 'no win found' };
  const solution = solve(before);
  return { isWon: false, rescue: typeof solution === 'string' ? undefined : solution[0] };
}

function isThrownAway({ rescue }: Trial): boolean {
  return rescue !== undefined;
}

function verdictOf(trials: readonly Trial[], played: Move, isOpen: boolean): Verdict {
  const losses = trials.map((trial) => Number(isThrownAway(trial)));
  const votes = countBy(trials.filter(isThrownAway), ({ rescue }) => rescue);
  const best = Number(maxBy(Object.keys(votes), (move) => votes[move]) ?? played);
  const cost = meanOf(losses);
  const expected = meanOf(trials.map(({ isWon }) => Number(isWon))) + cost;
  const share = `Of ${trials.length} deals that fit what you had seen, your move lost ${trials.filter(isThrownAway).length} that could be won.`;
  const evidence = isOpen ? 'The game could be won before your move, and not after it.' : share;
  return { best: [best], cost, error: errorOf(losses), expected, evidence };
}
