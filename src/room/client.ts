import type { Seat } from '../cards/card';
import type { Game } from '../engine/define/game';
import type { Setup } from '../engine/define/setup';
import type { Level } from '../engine/define/strategy';
import { WATCHER } from '../engine/view/scene';
import type { Scene } from '../engine/view/scene';
import type { ScoreSheet } from '../engine/view/score-sheet';
import { Feed, RECAP_ENTRIES } from './audience';
import { cardsSeenBy } from './cards-seen';
import type { Hint, Wanted } from './hint';
import type { Due, Moment, Rewind, Update } from './moment';
import {
  forcedMove,
  generalOffers,
  isForLater,
  legalOffers,
  movesListed,
  openQuestion,
  passOf,
} from './offers';
import type { Offer } from './offers';
import type { Outlook } from './outlook';
import { resultFor } from './result';
import type { Room } from './room';
import { meansTheSame, termsFor } from './terms';
import type { Terms } from './terms';
import type { Prospect } from './think';

/** What a person who is due to move may do. */
interface Turn {
  readonly offers: readonly Offer[];
  /** What the rules are asking, if they are asking something. */
  readonly question: string | undefined;
  /** The name of the seat whose cards are to be played, if it is not their own. */
  readonly playsFor: string | undefined;
  readonly hint: Hint | undefined;
  /** The one legal move, if there is no other. */
  readonly only: string | undefined;
  /** Whether it is only a chance to answer another's move. */
  readonly isWindow: boolean;
  readonly phase: string;
  /** Changes with each move that is made by or for this seat, and with each round. */
  readonly occasion: string;
}

/** One person's seat in a room, or `WATCHER`. All that it gives is plain data that they may know. */
export class RoomClient {
  readonly game: Game;
  /** The number of seats, and the rules in force. */
  readonly table: Pick<Setup, 'players' | 'rules'>;
  private readonly feed: Feed;
  /** The length of the journal when this person last gave a command, and of which match. */
  private lastMove: { readonly match: unknown; readonly entry: number };

  constructor(
    private readonly room: Room,
    readonly seat: Seat,
  ) {
    const { game, setup } = room.recorded;
    this.game = game;
    this.table = { players: setup.players, rules: setup.rules };
    this.feed = new Feed(seat);
    this.lastMove = { match: room.match, entry: 0 };
    room.audience.feeds.add(this.feed);
  }

  /** Whether other people play in this match. Their secrets are then kept: see `FairPlay`. */
  get isShared(): boolean {
    return this.room.recorded.isShared;
  }

  get isWatcher(): boolean {
    return this.seat === WATCHER;
  }

  get name(): string {
    return this.room.match.names[this.seat];
  }

  /** The names of the people whom the table is waiting for. */
  get awaited(): string[] {
    const { room } = this;
    const isAwaited = (seat: Seat): boolean => !['wait', 'over'].includes(room.dueFrom(seat));
    return room.people.filter(isAwaited).map((seat) => room.match.names[seat]);
  }

  /** The general commands that are of use to this person, the most useful first. */
  get generalOffers(): Offer[] {
    const { game, room, seat } = this;
    const barred = [
      ...(this.isShared ? ['show', 'redo', 'restart'] : []),
      ...(this.isWatcher ? ['undo', 'resign'] : []),
      ...(room.fairPlay.whyNoHint(seat) ? ['tip'] : []),
    ];
    return generalOffers(game).filter(({ word }) => !barred.includes(word));
  }

  /** Another person's request, as a question. */
  get request(): string | undefined {
    return this.room.fairPlay.question;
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
    const match = room.draft.matchFor(seat);
    return match.asMover(seat, () => {
      const { turn } = match.runner.table;
      return {
        playsFor: turn === seat ? undefined : match.names[turn],
        offers: legalOffers(match),
        question: openQuestion(match),
        hint: room.hintGiven(seat),
        only: forcedMove(match),
        phase: match.runner.table.phase,
        occasion: `${match.runner.table.round} ${match.moves.findLastIndex((move) => move.seat === seat)} ${room.draft.changes}`,
        isWindow: passOf(match) !== undefined,
      };
    });
  }

