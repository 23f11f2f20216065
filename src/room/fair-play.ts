import type { Seat } from '../cards/card';
import { WATCHER } from '../engine/view/scene';
import { capitalized } from '../text/english';
import type { Audience } from './audience';
import type { Rewind } from './moment';
import type { RecordedMatch } from './recorded-match';

/** What fair play needs of its room. */
interface SharedRoom {
  readonly recorded: RecordedMatch;
  readonly audience: Audience;
  readonly people: readonly Seat[];
  isAway(seat: Seat): boolean;
  hasMoved(seat: Seat): boolean;
  rewind(seat: Seat, how: Rewind): boolean;
  resign(seat: Seat): void;
  noteChange(): void;
}

const WISHES = { undo: 'take back a move', resign: 'resign, which ends the game' };
export const ONLY_WATCHING = 'You are only watching.';

/** What a person may do besides moving. Alone, anything; with others, what is fair to them. */
export class FairPlay {
  readonly consent = new Consent();

  constructor(
    private readonly room: SharedRoom,
    private readonly allowsHints: boolean,
  ) {}

  /** The request before the table, as a question. */
  get question(): string | undefined {
    const { request } = this.consent;
    return request && `${this.nameOf(request.seat)} asks to ${WISHES[request.what]}. Do you agree`;
  }

  whyNoPeek(): string | undefined {
    const { isShared, finished } = this.room.recorded;
    return isShared && !finished ? 'There is no peeking at a shared table.' : undefined;
  }

  whyNoHint(seat: Seat): string | undefined {
    if (seat === WATCHER) return ONLY_WATCHING;
    return this.allowsHints ? undefined : 'Hints are off at this table. --hints allows them.';
  }

  /** Asks the others. Returns why not, if they are not asked. */
  ask(seat: Seat, what: Rewind | 'resign'): string | undefined {
    if (seat === WATCHER) return ONLY_WATCHING;
    if (what === 'redo' || what === 'restart') return `There is no ${what} at a shared table.`;
    const request = { seat, what };
    const refusal = this.whyNot(request);
    if (refusal !== undefined) return refusal;
    this.consent.open(request, this.mustAgree(request));
    this.settle();
    return undefined;
  }

  answer(seat: Seat, agrees: boolean): void {
    if (!this.consent.awaits(seat)) return;
    if (agrees) this.consent.agree(seat);
    else {
      this.consent.close();
      const name = this.nameOf(seat);
      this.room.audience.tell(
        (viewer) => `${viewer === seat ? 'You do' : `${name} does`} not agree.`,
      );
    }
    this.settle();
  }

  private whyNot(request: Request): string | undefined {
    const { recorded } = this.room;
    if (recorded.finished) return 'The game is over.';
    if (request.what === 'undo' && !this.room.hasMoved(request.seat)) {
      return 'There is no move to take back.';
    }
    const away = this.mustAgree(request).find((seat) => this.room.isAway(seat));
    if (away !== undefined) return `${this.nameOf(away)} is away, and cannot agree.`;
    return this.consent.whyNot(request);
  }

  /** To resign to a sole opponent takes nothing from anyone. Nor does undo from one yet to play. */
  private mustAgree({ seat, what }: Request): Seat[] {
    const { room } = this;
    if (what === 'resign' && room.recorded.setup.players === 2) return [];
    const hasASay = (other: Seat): boolean =>
      !room.isAway(other) || (what === 'undo' && room.hasMoved(other));
    return room.people.filter((other) => other !== seat && hasASay(other));
  }

  private settle(): void {
    const { consent, room } = this;
    const granted = consent.isGranted ? consent.request : undefined;
    if (granted !== undefined) consent.close();
    if (granted?.what === 'resign') room.resign(granted.seat);
    if (granted?.what === 'undo') this.undo(granted.seat);
    room.noteChange();
  }

  private undo(seat: Seat): void {
    const whose = (viewer: Seat): string => (viewer === seat ? 'Your' : `${this.nameOf(seat)}'s`);
    this.room.rewind(seat, 'undo');
    this.room.audience.tell((viewer) => `${whose(viewer)} last move is taken back.`);
  }

  private nameOf(seat: Seat): string {
    return capitalized(this.room.recorded.match.names[seat]);
  }
}

/** Something that one person may do only if the others agree. */
interface Request {
  readonly seat: Seat;
  readonly what: 'undo' | 'resign';
}

/** How many of one person's requests the others must hear and turn down in one game. */
const MOST_REFUSED = 3;

/** The request that is before the table, and the limits that keep anyone from asking on and on. */
class Consent {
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
