import isEqual from 'lodash/isEqual';
import maxBy from 'lodash/maxBy';
import sortBy from 'lodash/sortBy';
import type { Decision } from '../../bots/decision';
import { movesWorthMaking } from '../../bots/free';
import type { Guess } from '../../bots/guess';
import { Effort, Guide } from '../../bots/guide';
import type { Plan, Standings, Trial } from '../../bots/guide';
import { quickEasy } from '../../bots/levels';
import { likelyHands } from '../../bots/likely-deals';
import type { DealLikelihood } from '../../bots/likely-deals';
import { meanOf } from '../../bots/statistics';
import type { Random } from '../../cards/random';
import type { Move } from '../../engine/define/strategy';
import type { Table } from '../../engine/table/table';
import { CAREFULLY } from '../best-sets';
import { takesCards } from '../training/calls';
import { Inference } from './inference';
import type { LoadedModel } from './loaded-model';
import { Playouts } from './playouts';
import { fewEnough } from '../policy';

/** How hard a level thinks about one move. Work is in the units of `PolicyTable.work`. */
export interface Thought {
  readonly playouts: number;
  /** For a search near the round's end, for one from further off, and for a call that may decide the game. */
  readonly work: Readonly<Record<Kind, number>>;
  /** For finding what the others hold. */
  readonly inference: number;
  /** A playout of so many moves is long. */
  readonly long: number;
  /** Added to the doubt of a move that could lose, as a share of its usual loss for each point of gap. */
  readonly caution: number;
  /** Whether it varies its moves where the others could answer what they expect. */
  readonly mixes: boolean;
  /** Whether, facing defeat, it guesses more freely: too few likely deals would show no way out. */
  readonly hopes: boolean;
}

type Kind = 'ending' | 'long' | 'decisive';

/** How one kind of search goes about it. Gaps are in points of the policy's score, and the rest in reward. */
interface Manner {
  /** The policy's best moves are compared, and so are others within this gap, up to so many. */
  readonly near: number;
  readonly mostPlans: number;
  readonly shortestHeat: number;
  /** A wider gap counts against a move no more than this one. */
  readonly widestGap: number;
  /** For each point of gap, what a move must gain however many guesses agree. */
  readonly lastingDoubt: number;
  /** A rare result takes long to show, so the first guesses count as so much less sure, in all. */
  readonly earlyDoubt: number;
  /** Whether they count beside the chance of winning. */
  readonly countsPoints: boolean;
}

const ENDING: Manner = {
  near: 3,
  mostPlans: 6,
  shortestHeat: 1,
  widestGap: 3,
  lastingDoubt: 0,
  earlyDoubt: 1.5,
  countsPoints: true,
};
const MANNERS: Readonly<Record<Kind, Manner>> = {
  ending: ENDING,
  // The critic and the policy err alike on every guess.
  long: { ...ENDING, widestGap: 5, lastingDoubt: 0.012 },
  // Training seldom meets such a call, so the policy is trusted least, and the only way to win may be a slim one.
  decisive: {
    near: Infinity,
    mostPlans: 8,
    shortestHeat: 80,
    widestGap: 1,
    lastingDoubt: 0,
    earlyDoubt: 10,
    countsPoints: false,
  },
};

/** Enough moves to reach the end of most rounds. */
const LONGEST_PROBE = 64;
/** In a round of fewer moves, every level plays a call out: it has the most at stake. */
const SHORT_ROUND = 32;
/** Playouts that are made only to see what they are like. */
const PROBES = 3;
const NEARLY_ALWAYS = 0.8;
/** Fewer guesses than this would tell less than the policy knows. */
const FEWEST_GUESSES = 20;

const FEWEST_PLANS = 3;
/** For each point of gap, a move's gains on the favourite must come to so many of its usual losses. */
const TRUST = 4;
/** A gain that is too small to spend playouts on. */
const NEGLIGIBLE = 0.015;

/** A move, with the policy's score as its head start. */
type Scored = Plan<Table> & { readonly headStart: number };

export function candidatesFor(decision: Decision): Move[] {
  return fewEnough([...movesWorthMaking(decision)]);
}

/** The policy proposes the moves and plays them out, and a round is worth what it was in training. */
export class TrainedGuide extends Guide {
  private readonly playouts: Playouts;
  /** Best first. */
  private readonly ranked: readonly Scored[];
  /** The move of the game's `easy`, which is taken for what a partner would expect. */
  private readonly usual: Move | undefined;
  private inference: Inference | undefined = undefined;
  private kind: Kind | undefined = undefined;

  constructor(
    decision: Decision,
    private readonly model: LoadedModel,
    private readonly thought: Thought,
  ) {
    super(decision, { budget: thought.playouts });
    const present = model.recalling(decision);
    const moves = present.refined(model.actor, candidatesFor(decision), CAREFULLY);
    const scores = present.scoresOf(model.actor, moves);
    const plans = moves.map((move, i) => ({ move, headStart: scores[i].value }));
    this.playouts = new Playouts(decision, model, present);
    this.ranked = sortBy(plans, ({ headStart }) => -headStart);
    this.usual = quickEasy(present.world.game)?.(decision.t, decision.moves, decision.random);
  }

  override plans(): Scored[] {
    const { ranked, usual } = this;
    if (ranked.length === 1 || (this.decision.budget ?? Infinity) < FEWEST_PLANS)
      return [ranked[0]];
    const { near, mostPlans } = this.manner;
    const least = ranked[0].headStart - near;
    const isProposed = ({ move, headStart }: Scored, place: number): boolean =>
      place < FEWEST_PLANS || (headStart > least && (place < mostPlans || move === usual));
    return ranked.filter(isProposed);
  }

