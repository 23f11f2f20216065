import sortBy from 'lodash/sortBy';
import sumBy from 'lodash/sumBy';
import { RejectedGuess } from '../../bots/guess';
import { estimateOf, meanOf } from '../../bots/statistics';
import { SeededRandom } from '../../cards/random';
import type { Game } from '../../engine/define/game';
import { Calls } from './calls';
import { playContest } from './contest';
import type { Contest, DealResult } from './contest';
import { SECOND_HEAD, scatterValues } from '../network';
import type { Network } from '../network';
import type { Scales } from '../model';
import type { Feature } from '../inputs';
import { featureOfCommand } from '../features/declarations';
import { ALWAYS } from '../features/position';
import { Rounds } from './rounds';
import type { Interval, Syllabus } from './rounds';
import { SelfPlay } from './self-play';
import type { Lesson, Report, Squares, Training } from './shared';
import { loadWeights, weightsOf } from '../weights';
import type { Weights } from '../weights';

/** Each setting as training starts and as it ends. */
type Schedule = Readonly<
  Record<'rate' | 'entropy' | 'batch' | 'looseness', readonly [number, number]>
>;

const FROM_NOTHING: Schedule = {
  rate: [0.003, 0.0001],
  entropy: [0.12, 0.02],
  batch: [700, 3000],
  looseness: [0.7, 0.1],
};
const GOING_ON: Schedule = {
  rate: [0.0008, 0.0001],
  entropy: [0.04, 0.02],
  batch: [3000, 6000],
  looseness: [0.2, 0.1],
};
/** The shares of the run at which the actor is judged, and saved if it is the best so far. */
const CHECKPOINTS = [0.03, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1];
/** Deals in a contest, for each round since the last. */
const CONTEST_SHARE = 0.02;
const FEWEST_DEALS = 20;
/** A feature gets a row once it has come up so often in one batch. */
const COMMON_ENOUGH = 4;
/** How much of a running mean each batch replaces. */
const FADING = 0.02;

export type Task = { readonly lesson: Lesson } | { readonly contest: Contest };
export type Reply = Report | DealResult[];

export interface TrainingPlan {
  readonly game: Game;
  readonly seed: string;
  readonly length: { readonly rounds: number } | { readonly seconds: number };
  /** Weights to go on from. */
  readonly earlier?: Weights;
  run(task: Task): Promise<Reply>;
  /** Called with each actor that is the best so far. */
  save(weights: Omit<Weights, 'about'>, rounds: number): void;
}

/** A mean that forgets, and that counts only what it has been given. */
class Fading {
  private sum = 0;
  private count = 0;

  add({ sum, count }: Squares): void {
    this.sum = (1 - FADING) * this.sum + sum;
    this.count = (1 - FADING) * this.count + count;
  }

  meanOr(otherwise: number): number {
    return this.sum > 0 ? this.sum / this.count : otherwise;
  }
}

/** Sets the threads their lessons, and moves the weights after each batch. */
export class Trainer {
  rounds = 0;
  decisions = 0;
  seconds = 0;
  /** At each checkpoint, the actor's lead a round over `easy`. */
  readonly curve: number[] = [];
  hasSaved = false;
  isStopped = false;
  private readonly schedule: Schedule;
  private readonly random: SeededRandom;
  private readonly started = performance.now();
  private readonly means = {
    lead: new Fading(),
    chance: new Fading(),
    advantage: new Fading(),
    decisions: new Fading(),
  };
  private readonly calls: Calls;
  private intervals: (Interval | undefined)[] = [];
  private batches = 0;
  private roundsJudged = 0;

  constructor(
    private readonly training: Training,
    private readonly plan: TrainingPlan,
  ) {
    const { model, optimisers, best } = training;
    const { game, earlier } = plan;
    this.schedule = earlier ? GOING_ON : FROM_NOTHING;
    this.random = new SeededRandom(`weights ${plan.seed}`);
    this.calls = new Calls(game);
    for (const { network } of Object.values(optimisers)) network.startHead(this.random);
    model.actor.startHead(this.random, SECOND_HEAD);
    if (earlier) loadWeights(model, earlier);
    best.weights.set(model.actor.weights);
  }

  /** From 0 to 1. */
  get progress(): number {
    const { length } = this.plan;
    return Math.min(
      1,
      'rounds' in length ? this.rounds / length.rounds : this.seconds / length.seconds,
    );
  }

  async run(): Promise<void> {
    for (const checkpoint of CHECKPOINTS) {
      while (this.progress < checkpoint && !this.isStopped) await this.learn();
      if (this.rounds > this.roundsJudged) await this.judge();
    }
  }

  /** Ends the run after one last checkpoint. */
  interrupt(): void {
    this.isStopped = true;
  }

  private get scales(): Scales {
    const { lead = 1, chance = 0.3 } = this.plan.earlier?.scales ?? {};
    const size = (mean: Fading, otherwise: number): number =>
      Math.sqrt(mean.meanOr(otherwise ** 2));
    return {
      lead: size(this.means.lead, lead),
      chance: Math.max(0.05, size(this.means.chance, chance)),
    };
  }

  private setting(name: keyof Schedule): number {
    const [first, last] = this.schedule[name];
    return first + (last - first) * this.progress;
  }

