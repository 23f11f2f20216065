// A call is a rare decision that names no card and sets the round's course, such as a bid. One that
// needs its own kind of play, as nil does, looks bad until that play has been learnt, and the play is
// learnt only if the call is made. So each call that has become rare is favoured until it is made
// again, which first happens with the hands that suit it best.

import sumBy from 'lodash/sumBy';
import { parametersOf } from '../../engine/define/command-spec';
import type { CommandSpec } from '../../engine/define/command-spec';
import type { Game } from '../../engine/define/game';
import type { Move } from '../../engine/define/strategy';
import { argumentIn } from '../../engine/run/moves';
import type { Runner } from '../../engine/run/runner';

/** A phase is one of calls if each seat has at most so many decisions of it in a round, none about a card. */
const MOST_CALLS = 3;
/** In points of score: how far one batch can change a call's favour, and the most that it may have. */
const FAVOUR_STEP = 0.3;
const MOST_FAVOUR = 45;

/** What one lesson saw of the decisions that named no card. */
export class CallTally {
  readonly byPhase = new Map<string, number>();
  /** By call, how many more times it should have been made. */
  readonly shortfalls = new Map<Move, number>();
  /** The sum of the seats in each round. */
  seats = 0;

  /** Each call is to be made at least this share of the times that it would be at random. */
  constructor(private readonly looseness: number) {}

  addDecision(phase: string): void {
    this.byPhase.set(phase, (this.byPhase.get(phase) ?? 0) + 1);
  }

  /** Of a range of amounts, only the least and the named are kinds of their own. */
  addCall({ game, table }: Runner, moves: readonly Move[], chances: readonly number[]): void {
    const { shortfalls } = this;
    const share = this.looseness / moves.length;
    moves.forEach((move, i) => {
      const { argument, named } = game.commands[move >> 24];
      const isLeast = i === 0 || moves[i - 1] >> 24 !== move >> 24;
      const isNamed = Object.values(named).some((amount) => amount(table) === argumentIn(move));
      if (argument.kind !== 'number' || isLeast || isNamed)
        shortfalls.set(move, (shortfalls.get(move) ?? 0) + share - chances[i]);
    });
  }
}

/** What a lesson is told of the calls. */
export interface CallPlan {
  readonly phases: readonly string[];
  /** What is added to the score of a call, when one is chosen. */
  readonly favour: ReadonlyMap<Move, number>;
}

/** Finds a game's calls, and keeps each in use. */
export class Calls {
  private readonly decisions = new Map<string, number>();
  private seats = 0;
  private favour = new Map<Move, number>();

  constructor(private readonly game: Game) {}

  /** A game without cards has nothing else to learn. */
  get plan(): CallPlan {
    const decisions = this.game.commands.some(takesCards) ? [...this.decisions] : [];
    const rare = decisions.filter(([, count]) => count <= MOST_CALLS * this.seats);
    return { phases: rare.map(([phase]) => phase), favour: this.favour };
  }

  add(tallies: readonly Pick<CallTally, 'byPhase' | 'shortfalls' | 'seats'>[]): void {
    const { decisions, favour } = this;
    this.seats += sumBy(tallies, 'seats');
    for (const [phase, count] of tallies.flatMap(({ byPhase }) => [...byPhase]))
      decisions.set(phase, (decisions.get(phase) ?? 0) + count);
    const offered = new Set(tallies.flatMap(({ shortfalls }) => [...shortfalls.keys()]));
    const next = (move: Move): [Move, number] => {
      const shortfall = sumBy(tallies, ({ shortfalls }) => shortfalls.get(move) ?? 0);
      const changed = (favour.get(move) ?? 0) + FAVOUR_STEP * Math.sign(shortfall);
      return [move, Math.max(0, Math.min(MOST_FAVOUR, changed))];
    };
    this.favour = new Map([...offered].map(next));
  }
}

export function takesCards(command: CommandSpec): boolean {
  return parametersOf(command).some(
    ({ argument: { kind } }) => kind === 'card' || kind === 'cards' || kind === 'pile',
  );
}
