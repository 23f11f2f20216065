import uniqBy from 'lodash/uniqBy';
import type { Decision } from '../bots/decision';
import { PractisedGuide } from '../bots/free';
import { unlessRejected } from '../bots/guess';
import type { Guess } from '../bots/guess';
import { Effort, Guide } from '../bots/guide';
import { BUDGETS } from '../bots/levels';
import { Search } from '../bots/search';
import type { Searcher } from '../bots/search';
import { estimateOf, meanOf } from '../bots/statistics';
import type { Move, Policy, Solution } from '../engine/define/strategy';
import type { Table } from '../engine/table/table';
import { hidesNothing } from '../room/outlook';
import type { Pricing } from './pricing';

/** What one way of pricing makes of a decision. */
export interface Verdict {
  /** The moves that were played, if none were found to be better. */
  readonly best: readonly Move[];
  readonly cost: number;
  readonly error: number;
  /** What the round was expected to bring, with the best move. */
  readonly expected: number;
  /** How the best move was seen to be better, in words. */
  readonly evidence?: string;
}

/** Two whole commands. They are the same list where the best move was played. */
export interface Rivals {
  readonly played: readonly Move[];
  readonly best: readonly Move[];
}

export function verdictOn(decision: Decision, rivals: Rivals, pricing: Pricing): Verdict {
  return (
    byAppraisal(decision, rivals, pricing) ??
    bySolver(decision, rivals, pricing) ??
    bySearch(decision, rivals, pricing)
  );
}

/** A game's own figures may know a better move than the hint's. The hint's own still costs nothing. */
function byAppraisal(
  decision: Decision,
  rivals: Rivals,
  { appraise }: Pricing,
): Verdict | undefined {
  if (appraise === undefined || rivals.played.length > 1) return undefined;
  const { moves: candidates, size } = decision.imagine().candidates();
  const all = [rivals.played[0], rivals.best[0], ...candidates.slice(0, size)];
  const moves = uniqBy(all, (move) => decision.moves.listed(move));
  const appraisals = appraise(decision, moves);
  if (appraisals === undefined) return undefined;
  const [own] = appraisals;
  const best =
    rivals.best === rivals.played ? own : appraisals.reduce((a, b) => (b.mean > a.mean ? b : a));
  const error = best === own ? (own.error ?? 0) : Math.hypot(best.error ?? 0, own.error ?? 0);
  const cost = best.mean - own.mean;
  return { best: [moves[appraisals.indexOf(best)]], cost, error, expected: best.mean };
}

/** Dealing a guess and copying it cost about as much as so many moves. */
const MOVES_IN_A_GUESS = 16;
/** The free opponent weighs every move, which costs about as much as making so many. */
const MOVES_PER_FREE_MOVE = 5;
/** The share of the budget for a move that has no rival, and needs only a place on the graph. */
const UNRIVALLED = 0.25;

/** Compares what was played with the best move on fresh guesses: those that chose it would flatter it. */
function bySearch(decision: Decision, { played, best }: Rivals, pricing: Pricing): Verdict {
  const guide = guideFor(decision, pricing);
  const lines = best === played ? [played] : [played, best];
  const share =
    (best === played ? UNRIVALLED : 1) / (guide.options.policy ? 1 : MOVES_PER_FREE_MOVE);
  const effort = new Effort((share * pricing.budget) / MOVES_IN_A_GUESS, share * pricing.budget);
  const plans = lines.map(([move, ...rest]) => ({ move, rest }));
  const [own, rival = own] = new Search(guide, plans, effort, inUnit(guide, pricing)).survey();
  const cost = Math.max(0, rival.value - own.value);
  const evidence = tally(rival.results.map((result, i) => result - own.results[i]));
  return {
    best: cost > 0 ? best : played,
    cost,
    error: rival.error,
    expected: own.value + cost,
    evidence,
  };
}

/** The game's quick player, if it has one. */
export function policyOf({ game, policy }: Pricing): Policy<Table> | undefined {
  const { policy: forPlayouts, hard, normal } = game.definition.strategy ?? {};
  const players = [policy, forPlayouts, hard, normal];
  return players.find((each): each is Policy<Table> => typeof each === 'function');
}

/** `hard`'s own way of guessing and playing on, wherever the game's `review` names no other. */
function guideFor(decision: Decision, pricing: Pricing): Guide {
  const hard = pricing.game.definition.strategy?.hard as Partial<Searcher> | undefined;
  const trained = hard || pricing.policy ? undefined : pricing.game.training?.().opponent;
  if (trained) return trained.guideFor(decision) as Guide;
  const own = hard?.optionsFor?.(decision);
  const policy = pricing.policy ?? own?.policy ?? policyOf(pricing);
  const options = { ...own, budget: BUDGETS.normal, policy, redeal: pricing.redeal ?? own?.redeal };
  return policy
    ? new Guide(decision, { ...options, depth: undefined })
    : new PractisedGuide(decision, options);
}

function inUnit(guide: Guide, { evaluate, carriedOver }: Pricing): (world: Guess) => number {
  const { seat } = guide.decision;
  const carried = ({ table }: Guess): number => carriedOver?.(table, seat) ?? 0;
  const before = carried(guide.decision.imagine());
  return (world) =>
    evaluate(world.table, seat) + guide.forecast(world, seat) + carried(world) - before;
}

function tally(gains: readonly number[]): string {
  const share = (test: (gain: number) => boolean): string =>
    `${Math.round((100 * gains.filter(test).length) / Math.max(1, gains.length))}%`;
  const deals = `${gains.length.toLocaleString('en')} deals that fit what you had seen`;
  return `On ${deals}, it did better in ${share((gain) => gain > 0)} and worse in ${share((gain) => gain < 0)}.`;
}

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
function bySolver(decision: Decision, rivals: Rivals, { game }: Pricing): Verdict | undefined {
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