  private async learn(): Promise<void> {
    const { optimisers } = this.training;
    const rate = this.setting('rate');
    const lessons = this.lessons();
    const reports = (await Promise.all(
      lessons.map((lesson) => this.plan.run({ lesson })),
    )) as Report[];
    const [rounds, decisions] = [sumBy(lessons, 'rounds'), sumBy(reports, 'decisions')];
    // The first batch only finds the features and the scales.
    const step = this.batches++ === 0 ? 0 : rate;
    optimisers.actor.step(step, decisions);
    optimisers.outlook.step(step / 2, sumBy(reports, 'calls.seats'));
    this.admit(reports);
    this.tally(reports, rounds);
    this.intervals = reports.map(({ interval }) => interval);
    this.rounds += rounds;
    this.decisions += decisions;
    this.seconds = (performance.now() - this.started) / 1000;
  }

  private lessons(): Lesson[] {
    const { plan, scales, training } = this;
    const wanted = Math.ceil(
      this.setting('batch') / this.means.decisions.meanOr(100) / training.threads,
    );
    const left = 'rounds' in plan.length ? plan.length.rounds - this.rounds : Infinity;
    const rounds = Math.min(left, wanted * training.threads);
    const usualAdvantage = Math.sqrt(this.means.advantage.meanOr(1));
    const common = {
      scales,
      usualAdvantage,
      entropy: this.setting('entropy'),
      looseness: this.setting('looseness'),
      calls: this.calls.plan,
    };
    return training.inputs.map((_, thread) => ({
      ...common,
      thread,
      seed: `${plan.seed} ${this.batches} ${thread}`,
      rounds: Math.floor((rounds + thread) / training.threads),
      interval: this.intervals[thread],
    }));
  }

  private tally(reports: readonly Report[], rounds: number): void {
    const { means } = this;
    for (const name of ['lead', 'chance', 'advantage'] as const) {
      const all = reports.map(({ squares }) => squares[name]);
      // Until the scales are known, an advantage is in points.
      if (name !== 'advantage' || this.batches > 1)
        means[name].add({ sum: sumBy(all, 'sum'), count: sumBy(all, 'count') });
    }
    means.decisions.add({ sum: sumBy(reports, 'decisions'), count: rounds });
    this.calls.add(reports.map(({ calls }) => calls));
  }

  /** Gives rows to the features that have become common. Late ones start small, to upset nothing. */
  private admit(reports: readonly Report[]): void {
    const { model } = this.training;
    const counts = new Map<number, number>();
    for (const [key, count] of reports.flatMap(({ unknown }) => [...unknown]))
      counts.set(key, (counts.get(key) ?? 0) + count);
    const common = [...counts].filter(([, count]) => count >= COMMON_ENOUGH);
    const deviation = model.vocabulary.keys.length === 0 ? 0.06 : 0.02;
    for (const [key] of sortBy(common, ([, count]) => -count)) {
      if (model.vocabulary.room === 0) return;
      if (!this.hasRoomFor(key)) continue;
      const row = model.vocabulary.add(key);
      this.startRow(model.actor, row, deviation);
      // The outlook's other rows stay at 0 unless it uses them, and so need not be saved.
      if (key === ALWAYS) this.startRow(model.outlook, row, 0.3);
    }
  }

  /** A row is kept for each command, since one that a house rule offers may come up only late. */
  private hasRoomFor(key: Feature): boolean {
    const { vocabulary } = this.training.model;
    const others = this.plan.game.commands.map(featureOfCommand).filter((each) => each !== key);
    return vocabulary.room > others.filter((each) => vocabulary.rowOf(each) === 0).length;
  }

  private startRow(network: Network, row: number, deviation: number): void {
    scatterValues(network.row(row), deviation, this.random);
  }

  /** Within a run a later actor has the benefit of the doubt. Earlier weights must be beaten. */
  private async judge(): Promise<void> {
    const { plan, training, scales } = this;
    const deals = Math.ceil(
      Math.max(FEWEST_DEALS, CONTEST_SHARE * (this.rounds - this.roundsJudged)) / training.threads,
    );
    const contests = training.inputs.map((_, thread) => ({
      thread,
      seed: `${plan.seed} contest ${thread}`,
      scales,
      deals,
    }));
    const results = (await Promise.all(
      contests.map((contest) => plan.run({ contest })),
    )) as DealResult[][];
    const { mean, error } = estimateOf(results.flat().map(({ gain }) => gain));
    const isFirst = !this.hasSaved;
    this.roundsJudged = this.rounds;
    this.curve.push(meanOf(results.flat().map(({ lead }) => lead)));
    const isKept = plan.earlier ? mean > error : isFirst || mean >= -2 * error;
    if (!isKept) return;
    training.best.weights.set(training.model.actor.weights);
    plan.save(weightsOf(training.model, scales), this.rounds);
    this.hasSaved = true;
  }
}

/** Does a trainer's tasks, on whichever thread it is called. */
export function workerFor(
  game: Game,
  syllabus: Syllabus,
  training: Training,
): (task: Task) => Reply {
  const byThread = training.inputs.map((inputs) => new Rounds(game, syllabus, inputs));
  return (task) => {
    try {
      return 'lesson' in task
        ? new SelfPlay(training, byThread[task.lesson.thread], task.lesson).run()
        : playContest(training, byThread[task.contest.thread], task.contest);
    } catch (error) {
      // These deals are real, so the fault is the rules' own, and its stack says where.
      throw error instanceof RejectedGuess ? error.cause : error;
    }
  };
}
