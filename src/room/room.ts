import type { Think } from '../bots/bot-pool';
import type { Seat } from '../cards/card';
import type { Level } from '../engine/define/strategy';
import { IllegalMoveError } from '../engine/errors';
import type { LiveMatch } from '../engine/match/live-match';
import type { Scene } from '../engine/view/scene';
import type { Feed } from './feed';
import { hintFor } from './hint';
import type { Hint } from './hint';
import type { Moment } from './moment';
import { forcedMove } from './offers';
import type { RecordedMatch } from './recorded-match';

/** What a room wants of a person now. */
export type Due = 'move' | 'next round' | 'wait' | 'over';

export type Rewind = 'undo' | 'redo' | 'restart';

/**
 * One match in progress: whose turn it is, the bots' moves, deals, undo and hints. It does no I/O.
 * Each person has a `RoomClient`. The room takes a step only when one of them has seen all so far,
 * so it keeps the pace of the quickest, and stands still when nobody is there.
 */
export class Room {
  /** What a rule or a bot threw while the room was taking a step. */
  failure: { readonly error: unknown } | undefined = undefined;
  readonly feeds = new Set<Feed>();
  /** Commands given ahead of their turn, where seats choose at the same time. */
  private readonly early = new Map<Seat, string>();
  /** The people who have asked for the next round. */
  private readonly ready = new Set<Seat>();
  private readonly hints = new Map<Seat, Hint>();
  private isStepping = false;

  constructor(
    readonly recorded: RecordedMatch,
    private readonly think: Think,
  ) {}

  get match(): LiveMatch {
    return this.recorded.match;
  }

  dueFrom(seat: Seat): Due {
    const { match } = this;
    if (this.recorded.finished) return 'over';
    if (match.turn === undefined) return this.ready.has(seat) ? 'wait' : 'next round';
    return this.isAsked(seat) && !match.asMover(seat, () => forcedMove(match)) ? 'move' : 'wait';
  }

  /** To someone who may choose ahead of their turn, it looks like their turn. */
  scene(seat: Seat, peeking: boolean = false): Scene {
    const { match } = this;
    const look = (): Scene => match.scene(seat, peeking);
    return this.isAsked(seat) ? match.asMover(seat, look) : look();
  }

  /** Why a person cannot give this command now, if they cannot. */
  refusalOf(seat: Seat, text: string): string | undefined {
    const { match } = this;
    if (!this.isAsked(seat)) return this.whyNotAsked();
    try {
      match.asMover(seat, () => match.read(text, true));
      return undefined;
    } catch (error) {
      if (!(error instanceof IllegalMoveError)) throw error;
      return match.game.definition.dialogue?.refusal ?? error.message;
    }
  }

  /** Takes a person's command, or returns why not, with nothing changed. */
  submit(seat: Seat, text: string): string | undefined {
    const refusal = this.refusalOf(seat, text);
    if (refusal !== undefined) return refusal;
    if (seat === this.match.turn) this.playDecision(seat, text);
    else this.early.set(seat, text);
    return undefined;
  }

  /** The next round is dealt once every person has asked for it. */
  askForNextRound(seat: Seat): void {
    if (this.match.betweenRounds) this.ready.add(seat);
  }

  /** The hint that this seat has been given for the position. */
  hintGiven(seat: Seat): Hint | undefined {
    return this.hints.get(seat);
  }

  /** A hint for a seat that is due to move, or the reason that there is none. */
  async hint(seat: Seat): Promise<Hint | string> {
    if (!this.isAsked(seat)) return this.whyNotAsked();
    this.recorded.note('hint');
    const hint = this.hints.get(seat) ?? (await hintFor(this.match, this.think, seat));
    if (this.isAsked(seat)) this.hints.set(seat, hint);
    return hint;
  }

  /** Returns whether there was anything to take back, or to make again. */
  rewind(seat: Seat, how: Rewind): boolean {
    if (!this.recorded[how](seat)) return false;
    for (const each of [this.early, this.ready, this.hints]) each.clear();
    for (const feed of this.feeds) this.startAfresh(feed, 'jump');
    return true;
  }

