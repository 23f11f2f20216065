import type { Seat } from '../../cards/card';
import { SeededRandom } from '../../cards/random';
import type { Move } from '../define/strategy';
import { DealSampler } from '../knowledge/deal-sampler';
import { Journal } from '../knowledge/journal';
import type { Position } from '../knowledge/journal';
import { Runner } from '../run/runner';
import { sees } from '../table/seen';
import type { Table } from '../table/table';

/** Notes whether play has brought anything to light that a seat could not see. */
class RevealWatcher extends Journal {
  private hasDisclosed = false;

  override disclosed(): void {
    this.hasDisclosed = true;
  }

  hasNewsFor(seat: Seat): boolean {
    const origins = this.events.map((event) => (event.kind === 'move' ? event.from : event.at));
    return this.hasDisclosed || origins.some(({ seenBy }) => !sees(seat, seenBy));
  }
}

/**
 * Tells where moves will lead, as far as the mover can know it. It plays them on a deal guessed
 * from the mover's memory, never on the real one, so that its answers give nothing away.
 */
export class Lookahead {
  private readonly guess: Runner;
  private readonly watcher: RevealWatcher;
  private readonly seat: Seat;

  constructor(real: Runner, seen: { seat: Seat; position: Position }, names: readonly string[]) {
    const { seats: players, options: rules } = real.table;
    this.seat = seen.seat;
    this.guess = new Runner(real.game, { players, rules });
    const { table } = this.guess;
    table.copyFrom(real.table);
    for (const pile of table.piles) if (!sees(seen.seat, pile.seenBy)) pile.clear();
    new DealSampler(seen.position, table.piles, new SeededRandom()).dealInto(table.piles);
    this.watcher = new RevealWatcher(this.guess, names);
  }

  /** The table after one more move, or `undefined` if that is up to chance or hidden cards. */
  after(move: Move): Table | undefined {
    const { table, game } = this.guess;
    if (game.definition.simultaneous?.[table.phase] !== undefined) return undefined;
    const chance = JSON.stringify(table.random);
    try {
      this.guess.play(move);
    } catch {
      // The rules may reject a guessed deal. A fault of their own will show on the real one.
      return undefined;
    }
    const isForeseen = chance === JSON.stringify(table.random);
    return isForeseen && !this.watcher.hasNewsFor(this.seat) ? table : undefined;
  }
}
