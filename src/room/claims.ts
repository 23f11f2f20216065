import { ScratchTables } from '../bots/decision';
import { isSettled } from '../bots/settled';
import type { Seat } from '../cards/card';
import type { Draft } from '../engine/match/draft';
import type { LiveMatch } from '../engine/match/live-match';
import { capitalized } from '../text/english';
import type { Audience } from './audience';
import type { Due } from './moment';
import type { RecordedMatch } from './recorded-match';

/** What claims need of their room. */
interface Room {
  readonly recorded: RecordedMatch;
  readonly match: LiveMatch;
  readonly draft: Draft;
  readonly audience: Audience;
  dueFrom(seat: Seat): Due;
  noteChange(mover: Seat): void;
  fail(error: unknown): void;
}

/** The same whatever the reason, so that asking tells nothing. */
const NOT_SETTLED =
  'You cannot claim yet: for all you know, the play could still change the score.';

/** Plays a round out at once, for a person to whom its result no longer depends on the play. */
export class Claims {
  private tables: ScratchTables | undefined = undefined;
  private judged: { match: LiveMatch; at: string; isSettled: boolean } | undefined = undefined;

  constructor(private readonly room: Room) {}

  /** Why a seat cannot claim now, if it cannot. */
  whyNot(seat: Seat): string | undefined {
    const { match, draft } = this.room;
    const isOwnTurn = match.turn === seat && this.room.dueFrom(seat) === 'move';
    if (!isOwnTurn) return 'You can claim only on your turn.';
    if (draft.steps.length > 0) return 'Finish your turn, or take it back, before you claim.';
    return this.isSettledFor(seat) ? undefined : NOT_SETTLED;
  }

  /** Returns the reason if it is refused. */
  claim(seat: Seat): string | undefined {
    const refusal = this.whyNot(seat);
    if (refusal !== undefined) return refusal;
    const { room } = this;
    const name = capitalized(room.match.names[seat]);
    room.audience.tell(
      (viewer) => `${viewer === seat ? 'You claim' : `${name} claims`}, and the rest plays itself.`,
    );
    try {
      room.audience.publish(() => this.playOut(), { cause: 'own move', mover: seat });
    } catch (error) {
      room.fail(error);
      throw error;
    }
    room.noteChange(seat);
    return undefined;
  }

  private playOut(): void {
    const { recorded, match } = this.room;
    match.journal.onPause = undefined;
    while (match.turn !== undefined) {
      const moves = match.runner.legal();
      recorded.play(moves.text(moves.at(0)), 'automatic');
    }
  }

  private isSettledFor(seat: Seat): boolean {
    const { match } = this.room;
    const at = `${match.runner.table.round} ${match.moves.length}`;
    if (this.judged?.match !== match || this.judged.at !== at) {
      const seen = match.observe(seat);
      const tables = (): ScratchTables => (this.tables ??= new ScratchTables(match.game, seen));
      this.judged = { match, at, isSettled: isSettled(match.game, tables, seen) };
    }
    return this.judged.isSettled;
  }
}