  resign(): void {
    this.recorded.resign();
    for (const feed of this.feeds) feed.wake();
  }

  startAfresh(feed: Feed, cause: 'deal' | 'jump'): void {
    feed.startAfresh(this.scene(feed.seat), this.match.journal, cause);
  }

  /** Takes the next step that needs no person, unless one is under way. */
  proceed(): void {
    if (this.isStepping || this.recorded.finished || this.failure) return;
    this.isStepping = true;
    this.step().catch((error: unknown) => {
      this.failure = { error };
      for (const feed of this.feeds) feed.wake();
    });
  }

  private async step(): Promise<void> {
    const { turn } = this.match;
    const occupant = turn === undefined ? undefined : this.recorded.seating[turn];
    if (turn !== undefined && occupant?.kind === 'bot') return this.moveBot(turn, occupant.level);
    this.isStepping = false;
    if (turn !== undefined) this.moveUnasked(turn);
    else if (this.people.every((seat) => this.ready.has(seat))) this.deal();
  }

  private async moveBot(seat: Seat, level: Level): Promise<void> {
    const { match, recorded } = this;
    const seed = `${recorded.setup.seed} seat ${seat}`;
    const text = await this.think({ level, seed, observation: match.observe(seat) });
    this.isStepping = false;
    // Somebody may have taken a move back, or resigned, while it thought.
    if (this.match !== match || recorded.finished) return this.proceed();
    this.publish(() => recorded.play(text, 'automatic'), 'other move');
  }

  /** Plays what a person gave ahead of their turn, or else their only move. */
  private moveUnasked(seat: Seat): void {
    const given = this.early.get(seat);
    this.early.delete(seat);
    if (given !== undefined && this.submit(seat, given) === undefined) return;
    const forced = forcedMove(this.match);
    if (forced !== undefined) {
      const preface = { seat, line: `Your only move is: ${forced}.` };
      this.publish(() => this.recorded.play(forced, 'automatic'), 'other move', preface);
    } else if (given !== undefined) for (const feed of this.feeds) feed.wake();
  }

  private playDecision(seat: Seat, text: string): void {
    this.hints.delete(seat);
    this.publish(() => this.recorded.play(text, 'decision'), 'own move', { seat });
  }

  private deal(): void {
    for (const each of [this.early, this.ready, this.hints]) each.clear();
    this.publish(() => this.match.nextRound(), 'deal');
    if (this.recorded.finished) this.recorded.noteDeal();
  }

  /** Makes a change, and sends each feed its own moments of it. Only `mover` hears its `line`. */
  private publish(
    change: () => void,
    cause: Moment['cause'],
    mover?: { readonly seat: Seat; readonly line?: string },
  ): void {
    const { journal } = this.match;
    const capture = (feed: Feed, scene: Scene): void => {
      const isMover = feed.seat === mover?.seat;
      const seenAs = cause === 'own move' && !isMover ? 'other move' : cause;
      feed.capture(scene, journal, seenAs, isMover && mover.line ? [mover.line] : []);
    };
    journal.onPause = () =>
      this.feeds.forEach((feed) => capture(feed, this.match.scene(feed.seat)));
    try {
      change();
    } finally {
      journal.onPause = undefined;
    }
    for (const feed of this.feeds) capture(feed, this.scene(feed.seat));
    for (const feed of this.feeds) feed.send();
  }

  private get people(): Seat[] {
    return this.recorded.seating.flatMap(({ kind }, seat) => (kind === 'person' ? [seat] : []));
  }

  /** Alone, a person waits for the bots, so that a peek has their choices to show. */
  private isAsked(seat: Seat): boolean {
    const { match, people } = this;
    if (this.recorded.finished || this.early.has(seat) || !people.includes(seat)) return false;
    return seat === match.turn || (people.length > 1 && match.mayChooseEarly(seat));
  }

  private whyNotAsked(): string {
    if (this.recorded.finished) return 'The game is over.';
    return this.match.turn === undefined ? 'The round is over.' : 'It is not your turn.';
  }
}
