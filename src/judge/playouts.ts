import sortBy from 'lodash/sortBy';
import uniq from 'lodash/uniq';
import type { Decision } from '../bots/decision';
import { PractisedGuide } from '../bots/free';
import { Guide } from '../bots/guide';
import { BUDGETS } from '../bots/levels';
import type { Searcher } from '../bots/search';
import type { Policy, Trained } from '../engine/define/strategy';
import type { Table } from '../engine/table/table';
import { Measures } from './measures';
import { FEWEST_RIVALS, USUAL_RIVALS, firstLines } from './method';
import type { Comparison, Complete, Line, Method } from './method';
import type { Pricing } from './pricing';
import { Differences } from './reasons';
import { SLOW_MOVE, Survey } from './survey';

/** Shares of one move's budget: for a move with no rival, and for picking rivals out of many. */
const [UNRIVALLED, HEAT] = [0.25, 3];
const MOST_IN_A_HEAT = 24;

/** Values moves by playing each out on the same fresh guesses. Those that chose the best would flatter it. */
export class ByPlayouts implements Method {
  readonly kind = 'playouts';

  constructor(
    private readonly decide: () => Decision,
    private readonly pricing: Pricing,
    private readonly names: readonly string[],
  ) {}

  /** Those that `hard` would weigh, or if they are too few, the winners of a heat among all. */
  rivalsOf(complete: Complete): Line[] {
    const guide = guideFor(this.decide(), this.pricing);
    const wanted = guide.workPerMove() > SLOW_MOVE ? FEWEST_RIVALS : USUAL_RIVALS;
    const proposed = uniq(guide.plans().map(({ move }) => move));
    // A trained opponent proposes its moves in an order that a heat would not improve on.
    const lines = firstLines(proposed, complete, trainedOf(this.pricing) ? wanted : MOST_IN_A_HEAT);
    if (lines.length >= FEWEST_RIVALS) return this.heat(guide, lines, wanted);
    const { moves, size } = guide.decision.imagine().candidates();
    const others = firstLines(moves.slice(0, size), complete, MOST_IN_A_HEAT);
    return [...lines, ...this.heat(guide, others, FEWEST_RIVALS - lines.length)];
  }

  compare(best: Line, rivals: readonly Line[]): Comparison[] {
    const guide = guideFor(this.decide(), this.pricing);
    const measures = new Measures(guide.decision, this.names);
    const [own, ...others] = new Survey(guide, this.pricing, measures).compare(best, rivals);
    return others.map((other) => new Differences(own, other, measures, this.pricing.unit));
  }

  expect(best: Line): number {
    const survey = new Survey(guideFor(this.decide(), this.pricing), this.pricing);
    return survey.roughly(best, UNRIVALLED);
  }

  /** The best so many. */
  private heat(guide: Guide, lines: Line[], wanted: number): Line[] {
    if (lines.length <= wanted) return lines;
    const values = new Survey(guide, this.pricing).means(lines, HEAT / lines.length);
    return sortBy(lines, (line) => -values[lines.indexOf(line)]).slice(0, wanted);
  }
}

/** The game's quick player, if it has one. */
export function policyOf({ game, policy }: Pricing): Policy<Table> | undefined {
  const { policy: forPlayouts, hard, normal } = game.definition.strategy ?? {};
  const players = [policy, forPlayouts, hard, normal];
  return players.find((each): each is Policy<Table> => typeof each === 'function');
}

function trainedOf({ game, policy }: Pricing): Trained | undefined {
  return game.definition.strategy?.hard || policy ? undefined : game.training?.().opponent;
}

/** `hard`'s own way of guessing and playing on, wherever the game's `review` names no other. */
function guideFor(decision: Decision, pricing: Pricing): Guide {
  const hard = pricing.game.definition.strategy?.hard as Partial<Searcher> | undefined;
  const trained = trainedOf(pricing);
  if (trained) return trained.guideFor(decision) as Guide;
  const own = hard?.optionsFor?.(decision);
  const policy = pricing.policy ?? own?.policy ?? policyOf(pricing);
  const options = { ...own, budget: BUDGETS.normal, policy, redeal: pricing.redeal ?? own?.redeal };
  return policy
    ? new Guide(decision, { ...options, depth: undefined })
    : new PractisedGuide(decision, options);
}