  /** For a search whose plans and effort are another's, as a review's are. */
  ready(): this {
    this.playouts.usesCritic = this.kindOfSearch() === 'long';
    return this;
  }

  /** As many playouts as the level's work will pay for, or none if they would be too few. */
  override effort(): Effort {
    const { playouts, thought, model } = this;
    const { length } = this.plans();
    const usual = length > 1 ? thought.work[this.kindOfSearch()] : 0;
    const allowed = usual * Math.max(1, this.shareOfBudget);
    if (allowed === 0) return new Effort(0);
    this.ready();
    if (!this.manner.countsPoints) playouts.scales = { ...model.scales, lead: Infinity };
    const { work, moves } = playouts.probe(this.bestMoves(PROBES), this.depth);
    const affordable = allowed / work < FEWEST_GUESSES * length ? 0 : Math.floor(allowed / work);
    const most = this.decision.budget ?? thought.playouts;
    return new Effort(Math.min(most, affordable), 1.5 * affordable * moves);
  }

  override shortestHeat(): number {
    return this.manner.shortestHeat;
  }

  override workPerMove(): number {
    const { work, moves } = this.playouts.probe(this.bestMoves(PROBES), this.depth);
    return work / moves;
  }

  /** Of moves that are worth the same on every guess, the usual one comes first. */
  override standings(field: readonly Trial[]): Standings {
    const favourite = maxBy(field, ({ plan }) => plan.headStart)!;
    const merits = new Map(field.map((trial) => [trial, this.meritOf(trial, favourite)]));
    const usual = field.find(({ plan }) => plan.move === this.usual);
    const twins = field.filter((trial) => isEqual(trial.results, usual?.results));
    if (usual) merits.set(usual, Math.max(...twins.map((twin) => merits.get(twin)!)) + 1e-9);
    const tolerance = NEGLIGIBLE - this.manner.earlyDoubt / favourite.results.length;
    return { meritOf: (trial) => merits.get(trial)!, tolerance };
  }

  override start(world: Guess): void {
    this.playouts.start(world);
  }

  override playOut(world: Guess, before: number, luck?: readonly Random[]): number {
    return this.playouts.play(world, this.depth - before, luck);
  }

  override decide(world: Guess, random: Random): Move {
    return this.playouts.decide(world, random);
  }

  override result(world: Guess): number {
    return this.playouts.result(world);
  }

  override forecast(world: Guess): number {
    return this.playouts.pointsByCritic(world);
  }

  protected override redealing(): ((t: Table) => void) | undefined {
    const likelihood = this.infer().ofHands;
    return likelihood && likelyHands(this.decision, likelihood);
  }

  protected override likelihood(): DealLikelihood | undefined {
    return this.thought.hopes && this.facesDefeat() ? undefined : this.infer().ofDeals;
  }

  private facesDefeat(): boolean {
    if (this.kindOfSearch() !== 'decisive') return false;
    const favourites = Array<Move>(2 * PROBES).fill(this.ranked[0].move);
    return this.playouts.probe(favourites, LONGEST_PROBE).defeats >= NEARLY_ALWAYS;
  }

  private infer(): Inference {
    const work = this.thought.inference * this.shareOfBudget;
    return (this.inference ??= new Inference(this.decision, this.model, work));
  }

  /** The budget that was asked for, as a multiple of the level's own. */
  private get shareOfBudget(): number {
    return (this.decision.budget ?? this.thought.playouts) / this.thought.playouts;
  }

  private bestMoves(count: number): Move[] {
    return Array.from({ length: count }, (_, n) => this.ranked[n % this.ranked.length].move);
  }

  private get manner(): Manner {
    return MANNERS[this.kindOfSearch()];
  }

  /** A call names no card, and its like does not come again. */
  private kindOfSearch(): Kind {
    if (this.kind !== undefined) return this.kind;
    const { commands } = this.decision.imagine().game;
    const { long } = this.thought;
    const mayBeCall = !this.ranked.some(({ move }) => takesCards(commands[move >> 24]));
    const { moves, repeats, endsGame } = mayBeCall
      ? this.playouts.probe(this.bestMoves(2 * PROBES), LONGEST_PROBE)
      : this.playouts.probe(this.bestMoves(1), long);
    const isCall = mayBeCall && repeats < 1;
    const isShort = moves < (isCall ? Math.max(long, SHORT_ROUND) : long);
    return (this.kind = isCall && endsGame ? 'decisive' : isShort ? 'ending' : 'long');
  }

  /** A gamble rests on how the others will play, so against a sure thing its losses count double. */
  private meritOf(trial: Trial, favourite: Trial): number {
    const { plan, results } = trial;
    const [{ widestGap, lastingDoubt }, [sure]] = [this.manner, favourite.results];
    const gap = Math.min(widestGap, favourite.plan.headStart! - plan.headStart!);
    const losses = results.map((result, i) => Math.max(0, favourite.results[i] - result));
    const usualLoss = Math.sqrt(meanOf(losses.map((loss) => loss * loss)) + 1e-6);
    const doubt = (TRUST * usualLoss) / results.length + this.thought.caution * usualLoss;
    const isSure = favourite.results.every((result) => result === sure);
    return meanOf(results) - (isSure ? meanOf(losses) : 0) - gap * (doubt + lastingDoubt);
  }
}