  /** Whether this seat has staged moves that the others have not seen. */
  get isStaging(): boolean {
    return this.room.draft.matchFor(this.seat) !== this.room.match;
  }

  /** Whether this seat has been put out of the game. */
  get isOut(): boolean {
    return this.room.match.runner.table.out[this.seat] === true;
  }

  get progress(): { round: number; roundsOver: number; moves: number; hasCards: boolean } {
    const { runner, moves, standings } = this.room.match;
    const { round, piles } = runner.table;
    return {
      round,
      roundsOver: standings.length,
      moves: moves.length,
      hasCards: piles.some(({ size }) => size > 0),
    };
  }

  /** How a finished game is announced to this seat. */
  get result(): string {
    return resultFor(this.room.recorded, this.seat);
  }

  /** Queues the table as it is: as a new deal, or as a game to pick up again. */
  open(how: 'deal' | 'jump'): void {
    if (how === 'deal') this.room.recorded.noteDeal();
    if (this.game.definition.patience) this.room.recorded.stopwatch.start();
    this.room.audience.startAfresh(this.feed, how);
  }

  /** Queues the table as it is, with all that has happened from this person's last move on. */
  catchUp(): void {
    const { room, lastMove } = this;
    const from = lastMove.match === room.match ? lastMove.entry : undefined;
    room.audience.startAfresh(this.feed, 'jump', from);
  }

  get hasNews(): boolean {
    return this.feed.untaken > 0;
  }

  /** The oldest update that has not been taken. */
  take(): Update | undefined {
    return this.feed.take();
  }

  /** Lets the room go on, and gives a signal that aborts when the table changes. */
  watch(): AbortSignal {
    const signal = this.feed.watch();
    this.feed.due = this.room.dueFrom(this.seat);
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
    return this.refusalOf(text) === undefined;
  }

  refusalOf(text: string): string | undefined {
    return this.room.refusalOf(this.seat, text);
  }

  /** Whether a turn is still to come in this round. Where all choose at once, it has come already. */
  get mayChooseAhead(): boolean {
    const { table } = this.room.match.runner;
    const { simultaneous, together } = this.game.definition;
    const isInTurns = !simultaneous?.[table.phase] && !together?.includes(table.phase);
    const isPlaying = !table.roundOver && !this.room.recorded.finished;
    return isPlaying && isInTurns && table.seatsIn().includes(this.seat);
  }

  get terms(): Terms {
    return termsFor(this.room.match, this.seat);
  }

  /** Whether a command that is legal now means what it did under these terms. */
  meansTheSame(text: string, terms: Terms): boolean {
    return meansTheSame(this.room.draft.matchFor(this.seat), this.seat, text, terms);
  }

  get mayClaim(): boolean {
    return this.room.claims.whyNot(this.seat) === undefined;
  }

  /** Returns the reason if it is refused. */
  claim(): string | undefined {
    return this.room.claims.claim(this.seat);
  }

  /** Whether this is the command that gives a patience up. */
  concedes(text: string): boolean {
    const { commands, definition } = this.game;
    if (definition.patience?.givesUp === undefined || !this.accepts(text)) return false;
    return (
      commands[this.room.draft.matchFor(this.seat).read(text, true)[0] >> 24].name ===
      definition.patience.givesUp
    );
  }

  /** Whether the next round follows by itself, so that this seat's first move in it can be given now. */
  get awaitsDeal(): boolean {
    const { betweenRounds } = this.room.match;
    const isPlayer = !this.isWatcher && !this.isOut;
    return betweenRounds && isPlayer && this.game.definition.display?.runsOn === true;
  }

  isForLater(text: string): boolean {
    return isForLater(this.room.match, text);
  }

