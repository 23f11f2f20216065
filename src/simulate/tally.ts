import { Estimate, standardError } from '../bots/statistics';
import { countBits } from '../cards/bits';
import type { Game } from '../engine/define/game';
import { valuesForRules } from '../engine/table/options';
import type { Rows } from './batches';
import { seatOfBot } from './plan';
import type { SimulationPlan } from './plan';

/** With fewer deals than this, a measure's error is judged from its rounds instead. */
const ENOUGH_DEALS = 30;

/** How a bot or a seat did. Each error is one standard error; `null` stands for too few games. */
export interface Performance {
  readonly winRate: number | null;
  readonly winRateError: number | null;
  readonly meanScore: number | null;
  readonly meanScoreError: number | null;
}

export interface Measurement {
  readonly name: string;
  readonly mean: number | null;
  readonly error: number | null;
  /** How many independent observations the error rests on. */
  readonly samples: number;
}

export interface Results {
  readonly games: number;
  readonly deals: number;
  readonly rounds: number;
  readonly moves: number;
  /** Games that several players won, or with teams, several teams. */
  readonly ties: number;
  /** Games with no winner. */
  readonly unwon: number;
  readonly bots: readonly (Performance & { readonly name: string })[];
  readonly seats: readonly Performance[];
  readonly length: { readonly rounds: Lengths | null; readonly moves: Lengths | null };
  readonly measures: readonly Measurement[];
}

class Standing {
  private readonly wins = new Estimate();
  private readonly score = new Estimate();

  add(shareOfWin: number, score: number): void {
    this.wins.add(shareOfWin);
    this.score.add(score);
  }

  endDeal(): void {
    this.wins.endGroup();
    this.score.endGroup();
  }

  summary(): Performance {
    const { wins, score } = this;
    const scores = { meanScore: score.mean, meanScoreError: score.error };
    return { winRate: wins.mean, winRateError: wins.error, ...scores };
  }
}

class Measure {
  private readonly byDeal = new Estimate();
  private sumOfSquares = 0;

  constructor(private readonly name: string) {}

  add(row: Rows, index: number): void {
    this.byDeal.add(row.sumOf(index), row.rounds);
    this.sumOfSquares += row.sumOfSquaresOf(index);
  }

  endDeal(): void {
    this.byDeal.endGroup();
  }

  /** Judged by rounds, those that repeat a deal with the seats turned are not counted again. */
  summary(rounds: number, games: number): Measurement {
    const { name, byDeal } = this;
    const { mean, error, groups } = byDeal;
    if (mean === null || groups >= ENOUGH_DEALS) return { name, mean, error, samples: groups };
    const samples = Math.floor(rounds / Math.max(1, games / groups));
    const variance = Math.max(0, this.sumOfSquares / rounds - mean ** 2);
    const byRounds = samples > 1 ? standardError(variance * samples, samples) : null;
    return { name, mean, error: byRounds, samples };
  }
}

/** Adds up games in the plan's order, so that no sum depends on which thread played what. */
export class Tally {
  games = 0;
  private rounds = 0;
  private moves = 0;
  private ties = 0;
  private unwon = 0;
  private readonly bots: readonly Standing[];
  private readonly seats: readonly Standing[];
  private readonly measures: readonly Measure[];
  private readonly inRounds = new Histogram();
  private readonly inMoves = new Histogram();

  constructor(private readonly plan: SimulationPlan) {
    this.bots = plan.bots.map(() => new Standing());
    this.seats = plan.bots.map(() => new Standing());
    this.measures = plan.measures.map((name) => new Measure(name));
  }

