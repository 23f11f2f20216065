import type { Decision } from '../bots/decision';
import { PractisedGuide } from '../bots/free/practised-guide';
import type { Guess } from '../bots/guess';
import { Guide } from '../bots/guide';
import { BUDGETS } from '../bots/levels';
import { Effort } from '../bots/playout';
import { Search } from '../bots/search';
import type { Searcher } from '../bots/search';
import type { Policy } from '../engine/define/strategy';
import type { Table } from '../engine/table/table';
import type { Pricing, Rivals, Verdict } from './pricing';

/** Dealing a guess and copying it cost about as much as so many moves. */
const MOVES_IN_A_GUESS = 16;
/** The free opponent weighs every move, which costs about as much as making so many. */
const MOVES_PER_FREE_MOVE = 5;
/** The share of the budget for a move that has no rival, and needs only a place on the graph. */
const UNRIVALLED = 0.25;

/** Compares what was played with the best move on fresh guesses: those that chose it would flatter it. */
export function bySearch(decision: Decision, { played, best }: Rivals, pricing: Pricing): Verdict {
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
  const own = hard?.optionsFor?.(decision);
  const policy = pricing.policy ?? own?.policy ?? policyOf(pricing);
  const options = { ...own, budget: BUDGETS.normal, policy, redeal: pricing.redeal ?? own?.redeal };
  return policy
    ? new Guide(decision, { ...options, depth: undefined })
    : new PractisedGuide(decision, options);
}

function inUnit(guide: Guide, { evaluate, carriedOver }: Pricing): (world: Guess) => number {
  const { seat } = guide.decision.t;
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
