import type { Seat } from '../cards/card';
import { IllegalMoveError } from '../engine/errors';
import { Draft } from '../engine/match/draft';
import type { LiveMatch } from '../engine/match/live-match';
import { WATCHER } from '../engine/view/scene';
import type { Scene } from '../engine/view/scene';
import { readLine } from '../judge/lines';
import { Audience, withClock } from './audience';
import { Claims } from './claims';
import { FairPlay, ONLY_WATCHING } from './fair-play';
import { hintWith } from './hint';
import type { Hint, Wanted } from './hint';
import type { Due, Rewind } from './moment';
import { forcedMove, forcedMoveNotice, isPass, passOf } from './offers';
import { Outlook } from './outlook';
import type { RecordedMatch } from './recorded-match';
import { hintFor } from './think';
import type { Think } from './think';

const NO_PROGRESS = 'Hint: no move makes progress. The game is stuck: undo, or concede.';
const NO_WAY_FOUND =
  'Hint: no way forward was found, but there may be one. Try a move of your own, or undo.';
const OUT_OF_TIME = 'Your time is up, so a bot moves for you.';

interface RoomOptions {
  /** Whether several people may take hints. */
  readonly hints?: boolean;
  /** Whether a person's only legal move is made for them. */
  readonly forced?: boolean;
  /** Whether an open patience says unasked if it can be won. */
  readonly winnable?: boolean;
}

/**
 * One match in progress: whose turn it is, the bots' moves, deals, undo and hints. It does no I/O.
 * Each person has a `RoomClient`. The room takes a step only when one of them has seen all so far,
 * so it keeps the pace of the quickest, and stands still when nobody is there.
 */
export class Room {
  /** What a rule or a bot threw. */
  failure: { readonly error: unknown } | undefined = undefined;
  /** Called when what is due from anyone may have changed, with the person who has just moved. */
  onChange: ((mover?: Seat) => void) | undefined = undefined;
  readonly audience = new Audience(this);
  readonly draft = new Draft(this);
  readonly claims: Claims = new Claims(this);
  readonly fairPlay: FairPlay;
  readonly outlook: Outlook;
  readonly people: readonly Seat[];
  /** Whether moves had been made before this room was opened. */
  readonly isResumed: boolean;
  /** The people who have asked for the next round. */
  private readonly ready = new Set<Seat>();
  private readonly hints = new Map<Seat, Hint>();
  /** The people for whom a bot plays: until they are back, and for one move. */
  private readonly away = new Set<Seat>();
  private readonly late = new Set<Seat>();
  /** With others at the table none is: its speed would tell them that there was no choice. */
  private readonly playsForcedMoves: boolean;
  private isStepping = false;

  constructor(
    readonly recorded: RecordedMatch,
    private readonly think: Think,
    { hints = false, forced = true, winnable = false }: RoomOptions = {},
  ) {
    this.people = recorded.seating.flatMap(({ kind }, seat) => (kind === 'person' ? [seat] : []));
    this.outlook = new Outlook(recorded, think, winnable);
    this.isResumed = recorded.match.moves.length > 0 || recorded.early.size > 0;
    this.playsForcedMoves = forced && !recorded.isShared;
    this.fairPlay = new FairPlay(this, hints || !recorded.isShared);
  }

  get match(): LiveMatch {
    return this.recorded.match;
  }

  dueFrom(seat: Seat): Due {
    const { consent } = this.fairPlay;
    if (this.recorded.finished) return 'over';
    if (consent.request) return consent.awaits(seat) ? 'answer' : 'wait';
    if (this.match.turn === undefined) return this.holdsUpDeal(seat) ? 'next round' : 'wait';
    return this.isAsked(seat) && this.moveMadeFor(seat) === undefined ? 'move' : 'wait';
  }

  /** To someone who may choose ahead of their turn, it looks like their turn. */
  scene(seat: Seat, peeking: boolean = false): Scene {
    const match = this.draft.matchFor(seat);
    const look = (): Scene => this.draft.scene(seat, peeking);
    return withClock(this.isAsked(seat) ? match.asMover(seat, look) : look(), this.recorded);
  }