  addGame(row: Rows): void {
    // Partners win together, so each team is counted by its first seat.
    const winners = countBits(row.winners & ((1 << this.plan.teams) - 1));
    if (winners > 1) this.ties++;
    if (winners === 0) this.unwon++;
    for (let bot = 0; bot < this.bots.length; bot++) {
      const seat = seatOfBot(this.plan, this.games, bot);
      const share = row.hasWon(seat) ? 1 / winners : 0;
      this.bots[bot].add(share, row.score(seat));
      this.seats[seat].add(share, row.score(seat));
    }
    this.inRounds.add(row.rounds);
    this.inMoves.add(row.moves);
    this.addRounds(row);
    if (++this.games % this.plan.rotations === 0) this.endDeal();
  }

  /** Counts the rounds of a game, whether or not it was finished. */
  addRounds(row: Rows): void {
    this.rounds += row.rounds;
    this.moves += row.moves;
    for (let i = 0; i < this.measures.length; i++) this.measures[i].add(row, i);
  }

  /** Ends the tally. */
  results(): Results {
    const { plan, games, rounds, moves, ties, unwon } = this;
    this.endDeal();
    return {
      ...{ games, deals: Math.ceil(games / plan.rotations), rounds, moves, ties, unwon },
      bots: this.bots.map((standing, bot) => ({ name: plan.bots[bot], ...standing.summary() })),
      seats: this.seats.map((standing) => standing.summary()),
      length: { rounds: this.inRounds.summary(), moves: this.inMoves.summary() },
      measures: this.measures.map((measure) => measure.summary(rounds, games)),
    };
  }

  private endDeal(): void {
    for (const standing of this.bots) standing.endDeal();
    for (const standing of this.seats) standing.endDeal();
    for (const measure of this.measures) measure.endDeal();
  }
}

export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly games: number;
}

export interface Lengths {
  readonly mean: number;
  readonly min: number;
  readonly max: number;
  readonly histogram: readonly Bin[];
}

const MOST_BINS = 10;

/** Counts games by their length. */
export class Histogram {
  private readonly counts = new Map<number, number>();

  add(length: number): void {
    this.counts.set(length, (this.counts.get(length) ?? 0) + 1);
  }

  /** `null` with no game. */
  summary(): Lengths | null {
    const counts = [...this.counts].sort(([a], [b]) => a - b);
    if (counts.length === 0) return null;
    const [min, max] = [counts[0][0], counts[counts.length - 1][0]];
    const width = binWidth(min, max);
    const first = Math.floor(min / width);
    const bins = new Array<number>(Math.floor(max / width) - first + 1).fill(0);
    let [total, played] = [0, 0];
    for (const [length, games] of counts) {
      bins[Math.floor(length / width) - first] += games;
      total += length * games;
      played += games;
    }
    const histogram = bins.map((games, bin) => {
      const from = (first + bin) * width;
      return { from: Math.max(from, min), to: Math.min(from + width - 1, max), games };
    });
    return { mean: total / played, min, max, histogram };
  }
}

/** The least of 1, 2, 5, 10, 20, ... that needs few enough bins. */
function binWidth(min: number, max: number): number {
  const fits = (width: number): boolean =>
    Math.floor(max / width) - Math.floor(min / width) < MOST_BINS;
  for (let power = 1; ; power *= 10) {
    const width = [power, 2 * power, 5 * power].find(fits);
    if (width !== undefined) return width;
  }
}

interface Rate {
  readonly name: string;
  readonly mean: number;
  readonly error: number | null;
}

/** A bot's gain in its game's own unit. Only an endless game has a set number of rounds to divide by. */
export function rateOf(
  game: Game,
  { setup, endless }: SimulationPlan,
  { games, rounds }: Pick<Results, 'games' | 'rounds'>,
  { meanScore, meanScoreError }: Performance,
): Rate | undefined {
  const { rate } = game.definition.simulation ?? {};
  if (rate === undefined || !endless || meanScore === null) return undefined;
  const options = valuesForRules(game.options, setup.rules);
  const inUnit = (score: number): number => rate.of((score * games) / rounds, options);
  const mean = inUnit(meanScore);
  const error =
    meanScoreError === null ? null : Math.abs(inUnit(meanScore + meanScoreError) - mean);
  return { name: rate.name, mean, error };
}