  /** Gives a command. Returns the reason if it is refused. */
  submit(text: string): string | undefined {
    const { match } = this.room;
    const entry = match.journal.length;
    const refusal = this.room.submit(this.seat, text);
    if (refusal === undefined) this.lastMove = { match, entry };
    return refusal;
  }

  askForNextRound(): void {
    this.room.askForNextRound(this.seat);
  }

  get scene(): Scene {
    return this.room.scene(this.seat);
  }

  get sheet(): ScoreSheet {
    return this.room.match.sheet(this.scene, this.seat, Infinity);
  }

  /** The position as other programs write it, if the game has a way. */
  get board(): string | undefined {
    return this.game.definition.format?.writeBoard?.(this.room.match.runner.seenBy(this.seat));
  }

  /** What the game says to someone who leaves its table. */
  get parting(): string | undefined {
    if (this.isWatcher) return undefined;
    return this.game.definition.display?.parting?.(this.room.match.runner.seenBy(this.seat));
  }

  movesListed(): string[] {
    if (this.due !== 'move') return ['You have no move to make now.'];
    const match = this.room.draft.matchFor(this.seat);
    return match.asMover(this.seat, () => movesListed(match));
  }

  cardsSeen(): string[] {
    return cardsSeenBy(this.room.match, this.seat);
  }

  /** The narration from this person's last command on. */
  sinceLastMove(): string[] {
    const { room, lastMove, seat } = this;
    const { journal } = room.match;
    const lines = lastMove.match === room.match ? journal.lines(seat, lastMove.entry) : [];
    return lines.length > 0 ? lines : journal.lines(seat, -RECAP_ENTRIES);
  }

  /** The narration so far. */
  log(): string[] {
    return this.room.draft.matchFor(this.seat).journal.lines(this.seat);
  }

  /** The table with the hidden cards up, and whether that shows anything new; or why not. */
  peek(): { moment: Moment; showsMore: boolean } | string {
    const { room, seat } = this;
    const refusal = room.fairPlay.whyNoPeek();
    if (refusal !== undefined) return refusal;
    const scene = room.scene(seat, true);
    const cardsOf = (each: Scene): string => JSON.stringify({ ...each, patience: undefined });
    const showsMore = cardsOf(scene) !== cardsOf(room.scene(seat));
    if (showsMore && room.match.turn !== undefined) room.recorded.note('peek');
    return { moment: { scene, lines: [], cause: 'peek' }, showsMore };
  }

  /** A hint, or the reason that there is none. */
  hint(wanted?: Wanted): Promise<Hint | string> {
    return this.room.hint(this.seat, wanted);
  }

  /** For someone who plays alone. Returns whether there was anything to do. */
  rewind(how: Rewind): boolean {
    return !this.isShared && this.room.rewind(this.seat, how);
  }

  /** For someone who plays a patience alone. */
  get outlook(): Pick<
    Outlook,
    'hasSolver' | 'isVolunteered' | 'isStuck' | 'ask' | 'movesSinceWinnable'
  > {
    return this.room.outlook;
  }

  /** Worked out in the background. A solver's failure is thrown by `due`. */
  prospect(): Promise<Prospect | undefined> {
    return this.room.outlook.prospect().catch((error: unknown) => void this.room.fail(error));
  }

  takeBack(moves: number): void {
    if (!this.isShared) this.room.takeBack(moves);
  }

  /** For someone who plays alone. */
  resign(): void {
    if (!this.isShared) this.room.resign(this.seat);
  }

  /** Asks the other people to allow it. Returns the reason if they are not asked. */
  askFor(what: Rewind | 'resign'): string | undefined {
    return this.room.fairPlay.ask(this.seat, what);
  }

  answer(agrees: boolean): void {
    this.room.fairPlay.answer(this.seat, agrees);
  }

  leave(): void {
    this.room.audience.feeds.delete(this.feed);
  }
}
