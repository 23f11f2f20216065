import type { Move, Moves } from '../../engine/define/strategy';
import { takeBack } from '../../engine/knowledge/recent-play';
import type { Step } from '../../engine/knowledge/recent-play';
import { nearestTo } from '../candidates';
import type { Candidates } from '../candidates';
import type { Decision } from '../decision';
import type { Guess } from '../guess';
import type { DealLikelihood } from '../likely-deals';
import type { Habits } from './habits';
import type { Tendencies } from './tendencies';

/** Enough for a round of bids or bets at a full table. */
const MOVES_EXPLAINED = 16;
/** The share of the others' moves that are put down to chance, since they have their own habits. */
const DOUBT = 0.25;
/** Less where secret moves are chosen afresh, or any unusual claim would pass for a bluff. */
const DOUBT_OF_SECRETS = 0.03;
/** For a move that seems illegal. It is not 0, since taking a move back is partly guesswork. */
const IMPLAUSIBLE = 0.02;
/** Guesses weighed for each one given, where few have the cards that a secret move claims. */
const GUESSES_AT_SECRETS = 4;
/** Guesses weighed before the first is given, which might otherwise explain nothing. */
const WARM_UP = 10;
/** More to begin with, since all four of a rank are in one guessed hand in a hundred. */
const WARM_UP_AT_SECRETS = 200;

/** How likely habit was to make the others' last moves. A guess is taken back move by move to ask. */
export class HabitLikelihood implements DealLikelihood {
  readonly guesses: number;
  readonly warmUp: number;
  private readonly steps: readonly Step[];
  /** Whether the steps start with another seat's secret moves, which have not been shown. */
  private readonly hasSecret: boolean;
  private readonly past: Guess;

  constructor(
    private readonly decision: Decision,
    private readonly habits: Habits,
    private readonly tendencies: Tendencies,
  ) {
    const { t } = decision;
    const trail = decision.trail.slice(-MOVES_EXPLAINED);
    const secret = startOfUnshownSecret(trail);
    const first =
      secret >= 0 ? secret : trail.findIndex(({ decider }) => decider !== decision.seat);
    this.steps = first < 0 ? [] : trail.slice(first);
    this.hasSecret = secret >= 0;
    this.past = decision.spareWorld();
    // What another seat hid matters most when it can still be answered.
    const mayAnswer = this.hasSecret && this.past.game.definition.windows?.[t.phase] !== undefined;
    this.warmUp = mayAnswer ? WARM_UP_AT_SECRETS : WARM_UP;
    this.guesses = this.hasSecret ? GUESSES_AT_SECRETS : 1;
  }

  get hasMovesToExplain(): boolean {
    return this.steps.length > 0;
  }

  /** Secret moves not yet shown are chosen afresh. */
  of(world: Guess): number {
    const { steps, past, hasSecret } = this;
    let likelihood = 1;
    past.copyFrom(world);
    for (let i = steps.length - 1; i >= 0; i--) {
      takeBack(past.table, steps[i], this.decision.random);
      if (!hasSecret) likelihood *= this.chanceOf(steps[i], past, DOUBT);
    }
    return hasSecret ? this.playAgain(world) : likelihood;
  }

  /** A uniform guess hardly ever has a player lay the very cards that it would choose. */
  private playAgain(world: Guess): number {
    const { past: replay } = this;
    let likelihood = 1;
    for (const step of this.steps) {
      const move = this.moveLike(step, replay);
      if (move === undefined) return 0;
      likelihood *= this.chanceOf(step, replay, DOUBT_OF_SECRETS);
      replay.play(move);
    }
    if (!this.decision.fits(replay.table)) return 0;
    world.copyFrom(replay);
    return likelihood;
  }

  private moveLike({ move, isSecret, before }: Step, world: Guess): Move | undefined {
    if (world.table.roundOver || world.table.turn !== before.turn) return undefined;
    if (!isOffered({ move, isSecret }, world.legal())) return undefined;
    if (!isSecret) return move;
    const candidates = this.weighed(world, 0);
    candidates.keep((each) => each >> 24 === move >> 24);
    return candidates.moves[candidates.draw(this.decision.random)];
  }

  private chanceOf({ move, isSecret, decider }: Step, world: Guess, doubt: number): number {
    if (decider === this.decision.seat) return 1;
    const legal = world.legal();
    if (!isOffered({ move, isSecret }, legal)) return IMPLAUSIBLE;
    const listed = isSecret ? move : legal.listed(move);
    const candidates = this.weighed(world, doubt);
    candidates.keep((each) => each >> 24 === move >> 24);
    return isSecret
      ? candidates.weightOf(0, candidates.size)
      : candidates.weights[nearestTo(listed, candidates.moves, candidates.size)];
  }

  private weighed(world: Guess, doubt: number): Candidates {
    const { table: t } = world;
    return this.habits.weigh(world.candidates(), t, doubt, this.tendencies.of(t.turn));
  }
}

/**
 * Where the last turn with a secret move began, if nothing has been shown since, or else -1. Only
 * that turn is explained, since hardly any guess would explain several.
 */
function startOfUnshownSecret(trail: readonly Step[]): number {
  const last = trail.findLastIndex((step) => step.isSecret || step.isRevealing);
  if (last < 0 || trail[last].isRevealing) return -1;
  return trail.findLastIndex((step, i) => i < last && (!step.isSecret || step.isRevealing)) + 1;
}

function isOffered({ move, isSecret }: Pick<Step, 'move' | 'isSecret'>, legal: Moves): boolean {
  return isSecret ? legal.can(legal.commandOf(move)) : legal.isLegal(move);
}
