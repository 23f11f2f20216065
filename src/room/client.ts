import type { Seat } from '../cards/card';
import type { Game } from '../engine/define/contract';
import type { Setup } from '../engine/define/setup';
import type { Level } from '../engine/define/strategy';
import { Feed } from './feed';
import type { Hint } from './hint';
import type { Moment, Update } from './moment';
import { legalOffers, openQuestion } from './offers';
import type { Offer } from './offers';
import { resultFor } from './result';
import type { Due, Rewind, Room } from './room';

/** What a person who is due to move may do. */
interface Turn {
  readonly offers: readonly Offer[];
  /** What the rules are asking, if they are asking something. */
  readonly question: string | undefined;
  readonly hint: Hint | undefined;
}

/** One person's seat in a room. All that it gives is plain data that the seat may know. */
export class RoomClient {
  readonly game: Game;
  /** The number of seats, and the rules in force. */
  readonly table: Pick<Setup, 'players' | 'rules'>;
  private readonly feed: Feed;

  constructor(
    private readonly room: Room,
    readonly seat: Seat,
  ) {
    const { game, setup } = room.recorded;
    this.game = game;
    this.table = { players: setup.players, rules: setup.rules };
    this.feed = new Feed(seat);
    room.feeds.add(this.feed);
  }

  /** Throws what a rule or a bot has thrown. */
  get due(): Due {
    if (this.room.failure) throw this.room.failure.error;
    return this.room.dueFrom(this.seat);
  }

  /** How well the bots play, if there are any. */
  get level(): Level | undefined {
    return this.room.recorded.seating.find((each) => each.kind === 'bot')?.level;
  }

  get turn(): Turn {
    const { room, seat } = this;
    const { match } = room;
    return match.asMover(seat, () => {
      return {
        offers: legalOffers(match),
        question: openQuestion(match),
        hint: room.hintGiven(seat),
      };
    });
  }

  /** Whether this seat has been put out of the game. */
  get isOut(): boolean {
    return this.room.match.runner.table.out[this.seat];
  }

  get progress(): { round: number; moves: number; hasCards: boolean } {
    const { runner, moves } = this.room.match;
    const { round, piles } = runner.table;
    return { round, moves: moves.length, hasCards: piles.some(({ size }) => size > 0) };
  }

  /** How a finished game is announced to this seat. */
  get result(): string {
    return resultFor(this.room.recorded, this.seat);
  }

  /** Queues the table as it is: as a new deal, or as a game to pick up again. */
  open(how: 'deal' | 'jump'): void {
    if (how === 'deal') this.room.recorded.noteDeal();
    this.room.startAfresh(this.feed, how);
  }

  /** The oldest update that has not been taken. */
  take(): Update | undefined {
    return this.feed.take();
  }

  /** Lets the room go on, and gives a signal that aborts when the table changes. */
  watch(): AbortSignal {
    const signal = this.feed.watch();
    if (!signal.aborted) this.room.proceed();
    return signal;
  }

  /** Lets the room go on, and resolves when the table changes. */
  changed(): Promise<void> {
    const signal = this.watch();
    if (signal.aborted) return Promise.resolve();
    return new Promise((resolve) => signal.addEventListener('abort', () => resolve()));
  }

  accepts(text: string): boolean {
    return this.room.refusalOf(this.seat, text) === undefined;
  }

  /** Gives a command. Returns the reason if it is refused. */
  submit(text: string): string | undefined {
    return this.room.submit(this.seat, text);
  }

  askForNextRound(): void {
    this.room.askForNextRound(this.seat);
  }

  /** The narration so far. */
  log(): string[] {
    return this.room.match.journal.lines(this.seat);
  }

  /** The table with the hidden cards up, and whether that shows anything new. */
  peek(): { moment: Moment; showsMore: boolean } {
    const { room, seat } = this;
    const scene = room.scene(seat, true);
    const showsMore = JSON.stringify(scene) !== JSON.stringify(room.scene(seat));
    if (showsMore && room.match.turn !== undefined) room.recorded.note('peek');
    return { moment: { scene, lines: [], cause: 'peek' }, showsMore };
  }

  /** A hint, or the reason that there is none. */
  hint(): Promise<Hint | string> {
    return this.room.hint(this.seat);
  }

  rewind(how: Rewind): boolean {
    return this.room.rewind(this.seat, how);
  }

  resign(): void {
    this.room.resign();
  }

  leave(): void {
    this.room.feeds.delete(this.feed);
  }
}
