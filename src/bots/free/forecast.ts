import type { Seat } from '../../cards/card';
import { hasSides, sameSide, sideOf } from '../../engine/table/sides';
import type { Table } from '../../engine/table/table';
import { countTeams, sameTeam } from '../../engine/table/teams';
import { leadInPoints } from '../guide';
import { HAND_MEASURES } from './card-measures';
import { numbersBySeatIn, squashed } from './features';
import type { Parts } from './features';
import { Regression } from './regression';
import type { Inputs } from './regression';

/** What earlier practice keeps of its weight with each new round, since habits change. */
const KEPT = 0.997;

/** How far a forecast may go towards the best and the worst that practice has met. */
const REACH = 0.9;

/** Measures of a table as it stands for one seat. */
export type Outlook = Inputs;

/** Predicts what a seat will yet gain in a round, from every card on a guessed table. */
export class Forecast {
  private regression: Regression | undefined = undefined;
  private indexes: readonly number[] | undefined = undefined;
  private least = 0;
  private most = 0;
  private readonly ofSeat: Float64Array;

  constructor(private readonly parts: Parts) {
    const { eachSeats, numbersBySeat } = parts;
    this.ofSeat = new Float64Array(HAND_MEASURES + 1 + eachSeats.length + numbersBySeat.length);
  }

  gainFor(t: Table, seat: Seat): number {
    return this.gainFrom(this.outlookOf(t, seat));
  }

  gainFrom(outlook: Outlook): number {
    // A straight line runs on for ever, and would make losing outright look better than trailing.
    const gain = this.regression?.predict(outlook) ?? 0;
    return Math.max(this.least * REACH, Math.min(this.most * REACH, gain));
  }

  /** The lead, the phase, the shared piles, and the side's cards and counts against its rivals'. */
  outlookOf(t: Table, seat: Seat): Outlook {
    const { ofSeat } = this;
    const measures = [squashed(leadInPoints(t, seat))];
    for (const phase of t.layout.phases) measures.push(+(phase === t.phase));
    for (const id of this.parts.shared) measures.push(t.piles[id].size / 8);
    const first = measures.length;
    for (let i = 0; i < ofSeat.length; i++) measures.push(0);
    const rivalsEach = hasSides(t) ? t.seats / sideOf(t, seat).length - 1 : countTeams(t) - 1;
    for (let each = 0; each < t.seats; each++) {
      const share = sameSide(t, seat, each) ? 1 : -1 / rivalsEach;
      this.measureSeat(t, each);
      for (let i = 0; i < ofSeat.length; i++) measures[first + i] += ofSeat[i] * share;
    }
    return { indexes: (this.indexes ??= [...measures.keys()]), values: measures };
  }

  learn(outlook: Outlook, gain: number, weight: number): void {
    this.least = Math.min(this.least, gain);
    this.most = Math.max(this.most, gain);
    (this.regression ??= new Regression(outlook.values.length)).add(outlook, gain, weight);
  }

  /** Brings what these last rounds have taught into the predictions. */
  fit(rounds: number): void {
    this.regression?.fit(KEPT ** rounds);
  }

  private measureSeat({ hands, piles, vars }: Table, seat: Seat): void {
    const { ofSeat, parts } = this;
    let next = HAND_MEASURES;
    parts.measures.measureHand(hands[seat], ofSeat, 0);
    // One card more or less may count for most in a small hand.
    ofSeat[next++] = squashed(hands[seat].size);
    for (const id of parts.eachSeats) ofSeat[next++] = piles[id + seat].size / 8;
    for (const name of parts.numbersBySeat)
      ofSeat[next++] = squashed((vars[name] as number[])[seat]);
  }
}

/**
 * What the counts that a seat carries into the next round, such as bags, will be worth there.
 * A search stops at the round's end, and would otherwise take them to cost nothing.
 */
export class Carryover {
  private readonly names: readonly string[];
  private readonly regression: Regression;

  constructor(t: Table) {
    this.names = numbersBySeatIn(t.layout, 'lasting');
    this.regression = new Regression(this.names.length);
  }

  get isNeeded(): boolean {
    return this.names.length > 0;
  }

  worthTo(t: Table, seat: Seat): number {
    return this.isNeeded ? this.regression.predict(this.countsOf(t, seat)) : 0;
  }

  /** Each count, for the seat less the mean of its rivals. */
  countsOf(t: Table, seat: Seat): Inputs {
    const rivals = t.seats - t.seats / countTeams(t);
    const lead = (counts: readonly number[]): number =>
      counts.reduce(
        (rest, count, each) => (sameTeam(t, seat, each) ? rest : rest - count / rivals),
        counts[seat],
      );
    const values = this.names.map((name) => lead(t.lasting[name] as number[]));
    return { indexes: [...values.keys()], values };
  }

  /** A round that began with these counts has brought this gain. */
  learn(counts: Inputs, gain: number): void {
    this.regression.add(counts, gain);
  }

  fit(): void {
    this.regression.fit();
  }
}
