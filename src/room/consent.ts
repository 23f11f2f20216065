import type { Seat } from '../cards/card';

/** Something that one person may do only if the others agree. */
export interface Request {
  readonly seat: Seat;
  readonly what: 'undo' | 'resign';
}

/** How many of one person's requests the others must hear and turn down in one game. */
const MOST_REFUSED = 3;

/** The request that is before the table, and the limits that keep anyone from asking on and on. */
export class Consent {
  request: Request | undefined = undefined;
  private awaited = new Set<Seat>();
  /** Each request that has been made since its maker last moved, as "undo 2". */
  private readonly made = new Set<string>();
  private readonly refused: Seat[] = [];

  awaits(seat: Seat): boolean {
    return this.request !== undefined && this.awaited.has(seat);
  }

  get isGranted(): boolean {
    return this.request !== undefined && this.awaited.size === 0;
  }

  whyNot({ seat, what }: Request): string | undefined {
    if (this.request !== undefined) return 'Another request is waiting for its answer.';
    if (this.refused.filter((each) => each === seat).length >= MOST_REFUSED) {
      return `The others have said no ${MOST_REFUSED} times. That is all for this game.`;
    }
    if (this.made.has(`${what} ${seat}`)) return 'You have asked already. Make a move first.';
    return undefined;
  }

  open(request: Request, others: readonly Seat[]): void {
    this.request = request;
    this.awaited = new Set(others);
    this.made.add(`${request.what} ${request.seat}`);
  }

  agree(seat: Seat): void {
    this.awaited.delete(seat);
  }

  close(): void {
    if (this.request !== undefined && !this.isGranted) this.refused.push(this.request.seat);
    this.request = undefined;
  }

  moved(seat: Seat): void {
    for (const what of ['undo', 'resign']) this.made.delete(`${what} ${seat}`);
  }
}
