// People do not share the opponent's habits: one folds to any bet, and another never challenges.
// So the odds of each command are shifted, for each other seat, until habit would choose it as often
// as that seat has. Habit still says which hands choose it.

import type { Seat } from '../../cards/card';
import type { CommandSpec } from '../../engine/define/command-spec';
import type { Decision } from '../decision';

/** In place of the command before, at the start of a round. */
export const NO_COMMAND = -1;
/** The match's last moves that count. */
const MOVES_REMEMBERED = 600;
const CHOICES_KEPT = 60;
/** A seat is taken to have made this many choices by habit, before those that were seen. */
const PRIOR_CHOICES = 2;
const ADJUSTMENTS = 25;

/** A number for each of the game's commands. */
export type ByCommand = readonly number[];

/** Habit's odds of each command at the last choices of practice, by the command before. */
export class UsualChoices {
  private readonly kept = new Map<number, ByCommand[]>();

  add(previous: number, odds: ByCommand): void {
    const choices = this.after(previous);
    if (choices.push(odds) > CHOICES_KEPT) choices.shift();
    this.kept.set(previous, choices);
  }

  after(previous: number): ByCommand[] {
    return this.kept.get(previous) ?? [];
  }
}

/** A choice that a seat was seen to make. The history does not say what else it could have done. */
interface SeenChoice {
  readonly seat: Seat;
  readonly command: number;
  readonly previous: number;
}

/** How the other seats' choices of command have differed from habit. */
export class Tendencies {
  private readonly choices: readonly SeenChoice[];
  private readonly bySeat: ByCommand[] = [];

  constructor(
    private readonly usual: UsualChoices,
    private readonly commands: readonly CommandSpec[],
    decision: Decision,
  ) {
    const moves = decision.lastMoves(MOVES_REMEMBERED);
    const made = moves.map(({ command }) => commands.findIndex(({ name }) => name === command));
    this.choices = moves.flatMap(({ seat, round }, i) => {
      const previous = moves[i - 1]?.round === round ? made[i - 1] : NO_COMMAND;
      return seat === decision.seat ? [] : { seat, command: made[i], previous };
    });
  }

  /** What the odds of each command are multiplied by. */
  of(seat: Seat): ByCommand {
    return (this.bySeat[seat] ??= this.fit(this.choices.filter((each) => each.seat === seat)));
  }

  /** By iterative proportional fitting. */
  private fit(choices: readonly SeenChoice[]): ByCommand {
    let factors = this.commands.map(() => 1);
    const times = new Map<number, number>();
    for (const { previous } of choices) times.set(previous, (times.get(previous) ?? 0) + 1);
    const kept = choices.length / (choices.length + PRIOR_CHOICES);
    const wanted = this.expected(times, factors).map((usual) => usual * (1 - kept));
    for (const { command } of choices) wanted[command] += kept;
    for (let step = 0; step < ADJUSTMENTS; step++) {
      const counts = this.expected(times, factors);
      factors = factors.map((factor, i) => (counts[i] > 0 ? (factor * wanted[i]) / counts[i] : 1));
    }
    return factors;
  }

  /** How often each command would be chosen, in so many `times` after each other command. */
  private expected(times: ReadonlyMap<number, number>, factors: ByCommand): number[] {
    const counts = factors.map(() => 0);
    for (const [previous, count] of times) {
      const choices = this.usual.after(previous);
      for (const odds of choices) {
        let total = 0;
        for (let i = 0; i < counts.length; i++) total += odds[i] * factors[i];
        const weight = count / (total * choices.length);
        for (let i = 0; i < counts.length; i++) counts[i] += weight * odds[i] * factors[i];
      }
    }
    return counts;
  }
}
