import type { Seat } from '../../cards/card';
import { SeededRandom, drawn } from '../../cards/random';
import type { Move } from '../../engine/define/strategy';
import { deciderOf } from '../../engine/table/table';
import { CallTally, takesCards } from './calls';
import { Credit, SCORE_PER_REWARD } from './credit';
import type { Choice } from './credit';
import type { Inputs } from '../inputs';
import { logistic, rewardFor } from '../model';
import type { Gradients, Network, Score, Sum } from '../network';
import { bestOf, chancesOf } from '../policy';
import type { PolicyTable, Weighing } from '../policy';
import { MOST_MOVES, deal, intervalAfter } from './rounds';
import type { Rounds, Sparring } from './rounds';
import { addSquare } from './shared';
import type { Lesson, Report, Training } from './shared';

/** The temperature at which calls are made, for each unit of the entropy bonus. */
const CALL_HEAT = 20;

const NO_FEATURES: Sum = { start: 0, end: 0, units: 0 };

/** Plays a lesson's rounds, with one actor in every seat unless it is sparring, and adds up their gradients. */
export class SelfPlay {
  private readonly report: Report;
  private readonly random: SeededRandom;
  /** By command. */
  private readonly takesCards: readonly boolean[];
  private readonly inputs: Inputs;
  private readonly actor: Network;
  private readonly credit: Credit;
  private readonly outlook: Gradients;
  /** Of this round: its decisions, and by seat what loose calls have been given back. */
  private choices: Choice[] = [];
  private refunds: number[] = [];

  constructor(
    { model, inputs, optimisers }: Training,
    private readonly rounds: Rounds,
    private readonly lesson: Lesson,
  ) {
    const { thread, seed, interval, looseness } = lesson;
    const [lead, chance, advantage] = [0, 1, 2].map(() => ({ sum: 0, count: 0 }));
    const [calls, squares] = [new CallTally(looseness), { lead, chance, advantage }];
    this.report = { interval, calls, decisions: 0, squares, unknown: new Map() };
    this.random = new SeededRandom(seed);
    this.takesCards = rounds.game.commands.map(takesCards);
    this.inputs = inputs[thread];
    this.actor = model.actor;
    this.credit = new Credit(optimisers.actor.byThread[thread], lesson, this.random, advantage);
    this.outlook = optimisers.outlook.byThread[thread];
  }

  run(): Report {
    const { inputs, lesson, report } = this;
    inputs.unknown = report.unknown;
    for (let round = 0; round < lesson.rounds; round++) {
      inputs.clear();
      const tables = this.rounds.resume(report.interval, `${lesson.seed} ${round}`, this.random);
      this.playRound(tables.main);
      report.interval = intervalAfter(tables.main);
    }
    inputs.unknown = undefined;
    return report;
  }

  private playRound(main: PolicyTable): void {
    const { table } = main;
    const outlooks = table.hands.map(({ seat }) => main.outlookOf(seat, this.outlook.network));
    [this.choices, this.refunds] = [[], table.hands.map(() => 0)];
    deal(main);
    const atDeal = table.hands.map(({ seat }) => main.chanceAtDeal(seat, this.outlook.network));
    const sparring = this.rounds.sparringAt(table, this.random);
    for (let made = 0; made < MOST_MOVES && !table.roundOver && !this.inputs.isFull; made++)
      main.world.play(this.nextMove(main, sparring));
    this.report.decisions += this.choices.length;
    this.report.calls.seats += table.seats;
    outlooks.forEach((outlook, seat) => this.learn(main, seat, outlook, atDeal[seat]));
  }

  private nextMove(main: PolicyTable, sparring: Sparring | undefined): Move {
    if (sparring && deciderOf(main.table) !== sparring.seat)
      return main.world.decide(sparring.easy, this.random);
    const moves = main.refined(this.actor, main.candidates());
    return moves.length > 1 ? this.decide(main, moves) : moves[0];
  }

  private decide(main: PolicyTable, moves: readonly Move[]): Move {
    const seat = deciderOf(main.table);
    const weighing = main.weigh(this.actor, moves);
    const earned = this.earnedBy(main, seat);
    const estimate = main.estimate(this.actor, weighing.position);
    const chances = this.isCall(main, moves) ? undefined : chancesOf(weighing.scores);
    const index = drawn(chances ?? this.chancesOfCalls(main, weighing), this.random);
    const refund = chances === undefined ? this.refund(main, weighing.scores, index) : 0;
    this.choices.push({ seat, earned, weighing, estimate, index, chances, refund });
    return moves[index];
  }

  private earnedBy(main: PolicyTable, seat: Seat): number {
    return rewardFor(main.leadOf(seat), 0, this.lesson.scales) + this.refunds[seat];
  }

  private isCall({ table: { phase } }: PolicyTable, moves: readonly Move[]): boolean {
    for (const move of moves) if (this.takesCards[move >> 24]) return false;
    this.report.calls.addDecision(phase);
    return this.lesson.calls.phases.includes(phase);
  }

  private chancesOfCalls({ world }: PolicyTable, { moves, scores }: Weighing): number[] {
    const { calls, entropy } = this.lesson;
    const favoured = scores.map(({ value }, i) => ({
      value: value + (calls.favour.get(moves[i]) ?? 0),
    }));
    const chances = chancesOf(favoured, CALL_HEAT * entropy);
    this.report.calls.addCall(world, moves, chances);
    return chances;
  }

  /** What a loose call is expected to cost is given back, so that it does not bear on earlier moves. */
  private refund({ sight }: PolicyTable, scores: readonly Score[], index: number): number {
    const { refunds } = this;
    const cost = (scores[bestOf(scores)].value - scores[index].value) / SCORE_PER_REWARD;
    const side = refunds.filter((_, seat) => sight.isPartner(seat)).length;
    const others = (cost * side) / Math.max(1, refunds.length - side);
    refunds.forEach((_, seat) => (refunds[seat] += sight.isPartner(seat) ? cost : -others));
    return cost;
  }

  /** The outlook is the seat's before the deal, and `atDeal` its chance of winning just after. */
  private learn(main: PolicyTable, seat: Seat, outlook: Score, atDeal: number): void {
    const { table } = main;
    const { squares } = this.report;
    const isJudged = table.roundOver && !main.isEndless;
    const chance = isJudged ? main.chanceOf(seat, this.outlook.network) : atDeal;
    const surprise = chance - logistic(outlook.value);
    if (isJudged) {
      this.outlook.addScore(outlook, -surprise);
      this.outlook.addShared(NO_FEATURES);
    }
    // A round in which nobody scored, as when all pass, says nothing of the scales.
    if (table.points.some((points) => points !== 0)) {
      addSquare(squares.lead, main.leadOf(seat));
      if (isJudged) addSquare(squares.chance, surprise);
    }
    const own = this.choices.filter((choice) => choice.seat === seat);
    const atEnd = rewardFor(0, chance - atDeal, this.lesson.scales);
    this.credit.give(own, this.earnedBy(main, seat), atEnd);
  }
}
