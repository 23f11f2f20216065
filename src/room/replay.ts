import type { Seat } from '../cards/card';
import type { Game } from '../engine/define/game';
import type { LiveMatch } from '../engine/match/live-match';
import { WATCHER } from '../engine/view/scene';
import type { Moment } from './moment';
import type { RecordedMatch } from './recorded-match';
import type { Step } from './records';
import { resultFor } from './result';

interface Viewpoint {
  /** By default the first. */
  readonly seat?: Seat;
  /** Whether to show no more than the person at this keyboard may know. */
  readonly keepsSecrets?: boolean;
}

/** A position in a saved game. A step is a move or a deal; going back replays from the start. */
export class Replay {
  readonly game: Game;
  readonly seat: Seat;
  readonly keepsSecrets: boolean;
  position = 0;
  private match: LiveMatch;
  /** The journal's length when the current round was dealt, and before the last step. */
  private roundStart = 0;
  private stepStart = 0;
  private movesMade = 0;
  /** The positions so far that follow a deal. */
  private deals: number[] = [];
  private readonly steps: readonly Step[];

  constructor(
    readonly recorded: RecordedMatch,
    { seat = 0, keepsSecrets = recorded.isShared && !recorded.finished }: Viewpoint = {},
  ) {
    // A host has the first seat, but any of those who share a keyboard may be looking.
    const own = recorded.header.shared?.at === 'keyboard' ? WATCHER : 0;
    this.seat = keepsSecrets ? own : seat;
    this.keepsSecrets = keepsSecrets;
    this.game = recorded.game;
    this.match = recorded.dealAgain();
    this.steps = recorded.steps;
  }

  get isAtEnd(): boolean {
    const isLastDeal = !this.match.betweenRounds || !this.recorded.match.over;
    return this.movesMade === this.steps.length && isLastDeal;
  }

  get progress(): string {
    return `Move ${this.movesMade} of ${this.steps.length}.`;
  }

  /** Which of the save's steps is made from this position. None is between rounds. */
  get nextStep(): number | undefined {
    return this.match.turn === undefined ? undefined : this.movesMade;
  }

  /** What friends want of a game that is over is to see what the others held. */
  get opensAllHands(): boolean {
    return this.isHistory || (this.recorded.isShared && !this.keepsSecrets);
  }

  get canBranch(): boolean {
    return !this.match.over && !this.recorded.isShared && !this.isHistory;
  }

  /** A match of its own, to be played on from this position. */
  branch(): RecordedMatch {
    return this.recorded.copyTo(this.movesMade);
  }

  get result(): string {
    const { recorded, seat } = this;
    if (this.isHistory) return 'That is the end of the record.';
    return recorded.finished ? resultFor(recorded, seat) : 'The game is still in progress.';
  }

  forward(): void {
    const { match } = this;
    this.position++;
    this.stepStart = match.journal.length;
    if (match.betweenRounds) {
      this.roundStart = this.stepStart;
      this.deals.push(this.position);
      match.nextRound();
    } else for (const text of this.steps[this.movesMade++].moves) match.play(text);
  }

  goTo(position: number): void {
    if (position < this.position) {
      this.match = this.recorded.dealAgain();
      this.position = this.roundStart = this.stepStart = this.movesMade = 0;
      this.deals = [];
    }
    while (this.position < position && !this.isAtEnd) this.forward();
  }

  /** To the position from which one of the save's steps is made. */
  goToStep(step: number): void {
    if (step < this.movesMade) this.goTo(0);
    while (this.nextStep !== step && !this.isAtEnd) this.forward();
  }

  /** To the next deal, or to the latest one before this position. */
  jumpRound(by: 1 | -1): void {
    if (by < 0) return this.goTo(this.deals.findLast((at) => at < this.position) ?? 0);
    const { length } = this.deals;
    while (this.deals.length === length && !this.isAtEnd) this.forward();
  }

  /** The last step, as it would have been shown in play. */
  step(): Moment {
    const { match, seat } = this;
    const isOwn = match.moves.at(-1)?.seat === seat ? 'own move' : 'other move';
    const cause = this.stepStart === this.roundStart ? 'deal' : isOwn;
    return { scene: match.scene(seat), lines: match.journal.lines(seat, this.stepStart), cause };
  }

  /** The position, with its round's narration. To see all hands of an unfinished game is a peek. */
  still(wantsAllHands: boolean): Moment {
    const allHands = wantsAllHands && !this.keepsSecrets;
    if (allHands) this.recorded.note('peek');
    const { match, seat } = this;
    const lines = match.journal.lines(seat, this.roundStart);
    const news = match.journal.lines(seat, this.stepStart).length;
    // A score sheet would hide the round's last move.
    return {
      scene: { ...match.scene(seat, allHands), sheet: undefined },
      lines,
      news,
      cause: 'jump',
    };
  }

  private get isHistory(): boolean {
    return this.recorded.setup.history !== undefined;
  }
}
