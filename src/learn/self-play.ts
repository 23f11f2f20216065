// Actor and critic. Every seat is played by the same actor, which sees only what that seat may know.
// The critic sees all hands, and serves only to tell a good move from good luck.

import groupBy from 'lodash/groupBy';
import sortBy from 'lodash/sortBy';
import { leadInPoints } from '../bots/guide';
import { meanOf } from '../bots/statistics';
import type { Seat } from '../cards/card';
import { Hand } from '../cards/hand';
import { SeededRandom, drawn } from '../cards/random';
import { parametersOf } from '../engine/define/command-spec';
import type { CommandSpec } from '../engine/define/command-spec';
import type { Move } from '../engine/define/strategy';
import { MAX_SEATS } from '../engine/table/layout';
import { deciderOf } from '../engine/table/table';
import { Inputs, MOST_FEATURES, clipped } from './inputs';
import { HEAD_ROWS, Network, Optimiser, Workspace } from './network';
import type { Gradients, Score, SharedMemory, Span } from './network';
import { Model, chancesOf, logistic, rewardFor } from './policy';
import type { PolicyTable, Scales, Weighing } from './policy';
import { MOST_MOVES, deal, intervalAfter, rewardOnCopy } from './rounds';
import type { Interval, Rounds, Tables } from './rounds';

/** The critic has the actor's features, and then one for each card in each other hand or hidden pile. */
const SECRET_ROWS = 64 * MAX_SEATS;
const FIRST_SECRET_ROW = HEAD_ROWS + MOST_FEATURES;
/** How far a return trusts what really followed, against what the critic then expected. */
const LAMBDA = 0.75;
const LARGEST_ADVANTAGE = 5;
/** Of the entropy bonus: a pull towards all moves alike, which holds when a move has been given up. */
const PULL = 0.3;
const SCORE_DECAY = 0.004;

// A rare decision that sets the round's course, such as a bid, is learnt another way: now and then
// its best moves are each played out on the true deal, and the scores are fitted to the results.
const TRIAL_SHARE = 0.12;
const MOVES_IN_A_TRIAL = 4;
const SCORE_PER_REWARD = 6;
const TRIAL_WEIGHT = 0.1;
const TRIAL_TEMPERATURE = 0.5;
/** And some are made loosely, so that the play learns to serve any bid. */
const LOOSE_SHARE = 0.3;
const LOOSE_TEMPERATURE = 2.5;

/** Room for the features and units of one round. */
const MEGABYTES_PER_THREAD = 8;

/** All that the threads share. */
export class Training {
  readonly model: Model;
  /** The actor as it was when it was last saved. */
  readonly best: Network;
  readonly optimisers: Readonly<Record<'actor' | 'critic' | 'outlook', Optimiser>>;
  readonly inputs: readonly Inputs[];

  constructor(
    readonly threads: number,
    memory?: SharedMemory,
  ) {
    const space = new Workspace(memory ?? { megabytes: 10 + (MEGABYTES_PER_THREAD + 4) * threads });
    const model = (this.model = new Model(space));
    this.best = new Network(space, model.actor.rows);
    this.optimisers = {
      actor: new Optimiser(model.actor, threads),
      critic: new Optimiser(new Network(space, FIRST_SECRET_ROW + SECRET_ROWS), threads),
      outlook: new Optimiser(model.outlook, threads),
    };
    const newInputs = (): Inputs => new Inputs(space, model.vocabulary, MEGABYTES_PER_THREAD);
    this.inputs = Array.from({ length: threads }, newInputs);
  }
}

/** One thread's share of a batch. The same lesson and weights always give the same gradients. */
export interface Lesson {
  readonly thread: number;
  readonly seed: string;
  readonly rounds: number;
  readonly interval: Interval | undefined;
  readonly scales: Scales;
  readonly usualAdvantage: number;
  readonly entropy: number;
  readonly rarePhases: readonly string[];
}

/** A mean square, in the making. */
export interface Squares {
  sum: number;
  count: number;
}

export interface Report {
  interval: Interval | undefined;
  /** By phase, the decisions that named no card and no pile. */
  readonly calls: Record<string, number>;
  decisions: number;
  /** The sum of the seats in each round. */
  seats: number;
  readonly squares: Readonly<Record<'lead' | 'chance' | 'advantage', Squares>>;
  /** How often each feature that has no row came up. */
  readonly unknown: Map<number, number>;
}

