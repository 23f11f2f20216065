import type { Seat } from '../../cards/card';
import type { Table } from '../../engine/run/table';
import { countTeams, sameTeam } from '../../engine/run/teams';
import { leadInPoints } from '../playout';
import { HAND_MEASURES, measureHand, squashed } from './features';
import type { Parts } from './features';
import { Regression } from './regression';
import type { Inputs } from './regression';

/** What earlier practice keeps of its weight with each new round, since habits change. */
const KEPT = 0.997;

/** Measures of a table as it stands for one seat. */
export type Outlook = Inputs;

/** Predicts what a seat will yet gain in a round, from every card on a guessed table. */
export class Forecast {
  private regression: Regression | undefined = undefined;
  private indexes: readonly number[] | undefined = undefined;
  private readonly ofSeat: Float64Array;

  constructor(private readonly parts: Parts) {
    const { eachSeats, numbersBySeat } = parts;
    this.ofSeat = new Float64Array(HAND_MEASURES + eachSeats.length + numbersBySeat.length);
  }

  gainFor(t: Table, seat: Seat): number {
    return this.gainFrom(this.outlookOf(t, seat));
  }

  gainFrom(outlook: Outlook): number {
    return this.regression?.predict(outlook) ?? 0;
  }

  /** The lead, the phase, the shared piles, and the team's cards and counts against its rivals'. */
  outlookOf(t: Table, seat: Seat): Outlook {
    const { ofSeat } = this;
    const measures = [squashed(leadInPoints(t, seat))];
    for (const phase of t.layout.phases) measures.push(+(phase === t.phase));
    for (const id of this.parts.shared) measures.push(t.piles[id].size / 8);
    const first = measures.length;
    for (let i = 0; i < ofSeat.length; i++) measures.push(0);
    for (let each = 0; each < t.seats; each++) {
      const share = sameTeam(t, seat, each) ? 1 : -1 / (countTeams(t) - 1);
      this.measureSeat(t, each);
      for (let i = 0; i < ofSeat.length; i++) measures[first + i] += ofSeat[i] * share;
    }
    return { indexes: (this.indexes ??= [...measures.keys()]), values: measures };
  }

  learn(outlook: Outlook, gain: number, weight: number): void {
    (this.regression ??= new Regression(outlook.values.length)).add(outlook, gain, weight);
  }

  /** Brings what these last rounds have taught into the predictions. */
  fit(rounds: number): void {
    this.regression?.fit(KEPT ** rounds);
  }

  private measureSeat({ hands, piles, vars }: Table, seat: Seat): void {
    const { ofSeat, parts } = this;
    let next = HAND_MEASURES;
    measureHand(hands[seat], ofSeat, 0);
    for (const id of parts.eachSeats) ofSeat[next++] = piles[id + seat].size / 8;
    for (const name of parts.numbersBySeat)
      ofSeat[next++] = squashed((vars[name] as number[])[seat]);
  }
}
