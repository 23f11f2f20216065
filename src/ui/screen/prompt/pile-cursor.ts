import minBy from 'lodash/minBy';
import uniqBy from 'lodash/uniqBy';
import type { Scene } from '../../../engine/view/scene';
import type { SceneSpot } from '../../../engine/view/spots';
import { stopOf } from '../tableau/pile-marks';
import { rowsOf } from '../tableau/rows';

/** Where the arrow keys are among the piles. It stays there from one move to the next. */
export class PileCursor {
  stop: string | undefined = undefined;
  private rows: SceneSpot[][] = [];

  get spot(): SceneSpot | undefined {
    return this.rows.flat().find((spot) => stopOf(spot) === this.stop);
  }

  follow(scene: Scene): void {
    const rows = rowsOf(scene).map((row) => uniqBy(row.filter(stopOf), stopOf));
    this.rows = rows.filter((row) => row.length > 0);
  }

  /** To the next pile in reading order: of these destinations, if there are any. */
  step(by: 1 | -1, targets: readonly string[]): void {
    const { spot, rows } = this;
    // It starts in the last row, where the columns are.
    const all = [...rows.slice(-1), ...rows.slice(0, -1)].flat();
    if (by < 0) all.reverse();
    const next = spot ? all.indexOf(spot) + 1 : 0;
    const isStop = ({ place }: SceneSpot): boolean =>
      targets.length === 0 || (place !== undefined && targets.includes(place.to));
    this.goTo([...all.slice(next), ...all.slice(0, next)].find(isStop));
  }

  /** To the nearest pile in the row above or below. */
  changeRow(by: 1 | -1): void {
    const { spot, rows } = this;
    if (spot === undefined) return this.goTo(rows.at(by < 0 ? 0 : -1)?.[0]);
    const row = rows.at((rows.findIndex((each) => each.includes(spot)) + by) % rows.length);
    this.goTo(minBy(row, ({ slot = 0 }) => Math.abs(slot - (spot.slot ?? 0))));
  }

  private goTo(spot: SceneSpot | undefined): void {
    this.stop = spot && stopOf(spot);
  }
}
