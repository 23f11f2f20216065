// Some players knock as soon as they can. Others, after the first few turns, hold out for gin or an
// undercut, and a knock against them is a risk. Earlier rounds tell which kind the opponent is.

import { NO_CARD, pipsOf } from '../../../authoring';
import type { PastMove, Situation } from '../../../authoring';
import type { Table } from '../table';

/** In so many turns of their own, even patient players knock if they can. */
export const EAGER_TURNS = 3;

const FIRST_GUESS = 0.3;
/** The chance that a player changes their ways between rounds. */
const CHANGE_RATE = 0.04;
const HIGHEST_LOW_CARD = 5;

/**
 * How many times likelier a patient player is than an eager one to end a turn so, with a high card
 * and with a low one. Each row is for two more turns after the eager ones. They are rounded from
 * simulated rounds, and moderated since people vary.
 */
const EVIDENCE = [
  { discard: [1, 3.5], knock: [0.08, 0.2] },
  { discard: [1, 4.5], knock: [0.08, 0.3] },
  { discard: [0.95, 4.5], knock: [0.08, 0.4] },
  { discard: [0.9, 4], knock: [0.08, 0.4] },
];

/** Reads a match a move at a time. */
class PatienceTracker {
  /** The chance that they are patient, by the rounds that are over. */
  chance = FIRST_GUESS;
  movesRead = 0;
  private round = 1;
  private turns = 0;
  private evidence = 1;

  addTurn({ command, argument }: PastMove): void {
    if (command !== 'discard' && command !== 'knock') return;
    const late = this.turns++ - EAGER_TURNS;
    if (late < 0) return;
    const row = EVIDENCE[Math.min(late >> 1, EVIDENCE.length - 1)];
    this.evidence *= row[command][Number(pipsOf(argument ?? NO_CARD) <= HIGHEST_LOW_CARD)];
  }

  reach(round: number): void {
    if (round === this.round) return;
    const patient = this.chance * this.evidence;
    const chance = patient / (patient + 1 - this.chance);
    this.chance = chance + CHANGE_RATE * (1 - 2 * chance);
    [this.round, this.turns, this.evidence] = [round, 0, 1];
  }
}

/** The chance that the opponent holds out for gin, before this round's play is considered. */
export function chanceOfPatience({ t, notes, movesFrom }: Situation<Table>): number {
  const tracker = notes(() => new PatienceTracker());
  for (const move of movesFrom(tracker.movesRead)) {
    tracker.reach(move.round);
    if (move.seat !== t.seat) tracker.addTurn(move);
    tracker.movesRead++;
  }
  tracker.reach(t.round);
  return tracker.chance;
}
