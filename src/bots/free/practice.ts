// The free opponent practises a game once, against itself, on deals of its own. The seed and the
// number of moves are fixed, so it learns the same on every machine and whatever came before.

import type { Seat } from '../../cards/card';
import { SeededRandom } from '../../cards/random';
import type { Game } from '../../engine/define/game';
import { storedValues } from '../../engine/table/options';
import { deciderOf } from '../../engine/table/table';
import { Guess, unlessRejected } from '../guess';
import { leadInPoints, standing } from '../guide';
import { partsOf } from './features';
import { Carryover, Forecast } from './forecast';
import type { Outlook } from './forecast';
import { Habits } from './habits';
import type { Surprise } from './regression';
import { NO_COMMAND, UsualChoices } from './tendencies';

/** Moves of practice for each playout of a move's budget, and at most. */
const MOVES_PER_PLAYOUT = 250;
const MAX_MOVES = 100_000;
/** A round that wanders is cut short, and a deal costs about as much as a few moves. */
const LONGEST_ROUND = 1000;
const MOVES_IN_A_DEAL = 5;
/** Each search for sets of cards makes a move as dear as so many more, and each crowd of moves as one. */
const MOVES_IN_A_SEARCH = 2;
const CROWD = 24;
const MOVES_PER_FIT = 2500;
/** The share of moves that ignore habit, so that no move stays untried. */
const EXPLORING = 0.1;
/** How much of a move's credit comes from the seat's later moves, and not from a trusted forecast. */
const LAMBDA = 0.7;
/** Rounds that average no more moves than this are played to the end. */
const SHORT_ROUND = 40;

export interface Experience {
  readonly habits: Habits;
  readonly forecast: Forecast;
  readonly carryover: Carryover;
  readonly usualChoices: UsualChoices;
  /** Whether the forecast is a better judge of a table than playing on to the round's end. */
  readonly trustsForecast: boolean;
  /** How many times a move has to look for sets of cards, on average. */
  readonly searchesInMove: number;
}

/** A choice made in practice, and how the mover stood before it. */
interface Choice {
  readonly lead: number;
  readonly outlook: Outlook;
  readonly surprises: readonly Surprise[];
  /** Whether the seat also made the move before, with others waiting. */
  readonly isMidTurn: boolean;
}

class Practice implements Experience {
  readonly habits: Habits;
  readonly forecast: Forecast;
  readonly carryover: Carryover;
  readonly usualChoices = new UsualChoices();
  /** On average. */
  private movesInRound = Infinity;
  /** The numbers of moves that rounds have had. */
  private readonly lengths = new Set<number>();
  private readonly random = new SeededRandom('practice');
  private moves = 0;
  /** What dear moves have cost beyond their number. */
  private surcharge = 0;
  private searches = 0;
  private lastMover: Seat | undefined = undefined;
  private lastCommand = NO_COMMAND;
  /** Whether the next round is of the same match. Only what is carried over needs that. */
  private goesOn = false;

  constructor(private readonly world: Guess) {
    const parts = partsOf(world.table);
    this.habits = new Habits(world.game.commands, parts);
    this.forecast = new Forecast(parts);
    this.carryover = new Carryover(world.table);
  }

  /** A round of fixed length is mostly scored at its end, in ways that no straight line follows. */
  get trustsForecast(): boolean {
    const isFixed = this.lengths.size === 1 && !this.lengths.has(LONGEST_ROUND);
    return this.movesInRound > SHORT_ROUND && !isFixed;
  }

  get searchesInMove(): number {
    return this.searches / this.moves;
  }

  playFor(moves: number): this {
    for (let rounds = 0; this.moves + this.surcharge < moves;) {
      const [before, earlier] = [this.moves, rounds];
      const end = Math.min(moves, before + MOVES_PER_FIT);
      while (this.moves < end) unlessRejected(() => this.playRound(rounds++));
      this.forecast.fit(rounds - earlier);
      this.habits.fit();
      this.carryover.fit();
      this.movesInRound = (this.moves - before) / (rounds - earlier) - MOVES_IN_A_DEAL;
    }
    return this;
  }

  private playRound(seed: number): void {
    const { world, carryover } = this;
    const { table: t } = world;
    this.deal(seed);
    const choices = t.hands.map((): Choice[] => []);
    const counts = t.hands.map(({ seat }) => carryover.countsOf(t, seat));
    const carried = t.hands.map(({ seat }) => carryover.worthTo(t, seat));
    const end = this.moves + LONGEST_ROUND;
    for (; this.moves < end && !t.roundOver; this.moves++) this.playMove(choices);
    this.lengths.add(choices.flat().length);
    for (let seat = 0; seat < t.seats; seat++) {
      const gain = standing(world, seat);
      carryover.learn(counts[seat], gain);
      this.learn(choices[seat], seat, gain + carryover.worthTo(t, seat) - carried[seat]);
    }
    this.goesOn = carryover.isNeeded && t.roundOver && world.winners() === undefined;
  }

  private deal(seed: number): void {
    this.moves += MOVES_IN_A_DEAL;
    if (!this.goesOn) this.world.startMatch(`practice ${seed}`);
    this.goesOn = false;
    this.lastMover = undefined;
    this.lastCommand = NO_COMMAND;
    this.world.startRound();
  }

  private playMove(choices: Choice[][]): void {
    const { world, habits } = this;
    const { table: t } = world;
    const candidates = habits.weigh(world.candidates(), t, EXPLORING);
    const chosen = candidates.draw(this.random);
    this.surcharge += MOVES_IN_A_SEARCH * candidates.searches + Math.floor(candidates.size / CROWD);
    this.searches += candidates.searches;
    const surprises = habits.surprisesAt(chosen, candidates, t);
    const seat = deciderOf(t);
    const outlook = this.forecast.outlookOf(t, seat);
    const isMidTurn = t.seats > 1 && seat === this.lastMover;
    choices[seat].push({ lead: leadInPoints(t, seat), outlook, surprises, isMidTurn });
    this.usualChoices.add(this.lastCommand, habits.oddsOfCommands(candidates));
    this.lastMover = seat;
    this.lastCommand = candidates.moves[chosen] >> 24;
    world.play(candidates.moves[chosen]);
  }

  /** Credits each of a seat's moves with how much better things went than had been forecast. */
  private learn(choices: readonly Choice[], seat: Seat, final: number): void {
    const { world, forecast } = this;
    const { roundOver } = world.table;
    // A round that was cut short before anyone scored says nothing of what leads to a win.
    const weight = roundOver || final !== choices[0]?.lead ? 1 / choices.length : 0;
    let later = final + (roundOver ? 0 : forecast.gainFor(world.table, seat));
    for (const { lead, outlook, surprises, isMidTurn } of choices.toReversed()) {
      const expected = lead + forecast.gainFrom(outlook);
      for (const surprise of surprises) surprise.weights.learn(surprise, later - expected);
      // The choices all share one result, so together they count as one sample.
      if (weight > 0) forecast.learn(outlook, final - lead, weight);
      // Half way through a turn, cards may have been put down that are about to come back.
      if (!isMidTurn && this.trustsForecast) later = LAMBDA * later + (1 - LAMBDA) * expected;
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
