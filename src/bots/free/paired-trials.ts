import { SeededRandom } from '../../cards/random';
import type { Move } from '../../engine/run/moves';
import type { Decision } from '../decision';
import { unlessRejected } from '../guess';
import type { Guess } from '../guess';
import { Effort } from '../playout';
import { meanOf, medianOf, varianceOf } from '../statistics';
import { headStartsOf } from './head-starts';
import type { PractisedGuide } from './practised-guide';

/** The share of the weight behind the head starts that ignores habit. */
const DOUBT = 0.2;
/** The fewest playouts of the budget for each move tried. Those that habit likes least are left out. */
const PLAYOUTS_PER_MOVE = 25;
const FEWEST_MOVES = 4;
/** The share of the budget spent before any weeding, since a rare disaster takes long to show. */
const SURVEY = 0.25;
const GUESSES_PER_WEEDING = 6;
/** Standard errors by which a move must fall short before it is weeded out early. */
const CONFIDENCE = 2;
/** A gain too small to spend playouts on, in standard deviations of the results. */
const NEGLIGIBLE = 0.06;
/** The share of a move's own deviation that counts against it: a big stake magnifies a wrong guess. */
const WARINESS = 0.2;

interface Entrant {
  readonly move: Move;
  /** In standard deviations of the results. */
  readonly headStart: number;
  /** One for each guess so far. */
  readonly results: number[];
  merit: number;
}

/**
 * Tries each move on the same guesses with the same luck, and drops the worst as it goes. Against
 * hidden hands this beats a tree, which would play them blind, and spoil a good move's average by
 * trying out bad ones after it.
 */
export class PairedTrials {
  private readonly effort: Effort;
  private readonly trial: Guess;
  /** A generator for each seat, so that one seat's extra move does not change the others' luck. */
  private readonly luck: readonly SeededRandom[];
  private field: Entrant[];

  constructor(
    private readonly decision: Decision,
    private readonly guide: PractisedGuide,
  ) {
    this.effort = new Effort(decision, guide.options);
    this.trial = decision.imagine(4);
    this.luck = this.trial.table.hands.map(({ seat }) => new SeededRandom(seat));
    const candidates = guide.firstCandidates(this.trial, DOUBT);
    this.field = headStartsOf(candidates, this.trial)
      .map((headStart, i) => ({ move: candidates.moves[i], headStart, results: [], merit: 0 }))
      .sort((a, b) => b.headStart - a.headStart)
      .slice(0, Math.max(FEWEST_MOVES, this.effort.left / PLAYOUTS_PER_MOVE));
  }

  bestMove(): Move {
    const { effort } = this;
    const [entered, budget] = [this.field.length, Math.max(1, effort.left)];
    while (entered > 1 && effort.left > budget * (1 - SURVEY)) this.tryAll();
    while (this.field.length > 1) {
      for (let i = 0; i < GUESSES_PER_WEEDING && effort.left > 0; i++) this.tryAll();
      // The field shrinks by the same factor with each part of the budget, and to one at its end.
      this.weed(Math.ceil(entered ** (Math.max(0, effort.left) / budget)));
    }
    return this.field[0].move;
  }

  /** A guess that the rules reject after any of the moves counts for none of them. */
  private tryAll(): void {
    const stream = this.decision.random.below(2 ** 30);
    const results = unlessRejected(() => {
      const world = this.guide.guess();
      return this.field.map(({ move }) => this.tryOne(move, world, stream));
    });
    if (results === undefined) this.effort.spend(0);
    else this.field.forEach((entrant, i) => entrant.results.push(results[i]));
  }

  private tryOne(move: Move, world: Guess, stream: number): number {
    const { trial, guide, luck } = this;
    trial.copyFrom(world);
    trial.table.dealer.random.useStream(stream);
    for (const random of luck) random.useStream(stream);
    trial.play(move);
    this.finish(move);
    const made = 1 + guide.playOut(trial, 1, luck);
    this.effort.spend(made);
    return guide.result(trial, this.decision.t.seat, made);
  }

  /** In a move of several cards, each is judged as if it were the last. */
  private finish(move: Move): void {
    const { trial } = this;
    const { endsWith } = trial.game.commands[move >> 24].declared;
    if (endsWith === undefined || trial.table.roundOver) return;
    const moves = trial.legal();
    if (trial.table.turn === this.decision.t.seat && moves.can(endsWith))
      trial.play(moves.of(endsWith));
  }

  private weed(most: number): void {
    // The median, or one move that stakes everything would make all other gains look negligible.
    const spread = medianOf(this.field.map(({ results }) => deviationOf(results)));
    for (const each of this.field) {
      const { results, headStart } = each;
      each.merit = meanOf(results) + spread * headStart - WARINESS * deviationOf(results);
    }
    const [leader, ...rivals] = this.field.sort((a, b) => b.merit - a.merit);
    const hasHope = ({ results, merit }: Entrant): boolean => {
      const gaps = results.map((result, i) => result - leader.results[i]);
      // A few guesses may all agree by chance, so each counts as at least a little uncertain.
      const error = deviationOf(gaps) / Math.sqrt(gaps.length) + spread / gaps.length;
      return !(merit + CONFIDENCE * error < leader.merit + NEGLIGIBLE * spread);
    };
    this.field = [leader, ...rivals.filter(hasHope)].slice(0, most);
  }
}

function deviationOf(values: readonly number[]): number {
  return Math.sqrt(varianceOf(values));
}
