import type { Seat } from '../cards/card';
import type { Fault, Findings } from './faults';
import type { Finding } from './finding';

const NEVER_WON =
  'No game was ever won, so the rules for winning have not been tried. Win one by hand, or ' +
  'give the strategy a player that can.';
const GOES_ROUND =
  'Play can go round for ever, if the players choose. That is allowed: a person can resign.';

/** What came of all the games together, which no single game can tell. */
export class Outcomes {
  /** The first round that was given up as too long, although the players had choices to the last. */
  longRound: { readonly fault: Fault; readonly example: Finding['example'] } | undefined;
  private hasRoundEnded = false;
  private hasBeenWon = false;

  roundEnded(winners: readonly Seat[] | undefined): void {
    this.hasRoundEnded = true;
    this.hasBeenWon ||= Boolean(winners?.length);
  }

  /** Whether a long round is the players' doing: rounds do end, or it is a game of patience. */
  excusesLongRound(seats: number): boolean {
    return this.hasRoundEnded || seats === 1;
  }

  conclude(findings: Findings, { seats, hasGoal }: { seats: number; hasGoal: boolean }): void {
    const { longRound } = this;
    if (longRound && this.excusesLongRound(seats)) findings.note(GOES_ROUND);
    else if (longRound) findings.add(longRound.fault, longRound.example);
    if (hasGoal && !this.hasBeenWon && findings.list().length === 0) findings.note(NEVER_WON);
  }
}
