import type { Seat } from '../../cards/card';
import type { Table } from '../../engine/table/table';
import { countTeams, sameTeam } from '../../engine/table/teams';
import { numbersBySeatIn } from './features';
import { Regression } from './regression';
import type { Inputs } from './regression';

/**
 * What the counts that a seat carries into the next round, such as bags, will be worth there.
 * A search stops at the round's end, and would otherwise take them to cost nothing.
 */
export class Carryover {
  private readonly names: readonly string[];
  private readonly regression: Regression;

  constructor(t: Table) {
    this.names = numbersBySeatIn(t.layout.lasting);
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
