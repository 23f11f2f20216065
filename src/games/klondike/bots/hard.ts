import { NO_CARD, depthFirst, followPlans, guessOrders } from '../../../authoring';
import type { Card } from '../../../authoring';
import { plannerWith, unseenIn } from './normal';
import type { Choice, Line } from './normal';
import { DRAW, Position } from './position';
import type { Layout } from './position';
import { Solver } from './solver';

/**
 * The positions allowed for solving one guess. The solver sees the guessed cards, as no player
 * will, so a longer search would mostly find wins that cannot be had.
 */
const BUDGET = 60;
/** A win that takes the whole budget counts this much less than one found at once. */
const DISCOUNT = 0.7;

/** Past the last face-down card, a game with no limit on passes is as good as won. */
class TrialSolver extends Solver {
  override isWon(): boolean {
    return this.position.talon.isLimited ? super.isWon() : !this.position.hasFaceDown;
  }
}

/** Tries lines from one position on guesses at the unseen cards. Every line meets the same guesses. */
class Trials {
  /** The most that the trials could have cost, had none been remembered. */
  positions = 0;
  private readonly solver: Solver;
  private readonly start: Int32Array;
  private readonly guesses: Card[][];
  /** Where a guess's cards go. */
  private readonly slots: { cards: Card[]; index: number }[];

  /** `remembered` lasts from move to move, since most lines are still open after the next. */
  constructor(
    layout: Layout,
    guesses: number,
    private readonly remembered: Map<string, number>,
  ) {
    const position = new Position(layout);
    this.solver = new TrialSolver(position);
    this.start = position.state.slice();
    this.guesses = guessOrders(unseenIn(layout), guesses);
    this.slots = [...position.dealt, position.talon.cards].flatMap((cards) =>
      cards.flatMap((card, index) => (card === NO_CARD ? { cards, index } : [])),
    );
  }

  /** Roughly, how many of the guesses from `first` up to `end` are won after this line. */
  wins(line: Line, first: number, end: number): number {
    this.playOn([], line);
    const key = `${this.slots.length} ${first} ${end} ${this.solver.position}`;
    const wins = this.remembered.get(key) ?? this.solveEach(this.guesses.slice(first, end), line);
    this.remembered.set(key, wins);
    this.positions += (end - first) * BUDGET;
    return wins;
  }

  private solveEach(guesses: readonly Card[][], line: Line): number {
    let wins = 0;
    for (const guess of guesses) {
      this.playOn(guess, line);
      const { verdict, positions } = depthFirst(this.solver, BUDGET);
      if (verdict === 'won') wins += 1 - (DISCOUNT * positions) / BUDGET;
    }
    return wins;
  }

  private playOn(guess: readonly Card[], line: Line): void {
    const { solver } = this;
    this.slots.forEach(({ cards, index }, slot) => (cards[index] = guess[slot] ?? NO_CARD));
    solver.state.set(this.start);
    for (const move of line) {
      if (move === DRAW) solver.position.talon.turn();
      else solver.play(move);
    }
  }
}

const LINES = 12;
/** The guesses that have been tried by the end of each round. Half the lines go on to the next. */
const ROUNDS = [20, 50, 95, 160];
/** In wins. A long line uses up cards and places that a trial, which sees ahead, does not miss. */
const PER_MOVE = 1;
const PER_PLACE_IN_LIST = 0.1;

function bestOf(lines: readonly Line[], layout: Layout, remembered: Map<string, number>): Choice {
  const trials = new Trials(layout, Math.max(...ROUNDS), remembered);
  let left = lines.map((line, i) => ({
    line,
    score: -line.length * PER_MOVE - i * PER_PLACE_IN_LIST,
  }));
  for (let round = 0; round < ROUNDS.length && left.length > 1; round++) {
    for (const each of left)
      each.score += trials.wins(each.line, ROUNDS[round - 1] ?? 0, ROUNDS[round]);
    left = left.sort((a, b) => b.score - a.score).slice(0, Math.ceil(left.length / 2));
  }
  return { line: left[0].line, positions: trials.positions };
}

/** Of the ways to turn up a card, takes the one after which most guessed deals are easily won. */
export const hard = followPlans(() => {
  const remembered = new Map<string, number>();
  return plannerWith(LINES, (lines, layout) => bestOf(lines, layout, remembered));
});