  /** Why a person cannot give this command now, if they cannot. */
  refusalOf(seat: Seat, text: string): string | undefined {
    return this.isAsked(seat) ? this.refusalOfText(seat, text) : this.whyNotAsked(seat);
  }

  /** Takes a person's command, or returns why not, with nothing changed. */
  submit(seat: Seat, text: string): string | undefined {
    const refusal = this.refusalOf(seat, text);
    if (refusal !== undefined) return refusal;
    try {
      if (seat !== this.match.turn) this.chooseEarly(seat, text);
      else if (!this.tryOut(seat, text)) return undefined;
    } catch (error) {
      // A rule that throws leaves half a move on the table, for everyone.
      this.fail(error);
      throw error;
    }
    this.noteChange(seat);
    return undefined;
  }

  /** Their table no longer looks like their turn. */
  private chooseEarly(seat: Seat, text: string): void {
    this.recorded.setEarly(seat, text);
    this.audience.confide(seat, []);
  }

  /** The next round is dealt once every person has asked for it. */
  askForNextRound(seat: Seat): void {
    if (this.match.betweenRounds) this.ready.add(seat);
    this.noteChange();
  }

  /** The hint that this seat has been given for the position. */
  hintGiven(seat: Seat): Hint | undefined {
    return this.hints.get(seat);
  }

  /** A hint for a seat that is due to move, or the reason that there is none. */
  async hint(seat: Seat, wanted: Wanted = 'hint'): Promise<Hint | string> {
    const refusal = this.whyNoHint(seat, wanted);
    if (refusal !== undefined) return refusal;
    this.recorded.note('hint');
    const match = this.draft.matchFor(seat);
    const { length } = match.moves;
    const hint = await this.newHint(match, seat, wanted);
    if (!this.isAsked(seat)) return this.whyNotAsked(seat);
    // While the judge thought, a move may have been taken back, or made for a person who was late.
    const hasMoved = match.moves.slice(length).some((move) => move.seat === seat);
    if (this.draft.matchFor(seat) !== match || hasMoved) return 'The table has changed.';
    if (typeof hint !== 'string') this.hints.set(seat, hint);
    return hint;
  }

  private whyNoHint(seat: Seat, wanted: Wanted): string | undefined {
    const refusal = this.fairPlay.whyNoHint(seat);
    if (refusal !== undefined || !this.isAsked(seat)) return refusal ?? this.whyNotAsked(seat);
    if (this.outlook.isStuck) return NO_PROGRESS;
    if (typeof wanted !== 'object') return undefined;
    return refusalBy(this.match, () => readLine(this.draft.matchFor(seat), seat, wanted.why));
  }

  /** A bot gives a patience up when it finds nothing better, which does not make the game lost. */
  private async newHint(match: LiveMatch, seat: Seat, wanted: Wanted): Promise<Hint | string> {
    const hint = await hintFor(match, this.think, seat, wanted);
    if (hint.word !== match.game.definition.patience?.givesUp) return hint;
    if (!(await this.outlook.isProvedLost())) return NO_WAY_FOUND;
    return hintWith([{ ...hint.odds[0], reason: 'the game cannot be won' }]);
  }

  hasMoved(seat: Seat): boolean {
    return this.recorded.early.has(seat) || this.recorded.hasMoved(seat);
  }

  /** Returns whether there was anything to take back, or to make again. */
  rewind(seat: Seat, how: Rewind): boolean {
    if (this.recorded.early.has(seat)) this.recorded.setEarly(seat);
    else if (this.recorded[how](seat)) this.forgetChoices();
    else return false;
    this.audience.jump();
    return true;
  }

  /** In a game of one seat: undoes so many moves at once. */
  takeBack(moves: number): void {
    this.recorded.takeBack(moves);
    this.forgetChoices();
    this.audience.jump();
  }

  resign(seat: Seat): void {
    this.dropDraft(seat);
    this.recorded.resign(seat);
    this.noteChange();
  }

  isAway(seat: Seat): boolean {
    return this.away.has(seat);
  }