interface Step {
  readonly seat: Seat;
  /** Its lead in points before the move. */
  readonly lead: number;
  readonly weighing: Weighing;
  /** The critic's, of all that the round will still bring. */
  readonly estimate: Score;
  /** Absent if the move is not to be judged by what followed. */
  readonly choice?: { readonly index: number; readonly chances: readonly number[] };
}

/** Plays a lesson's rounds, and adds up their gradients. */
export class SelfPlay {
  private readonly report: Report;
  private readonly random: SeededRandom;
  private readonly luck = new SeededRandom();
  private readonly inputs: Inputs;
  private readonly actor: Gradients;
  private readonly critic: Gradients;
  private readonly outlook: Gradients;

  constructor(
    { inputs, optimisers }: Training,
    private readonly rounds: Rounds,
    private readonly lesson: Lesson,
  ) {
    const { thread, seed, interval } = lesson;
    const squares = {
      lead: { sum: 0, count: 0 },
      chance: { sum: 0, count: 0 },
      advantage: { sum: 0, count: 0 },
    };
    this.report = { interval, calls: {}, decisions: 0, seats: 0, squares, unknown: new Map() };
    this.random = new SeededRandom(seed);
    this.inputs = inputs[thread];
    this.actor = optimisers.actor.byThread[thread];
    this.critic = optimisers.critic.byThread[thread];
    this.outlook = optimisers.outlook.byThread[thread];
  }

  run(): Report {
    const { inputs, lesson, report } = this;
    inputs.unknown = report.unknown;
    for (let round = 0; round < lesson.rounds; round++) {
      inputs.clear();
      const tables = this.rounds.resume(report.interval, `${lesson.seed} ${round}`, this.random);
      this.playRound(tables);
      report.interval = intervalAfter(tables.main);
    }
    inputs.unknown = undefined;
    return report;
  }

  private playRound(tables: Tables): void {
    const { main } = tables;
    const { table } = main;
    const outlooks = table.hands.map(({ seat }) => main.outlookOf(seat, this.outlook.network));
    const steps: Step[] = [];
    deal(main);
    for (let made = 0; made < MOST_MOVES && !table.roundOver && !this.inputs.isFull; made++) {
      const moves = main.candidates();
      main.world.play(moves.length > 1 ? this.decide(tables, moves, steps) : moves[0]);
    }
    this.report.decisions += steps.length;
    this.report.seats += table.seats;
    outlooks.forEach((outlook, seat) => {
      const gain = table.roundOver && !main.isEndless ? this.learnOutlook(main, seat, outlook) : 0;
      this.learnFrom(
        steps.filter((step) => step.seat === seat),
        leadInPoints(table, seat),
        gain,
      );
    });
  }

  private decide(tables: Tables, moves: readonly Move[], steps: Step[]): Move {
    const { main } = tables;
    const { random } = this;
    const seat = deciderOf(main.table);
    const weighing = main.weigh(this.actor.network, moves);
    const [lead, estimate] = [leadInPoints(main.table, seat), this.estimate(main, weighing)];
    const chances = this.isRare(main, moves) ? undefined : chancesOf(weighing.scores);
    const choice = chances && { index: drawn(chances, random), chances };
    steps.push({ seat, lead, weighing, estimate, choice });
    if (choice !== undefined) return moves[choice.index];
    if (random.fraction() < TRIAL_SHARE) this.learnByTrial(tables, weighing);
    const isLoose = random.fraction() < LOOSE_SHARE;
    return moves[
      drawn(
        isLoose ? looseChances(weighing) : chancesOf(weighing.scores, TRIAL_TEMPERATURE),
        random,
      )
    ];
  }

  private isRare({ world, table: { phase } }: PolicyTable, moves: readonly Move[]): boolean {
    if (moves.some((move) => takesCards(world.game.commands[move >> 24]))) return false;
    this.report.calls[phase] = (this.report.calls[phase] ?? 0) + 1;
    return this.lesson.rarePhases.includes(phase);
  }

  private estimate({ table, sight }: PolicyTable, { position }: Weighing): Score {
    const { inputs } = this;
    const { network } = this.critic;
    const sum = inputs.sum(network, position);
    const start = inputs.next;
    for (const pile of table.piles) {
      if (sight.canSee(pile) || (!(pile instanceof Hand) && pile.size > 4)) continue;
      const first = FIRST_SECRET_ROW + 64 * (pile instanceof Hand ? sight.placeOf(pile.seat) : 0);
      pile.toSet().forEach((card) => inputs.addRow(first + card, 1));
    }
    return inputs.score(network, start, sum);
  }

