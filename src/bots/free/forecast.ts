import type { Seat } from '../../cards/card';
import type { Table } from '../../engine/run/table';
import { countTeams, sameTeam } from '../../engine/run/teams';
import { leadInPoints } from '../playout';
import { HAND_MEASURES, measureHand, squashed } from './features';
import type { Parts } from './features';
import { Regression } from './regression';

/** What earlier practice keeps of its weight with each new round, since habits change. */
const KEPT = 0.997;

/** A table as it stands for one seat. */
export interface Outlook {
  readonly phase: string;
  readonly measures: readonly number[];
}

/** Predicts what a seat will yet gain in a round, from every card on a guessed table. */
export class Forecast {
  private readonly byPhase = new Map<string, Regression>();
  private readonly ofSeat: Float64Array;

  constructor(private readonly parts: Parts) {
    const { eachSeats, numbersBySeat } = parts;
    this.ofSeat = new Float64Array(HAND_MEASURES + eachSeats.length + numbersBySeat.length);
  }

  gainFor(t: Table, seat: Seat): number {
    return this.gainFrom(this.outlookOf(t, seat));
  }

  gainFrom({ phase, measures }: Outlook): number {
    return this.byPhase.get(phase)?.predict(measures) ?? 0;
  }

  /** The lead, the shared piles, the seat's team's cards and counts, and the other teams' mean. */
  outlookOf(t: Table, seat: Seat): Outlook {
    const { ofSeat } = this;
    const measures = [1, squashed(leadInPoints(t, seat))];
    for (const id of this.parts.shared) measures.push(t.piles[id].size / 8);
    const ours = measures.length;
    for (let i = 0; i < 2 * ofSeat.length; i++) measures.push(0);
    for (let each = 0; each < t.seats; each++) {
      const isOurs = sameTeam(t, seat, each);
      const first = isOurs ? ours : ours + ofSeat.length;
      const share = isOurs ? 1 : 1 / (countTeams(t) - 1);
      this.measureSeat(t, each);
      for (let i = 0; i < ofSeat.length; i++) measures[first + i] += ofSeat[i] * share;
    }
    return { phase: t.phase, measures };
  }

  learn({ phase, measures }: Outlook, gain: number, weight: number): void {
    if (!this.byPhase.has(phase)) this.byPhase.set(phase, new Regression(measures.length));
    this.byPhase.get(phase)!.add(measures, gain, weight);
  }

  /** Brings what these last rounds have taught into the predictions. */
  fit(rounds: number): void {
    for (const regression of this.byPhase.values()) regression.fit(KEPT ** rounds);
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