  /** A bot plays for a person while they are away. */
  setAway(seat: Seat, isAway: boolean): void {
    this.away[isAway ? 'add' : 'delete'](seat);
    if (isAway) this.dropDraft(seat);
    if (isAway) this.fairPlay.answer(seat, false);
    this.noteChange();
    if (isAway) this.proceed();
  }

  /** Does for a person whatever is due from them, since they have taken too long. */
  timeOut(seat: Seat): void {
    const due = this.dueFrom(seat);
    if (due === 'answer') this.fairPlay.answer(seat, false);
    if (due === 'next round') this.ready.add(seat);
    if (due === 'move') this.late.add(seat);
    if (due === 'move') this.dropDraft(seat);
    this.noteChange();
    this.proceed();
  }

  /** Wakes those who wait, and those of whom something else is due. The rest keep their prompt. */
  noteChange(mover?: Seat): void {
    for (const feed of this.audience.feeds) {
      if (feed.due === 'wait' || feed.due !== this.dueFrom(feed.seat)) feed.wake();
    }
    this.onChange?.(mover);
  }

  fail(error: unknown): void {
    this.failure ??= { error };
    this.audience.wake();
  }

  /** Takes the next step that needs no person, unless one is under way. */
  proceed(): void {
    if (this.isStepping || this.isHalted) return;
    this.isStepping = true;
    this.step().catch((error: unknown) => this.fail(error));
  }

  private get isHalted(): boolean {
    const isUnattended = this.audience.feeds.size === 0;
    const isAsking = this.fairPlay.consent.request !== undefined;
    return this.recorded.finished || this.failure !== undefined || isAsking || isUnattended;
  }

  private async step(): Promise<void> {
    const { turn } = this.match;
    if (turn !== undefined && this.isBotsMove(turn)) return this.moveBot(turn);
    this.isStepping = false;
    if (turn !== undefined) this.moveUnasked(turn);
    else if (!this.people.some((seat) => this.holdsUpDeal(seat))) this.deal();
  }

  private async moveBot(seat: Seat): Promise<void> {
    const { draft, recorded } = this;
    const match = draft.matchFor(seat);
    const [occupant, { length }] = [recorded.seating[seat], match.moves];
    const level = occupant.kind === 'bot' ? occupant.level : recorded.level;
    const seed = `${recorded.setup.seed} seat ${seat}`;
    const text = await this.think({ level, seed, observation: match.observe(seat) });
    this.isStepping = false;
    // While it thought, somebody may have taken a move back, resigned, or returned to the seat.
    const isAsItWas = draft.matchFor(seat) === match && match.moves.length === length;
    if (!isAsItWas || this.isHalted || !this.isBotsMove(seat)) return this.proceed();
    const turn = draft.take(text);
    if (turn.length === 0) return this.proceed();
    this.playAutomatic(seat, turn, this.late.delete(seat) ? OUT_OF_TIME : undefined);
  }

  /** Plays what a person gave ahead of their turn, or else their only move. */
  private moveUnasked(seat: Seat): void {
    const given = this.recorded.early.get(seat);
    const forced = this.moveMadeFor(seat);
    if (forced !== undefined) {
      const { match } = this;
      const notice = match.asMover(seat, () => forcedMoveNotice(match));
      this.playAutomatic(seat, [forced], forced === passOf(match) ? undefined : notice);
    }
    if (given === undefined) return;
    if (this.refusalOfText(seat, given) === undefined) this.playDecision(seat, [given]);
    else this.recorded.setEarly(seat);
    this.noteChange();
  }

  private refusalOfText(seat: Seat, text: string): string | undefined {
    const match = this.draft.matchFor(seat);
    return refusalBy(match, () => match.asMover(seat, () => match.read(text, true)));
  }

  private moveMadeFor(seat: Seat): string | undefined {
    const match = this.draft.matchFor(seat);
    const isMade =
      this.playsForcedMoves || (passOf(match) !== undefined && !this.recorded.isShared);
    return isMade ? match.asMover(seat, () => forcedMove(match)) : undefined;
  }

