// The free opponent practises a game once, against itself, on deals of its own. The seed and the
// number of moves are fixed, so it learns the same on every machine and whatever came before.

import type { Seat } from '../../cards/card';
import { SeededRandom } from '../../cards/random';
import type { Game } from '../../engine/define/contract';
import { storedValues } from '../../engine/define/options';
import { Guess, unlessRejected } from '../guess';
import { leadInPoints, standing } from '../playout';
import { partsOf } from './features';
import { Forecast } from './forecast';
import type { Outlook } from './forecast';
import { Habits } from './habits';
import type { Surprise } from './weights';

/** Moves of practice for each playout of a move's budget, and at most. */
const MOVES_PER_PLAYOUT = 250;
const MAX_MOVES = 100_000;
/** A round that wanders is cut short, and a deal costs about as much as a few moves. */
const LONGEST_ROUND = 1000;
const MOVES_IN_A_DEAL = 5;
const MOVES_PER_FIT = 2500;
/** The share of moves that ignore habit, so that no move stays untried. */
const EXPLORING = 0.2;
/** How much of a move's credit comes from the seat's later moves, and not from the forecast. */
const LAMBDA = 0.87;

export interface Experience {
  readonly habits: Habits;
  readonly forecast: Forecast;
  /** On average. */
  readonly movesInRound: number;
}

/** A choice made in practice, and how the mover stood before it. */
interface Turn {
  readonly lead: number;
  readonly outlook: Outlook;
  readonly surprise: Surprise;
}

class Practice implements Experience {
  readonly habits: Habits;
  readonly forecast: Forecast;
  movesInRound = 0;
  private readonly random = new SeededRandom('practice');
  private moves = 0;

  constructor(private readonly world: Guess) {
    const parts = partsOf(world.table);
    this.habits = new Habits(world.game.commands, parts);
    this.forecast = new Forecast(parts);
  }

  playFor(moves: number): this {
    for (let rounds = 0; this.moves < moves;) {
      const [before, earlier] = [this.moves, rounds];
      const end = Math.min(moves, before + MOVES_PER_FIT);
      while (this.moves < end) unlessRejected(() => this.playRound(rounds++));
      this.forecast.fit(rounds - earlier);
      this.habits.weights.fit();
      this.movesInRound = (this.moves - before) / (rounds - earlier) - MOVES_IN_A_DEAL;
    }
    return this;
  }

  private playRound(seed: number): void {
    const { world } = this;
    const turns = world.table.hands.map((): Turn[] => []);
    this.moves += MOVES_IN_A_DEAL;
    world.startMatch(`practice ${seed}`);
    world.startRound();
    const end = this.moves + LONGEST_ROUND;
    for (; this.moves < end && !world.table.roundOver; this.moves++) this.playMove(turns);
    turns.forEach((own, seat) => this.learn(own, seat));
  }

  private playMove(turns: Turn[][]): void {
    const { world, habits } = this;
    const { table: t } = world;
    const candidates = habits.weigh(world.candidates(), t, EXPLORING);
    const chosen = candidates.draw(this.random);
    const surprise = habits.surpriseAt(chosen, candidates, t);
    const outlook = this.forecast.outlookOf(t, t.turn);
    turns[t.turn].push({ lead: leadInPoints(t, t.turn), outlook, surprise });
    world.play(candidates.moves[chosen]);
  }

  /** Credits each of a seat's moves with how much better things went than had been forecast. */
  private learn(turns: readonly Turn[], seat: Seat): void {
    const { world, forecast } = this;
    const toCome = world.table.roundOver ? 0 : forecast.gainFor(world.table, seat);
    const final = standing(world, seat) + toCome;
    let later = final;
    for (const { lead, outlook, surprise } of turns.toReversed()) {
      const expected = lead + forecast.gainFrom(outlook);
      this.habits.weights.learn(surprise, later - expected);
      // A round's turns all share one result, so together they count as one sample.
      forecast.learn(outlook, final - lead, 1 / turns.length);
      later = LAMBDA * later + (1 - LAMBDA) * expected;
    }
  }
}

const experiences = new WeakMap<Game, Map<string, Experience>>();

/** For this table's game, seats and options. Nothing else is read from it. */
export function experienceOf({ game, table }: Guess, budget: number): Experience {
  const setup = { players: table.seats, rules: storedValues(table.options) };
  const moves = Math.min(MAX_MOVES, budget * MOVES_PER_PLAYOUT);
  const known = experiences.get(game) ?? new Map<string, Experience>();
  const key = JSON.stringify([setup, moves]);
  if (!known.has(key)) known.set(key, new Practice(new Guess(game, setup)).playFor(moves));
  experiences.set(game, known);
  return known.get(key)!;
}
