import type { Card, Seat } from './card';
import type { HandOrder } from './pack';
import { Pile } from './pile';
import type { PileSetup } from './pile';

/** The cards that one seat holds and the others cannot see. */
export class Hand extends Pile {
  readonly seat: Seat;

  /** @internal */
  constructor(setup: PileSetup, seat: Seat) {
    super(setup);
    this.seat = seat;
  }

  sorted(order?: HandOrder): Card[] {
    return this.setup.pack.sorted(this, order);
  }
}