  /** Returns whether the others were shown a move. Until they are, not even a clock may change. */
  private tryOut(seat: Seat, text: string): boolean {
    const { draft } = this;
    const before = draft.steps;
    const turn = draft.take(text);
    if (turn.length > 0) this.playDecision(seat, turn);
    else this.showDraft(seat, before.slice(draft.steps.length));
    return turn.length > 0;
  }

  /** A bot that moves for a person shows nothing that they only tried. */
  private dropDraft(seat: Seat): void {
    const { steps } = this.draft;
    if (seat !== this.match.turn || steps.length === 0) return;
    this.draft.drop();
    this.showDraft(seat, steps);
  }

  private showDraft(seat: Seat, takenBack: readonly string[]): void {
    this.hints.delete(seat);
    this.audience.confide(
      seat,
      takenBack.map((step) => `Taken back: ${step}.`),
    );
  }

  private playDecision(seat: Seat, turn: readonly string[]): void {
    this.hints.delete(seat);
    this.fairPlay.consent.moved(seat);
    // Undo passes by a chance that was let go, on the way to the last real move.
    const how = isPass(this.match, turn[0]) ? 'automatic' : 'decision';
    const play = (): void => this.recorded.play(turn, how);
    this.audience.publish(play, { cause: 'own move', mover: seat });
  }

  private playAutomatic(seat: Seat, turn: readonly string[], preface: string | undefined): void {
    this.hints.delete(seat);
    const { journal } = this.match;
    const play = (): void => {
      // A person has had no look at the cards that came before a move that is made for them.
      const unnoticed = this.people.includes(seat) ? journal.arrivals[seat] : [];
      this.recorded.play(turn, 'automatic');
      journal.arrivals[seat].unshift(...unnoticed);
    };
    this.audience.publish(play, { cause: 'other move', mover: seat, preface });
    this.onChange?.(seat);
  }

  private deal(): void {
    this.forgetChoices();
    this.audience.publish(() => this.match.nextRound(), { cause: 'deal' });
    if (this.recorded.finished) this.recorded.noteDeal();
    this.onChange?.();
  }

  private forgetChoices(): void {
    this.draft.drop();
    for (const each of [this.ready, this.hints, this.late]) each.clear();
    for (const seat of [...this.recorded.early.keys()]) this.recorded.setEarly(seat);
  }

  /** A bot that has begun a command of several parts for a person finishes it. */
  private isBotsMove(seat: Seat): boolean {
    if (!this.people.includes(seat)) return true;
    if (this.recorded.early.has(seat)) return false;
    const { recorded, match } = this;
    if (this.away.has(seat) || this.late.has(seat)) return true;
    return recorded.isShared && match.isInMidCommand(seat) && !recorded.steps.at(-1)?.decision;
  }

  private holdsUpDeal(seat: Seat): boolean {
    const isOnlooker = this.recorded.isShared && this.match.runner.table.out[seat];
    return this.people.includes(seat) && !this.ready.has(seat) && !this.isAway(seat) && !isOnlooker;
  }

  /** Alone, a person waits for the bots, so that a peek has their choices to show. */
  private isAsked(seat: Seat): boolean {
    const { match, recorded } = this;
    if (recorded.finished || this.fairPlay.consent.request) return false;
    if (this.recorded.early.has(seat) || this.isBotsMove(seat)) return false;
    return seat === match.turn || (recorded.isShared && match.mayChooseEarly(seat));
  }

  private whyNotAsked(seat: Seat): string {
    if (this.recorded.finished) return 'The game is over.';
    if (seat === WATCHER) return ONLY_WATCHING;
    if (this.fairPlay.consent.request) return 'A request is waiting for its answer.';
    return this.match.turn === undefined ? 'The round is over.' : 'It is not your turn.';
  }
}

/** Why what was typed cannot be read, if it cannot. */
function refusalBy({ game }: LiveMatch, read: () => unknown): string | undefined {
  try {
    read();
    return undefined;
  } catch (error) {
    if (!(error instanceof IllegalMoveError)) throw error;
    return game.definition.dialogue?.refusal ?? error.message;
  }
}
