// What the others' moves say of their hands. Each guess is taken back move by move, to ask how likely
// those moves were. A card then counts for or against a hand by how much likelier they were with it,
// which gives any number of different deals once it is worked out. The few moves that say more than
// single cards can, as a knock does, are instead asked about again for each deal.

import sortBy from 'lodash/sortBy';
import { nearestTo } from '../../bots/candidates';
import type { Decision } from '../../bots/decision';
import { unlessRejected } from '../../bots/guess';
import type { Guess } from '../../bots/guess';
import { quickEasy } from '../../bots/levels';
import type { DealLikelihood } from '../../bots/likely-deals';
import type { Seat } from '../../cards/card';
import type { Pile } from '../../cards/pile';
import type { Move } from '../../engine/define/strategy';
import type { Likelihood } from '../../engine/knowledge/deal-sampler';
import { takeBack } from '../../engine/knowledge/recent-play';
import type { Step } from '../../engine/knowledge/recent-play';
import { moveOf } from '../../engine/run/moves';
import type { PolicyTable } from '../policy';
import { Evidence } from './evidence';
import type { LoadedModel } from './loaded-model';

// The others are not the policy. Their choices are looser, some are `easy`'s, and some are by chance.
const TEMPERATURE = 1.3;
const SHARE_OF_EASY = 0.3;
const DOUBT = 0.06;

const [FEWEST_GUESSES, MOST_GUESSES] = [40, 600];
/** About the work of asking about one move on one guess. With little to spend, only the last are. */
const ASKING = 12;
/** A move is asked about again if so much of it is unexplained, but only so many are. */
const MUCH_UNEXPLAINED = 2;
const MOST_ASKED_AGAIN = 2;
/** Deals that are then weighed for each one given, and before the first. */
const GUESSES_WEIGHED = 6;
const WARM_UP = 30;

/** By the index of a step, what is known of it. */
type Findings = ReadonlyMap<number, Evidence>;
type Listener = (chance: number, evidence: Evidence, hand: Pile) => void;

export class Inference {
  private readonly steps: readonly Step[];
  /** The steps that single cards explain well enough, and the others. */
  private readonly byCards: Findings;
  private readonly byDeals: Findings;
  private readonly past: PolicyTable;

  /** It spends about so much work. */
  constructor(
    private readonly decision: Decision,
    private readonly model: LoadedModel,
    work: number,
  ) {
    const { trail, seat, t } = decision;
    const tells = ({ before, decider }: Step): boolean =>
      decider !== seat && !t.hands[before.turn].visible;
    const telling = [...trail.keys()]
      .filter((index) => tells(trail[index]))
      .slice(-Math.ceil(work / ASKING / FEWEST_GUESSES));
    const past = (this.past = model.tableOf(decision.spareWorld()));
    const limit = past.work + work;
    this.steps = trail;
    const findings = new Map(telling.map((index) => [index, new Evidence()]));
    const add: Listener = (chance, evidence, hand) => evidence.add(chance, hand.toSet());
    const most = telling.length > 0 ? MOST_GUESSES : 0;
    for (let n = 0; n < most && (n < FEWEST_GUESSES || past.work < limit); n++)
      unlessRejected(() => this.goBack(decision.imagine(), findings, add));
    [this.byCards, this.byDeals] = parted(findings);
  }

  get ofHands(): Likelihood | undefined {
    const found = [...this.byCards];
    const movesOf = (seat: Seat): Evidence[] =>
      found.flatMap(([index, each]) => (this.steps[index].before.turn === seat ? each : []));
    const bySeat = this.decision.t.hands.map((_, seat) => Evidence.ofAll(movesOf(seat)));
    return found.length > 0 ? (seat, cards) => bySeat[seat].oddsOf(cards) : undefined;
  }

  get ofDeals(): DealLikelihood | undefined {
    const of = (world: Guess): number => {
      let likelihood = 1;
      this.goBack(world, this.byDeals, (chance) => (likelihood *= chance));
      return likelihood;
    };
    return this.byDeals.size > 0 ? { of, guesses: GUESSES_WEIGHED, warmUp: WARM_UP } : undefined;
  }

  /** Tells the chance of each of these steps, with the hand that its maker has in the guess. */
  private goBack(guess: Guess, findings: Findings, tell: Listener): void {
    const { past, steps } = this;
    const { table } = past;
    const first = Math.min(...findings.keys());
    past.world.copyFrom(guess);
    for (
      let i = steps.length - 1;
      i >= first && takeBack(table, steps[i], this.decision.random);
      i--
    ) {
      const evidence = findings.get(i);
      const move = evidence && this.moveIn(steps[i]);
      if (evidence === undefined || move === undefined) continue;
      past.recollection.loadCommon(steps[i].recalled);
      tell(this.chanceOf(move), evidence, guess.table.hands[table.turn]);
    }
  }

  /** A secret card is the one that has just been taken back. Nothing is made of other secrets. */
  private moveIn({ move, isSecret, transfers }: Step): Move | undefined {
    if (!isSecret) return move;
    const command = this.past.world.game.commands[move >> 24];
    const isOneCard = command.argument.kind === 'card' && transfers.length > 0;
    return isOneCard ? moveOf(command, this.past.table.hand.top) : undefined;
  }

  private chanceOf(move: Move): number {
    const { past, decision } = this;
    const { world } = past;
    const moves = past.candidates();
    const byChance = DOUBT / moves.length;
    if (!world.legal().isLegal(move)) return byChance;
    const index = nearestTo(world.legal().listed(move), moves);
    const byPolicy = past.chancesOf(this.model.actor, moves, TEMPERATURE)[index];
    const easy = quickEasy(world.game);
    const byEasy = easy
      ? +(nearestTo(world.decide(easy, decision.random), moves) === index)
      : byPolicy;
    return byChance + (1 - DOUBT - SHARE_OF_EASY) * byPolicy + SHARE_OF_EASY * byEasy;
  }
}

function parted(findings: Findings): [byCards: Findings, byDeals: Findings] {
  for (const evidence of findings.values()) evidence.settle();
  const ranked = sortBy([...findings], ([, { unexplained }]) => -unexplained);
  const open = ranked.filter(([, { unexplained }]) => unexplained > MUCH_UNEXPLAINED);
  const count = Math.min(MOST_ASKED_AGAIN, open.length);
  return [new Map(ranked.slice(count)), new Map(ranked.slice(0, count))];
}
