import type { Seat } from '../cards/card';
import type { Level } from '../engine/define/strategy';
import { Runner } from '../engine/run/runner';
import { hidesNothing } from '../engine/table/seen';
import { isToldApart } from '../judge/method';
import { CHANCE_OF_WINNING, pricingOf, resultOf } from '../judge/pricing';
import type { RecordedMatch } from '../room/recorded-match';
import { accuracyOf, unaidedSteps } from './accuracy';
import { sampleOf } from './levels';
import type { Sample } from './levels';
import { decisionsIn } from './price';
import type { Played, Price } from './price';

/** Prices decisions, on this thread or others, and gives each as it comes, in any order. */
export type Pricer = (
  review: Review,
  onPrice: (price: Price) => void,
  stop?: AbortSignal,
) => Promise<void>;

export const isMistake: (price: Price) => boolean = isToldApart;

/** The prices of one seat's decisions in a match, as many as are known, and what they add up to. */
export class Review {
  readonly played: Played;
  /** As the game declares it: "point", "life/lives". */
  readonly unit: string;
  /** Whether anything but the player's own moves had a say. In FreeCell nothing does. */
  readonly hasLuck: boolean;
  private readonly unaidedSteps: ReadonlySet<number>;
  private readonly found: Price[] = [];
  /** The seat's standing before each round, and after the last that is over. */
  private readonly standings: number[];

  constructor(
    readonly recorded: RecordedMatch,
    seat: Seat,
  ) {
    const { settledSteps: steps, game } = recorded;
    this.played = { steps, seat };
    this.unit = pricingOf(game).unit;
    this.standings = standingsOf(recorded, seat);
    this.unaidedSteps = new Set(unaidedSteps(recorded.excerptOf ?? recorded, seat));
    this.hasLuck =
      this.unit !== CHANCE_OF_WINNING || !hidesNothing(recorded.dealAgain().runner.table);
  }

  add(price: Price): void {
    this.found[price.index] = price;
  }

  /** In the order of play. */
  get prices(): Price[] {
    return this.found.filter(Boolean);
  }

  /** Those of the decisions that were made without help. */
  get unaided(): Price[] {
    return this.prices.filter(({ step }) => this.unaidedSteps.has(step));
  }

  /** Of the decisions made without help or, if there were none, of all. */
  get accuracy(): number | undefined {
    return accuracyOf(this.unaided) ?? accuracyOf(this.prices);
  }

  /** Where to ask these levels: among the decisions that the accuracy is of. */
  sampleFor(levels: readonly Level[]): Sample {
    const { recorded, played, unaidedSteps } = this;
    const all = [...decisionsIn(recorded.dealAgain(), played)].map(({ step }) => step);
    const unaided = all.filter((step) => unaidedSteps.has(step));
    return sampleOf(unaided.length > 0 ? unaided : all, levels, recorded.setup.seed);
  }

  /** From 0 to 1. */
  get progress(): number {
    return ((this.found.at(-1)?.step ?? -1) + 1) / Math.max(1, this.played.steps.length);
  }

  /** The costliest first. */
  get mistakes(): Price[] {
    return this.prices.filter(isMistake).sort((a, b) => b.cost - a.cost);
  }

  get cost(): number {
    return this.mistakes.reduce((sum, { cost }) => sum + cost, 0);
  }

  /** Where the seat stood when the last round ended. */
  get result(): number {
    return this.standings[this.standings.length - 1];
  }

  /** What is left of the result when the mistakes are put back: the cards, and the others' play. */
  get luck(): number {
    const [first] = this.prices;
    const start = first && this.unit === CHANCE_OF_WINNING ? first.expected : 0;
    return this.result + this.cost - start;
  }

  /** Where the seat could expect to stand after the round, when it came to this decision. */
  prospect({ round, expected }: Price): number {
    return expected + (this.unit === CHANCE_OF_WINNING ? 0 : this.standings[round - 1]);
  }
}

/** Each round is valued on the table as it really ended. */
function standingsOf({ game, setup, match }: RecordedMatch, seat: Seat): number[] {
  const pricing = pricingOf(game);
  if (pricing.unit === CHANCE_OF_WINNING) return [Number(match.winners?.includes(seat) ?? false)];
  const runner = new Runner(game, setup);
  const standings = [0];
  runner.startMatch(setup.seed, setup.deck.map(game.layout.pack.card));
  for (let made = 0; standings.length <= match.standings.length;) {
    runner.startRound();
    while (!runner.table.roundOver) runner.play(match.moves[made++].move);
    standings.push(standings[standings.length - 1] + resultOf(runner, seat, pricing));
  }
  return standings;
}