  /** Returns how far the round has raised the seat's chance of winning. */
  private learnOutlook(main: PolicyTable, seat: Seat, before: Score): number {
    const gain = main.chanceOf(seat, this.outlook.network) - logistic(before.value);
    this.outlook.addScore(before, -gain);
    this.outlook.addShared(NO_FEATURES);
    addSquare(this.report.squares.chance, gain);
    return gain;
  }

  /** Goes back over one seat's decisions, from the round's end. */
  private learnFrom(steps: readonly Step[], finalLead: number, gain: number): void {
    const { scales, usualAdvantage } = this.lesson;
    let [later, lead] = [rewardFor(0, gain, scales), finalLead];
    addSquare(this.report.squares.lead, finalLead);
    for (const { weighing, estimate, choice, lead: before } of steps.toReversed()) {
      const earned = rewardFor(lead - before, 0, scales) + later;
      const advantage = earned - estimate.value;
      this.critic.addScore(estimate, -clipped(advantage, LARGEST_ADVANTAGE));
      this.critic.addShared(weighing.position);
      if (choice)
        this.reinforce(weighing, choice, clipped(advantage / usualAdvantage, LARGEST_ADVANTAGE));
      addSquare(this.report.squares.advantage, advantage);
      [later, lead] = [estimate.value + LAMBDA * advantage, before];
    }
  }

  private reinforce(
    { position, scores }: Weighing,
    { index, chances }: NonNullable<Step['choice']>,
    advantage: number,
  ): void {
    const bonus = this.lesson.entropy;
    const surprises = chances.map((chance) => -Math.log(chance + 1e-12));
    const entropy = chances.reduce((sum, chance, i) => sum + chance * surprises[i], 0);
    scores.forEach((score, i) => {
      const chance = chances[i];
      const spreading = chance * (entropy - surprises[i]) + PULL * (chance - 1 / scores.length);
      const slope = advantage * (chance - Number(i === index)) + bonus * spreading;
      this.actor.addScore(score, slope + SCORE_DECAY * score.value);
    });
    this.actor.addShared(position);
  }

  private learnByTrial(tables: Tables, weighing: Weighing): void {
    const { position, moves, scores } = weighing;
    const { random, luck, actor } = this;
    // The first to ring of clocks that go at random, each at its own rate: a draw without replacement.
    const keys = looseChances(weighing).map((chance) => -Math.log(random.fraction()) / chance);
    const tried = sortBy([...moves.keys()], (i) => keys[i]).slice(0, MOVES_IN_A_TRIAL);
    const judge = { outlook: this.outlook.network, scales: this.lesson.scales };
    const stream = random.below(2 ** 30);
    const errors = tried.map((i) => {
      luck.useStream(stream);
      const choose = (made: number): Move =>
        made === 0 ? moves[i] : tables.spare.choose(actor.network, TRIAL_TEMPERATURE, luck);
      return (
        scores[i].value -
        SCORE_PER_REWARD * rewardOnCopy(tables, deciderOf(tables.main.table), judge, choose)
      );
    });
    const mean = meanOf(errors);
    tried.forEach((i, n) =>
      actor.addScore(scores[i], TRIAL_WEIGHT * (errors[n] - mean) + SCORE_DECAY * scores[i].value),
    );
    actor.addShared(position);
  }
}

/** Each command is as likely as the next, however it is rated, so that none is ever given up. */
function looseChances({ moves, scores }: Weighing): number[] {
  const commands = Object.values(groupBy([...moves.keys()], (i) => moves[i] >> 24));
  const chances: number[] = [];
  for (const own of commands) {
    const within = chancesOf(
      own.map((i) => scores[i]),
      LOOSE_TEMPERATURE,
    );
    own.forEach((i, n) => (chances[i] = within[n] / commands.length));
  }
  return chances;
}

const NO_FEATURES: Span = { start: 0, end: 0 };

export function takesCards(command: CommandSpec): boolean {
  return parametersOf(command).some(
    ({ argument: { kind } }) => kind === 'card' || kind === 'cards' || kind === 'pile',
  );
}

function addSquare(squares: Squares, value: number): void {
  squares.sum += value * value;
  squares.count++;
}
