import { LiveMatch } from '../../engine/match/live-match';
import type { RecordedMatch } from '../../room/recorded-match';
import type { Front, Moment } from '../front';
import { resultOf } from '../../room/result';
import type { Ending } from './session';

/** Walks through a saved game. A step is a move or a deal; going back replays from the start. */
class Walk {
  match: LiveMatch;
  position = 0;
  /** The journal's length when the current round was dealt, and before the last step. */
  private roundStart = 0;
  private stepStart = 0;
  private movesMade = 0;
  private readonly steps: RecordedMatch['steps'];

  constructor(private readonly recorded: RecordedMatch) {
    this.match = new LiveMatch(recorded.game, recorded.setup);
    this.steps = recorded.steps;
  }

  get isAtEnd(): boolean {
    const isLastDeal = !this.match.betweenRounds || !this.recorded.match.over;
    return this.movesMade === this.steps.length && isLastDeal;
  }

  get progress(): string {
    return `Move ${this.movesMade} of ${this.steps.length}.`;
  }

  forward(): void {
    const { match } = this;
    this.position++;
    this.stepStart = match.journal.length;
    if (match.betweenRounds) {
      this.roundStart = this.stepStart;
      match.nextRound();
    } else for (const text of this.steps[this.movesMade++].moves) match.play(text);
  }

  goTo(position: number): void {
    if (position < this.position) {
      this.match = new LiveMatch(this.recorded.game, this.recorded.setup);
      this.position = this.roundStart = this.stepStart = this.movesMade = 0;
    }
    while (this.position < position && !this.isAtEnd) this.forward();
  }

  /** The last step, as it would have been shown in play. */
  step(): Moment {
    const { match } = this;
    const isOwn = match.moves.at(-1)?.seat === 0 ? 'own move' : 'other move';
    const cause = this.stepStart === this.roundStart ? 'deal' : isOwn;
    return { scene: match.scene(0), lines: match.journal.lines(0, this.stepStart), cause };
  }

  /** The position, with its round's narration. */
  still(allHands: boolean): Moment {
    const { journal } = this.match;
    const lines = journal.lines(0, this.roundStart);
    const news = journal.lines(0, this.stepStart).length;
    return { scene: this.match.scene(0, allHands), lines, news, cause: 'jump' };
  }
}

export async function replay(front: Front, recorded: RecordedMatch): Promise<Ending> {
  const walk = new Walk(recorded);
  const outcome = recorded.finished ? resultOf(recorded) : 'The game is still in progress.';
  front.begin(recorded.game, `-- A replay of ${recorded.game.title} --`, 'replay');
  if (!front.scrolls) return stepThrough(front, walk, outcome);
  for (await front.show(walk.step()); !walk.isAtEnd; await front.show(walk.step())) walk.forward();
  front.say([outcome], 'result');
  return 'done';
}

async function stepThrough(front: Front, walk: Walk, outcome: string): Promise<Ending> {
  for (let allHands = false; ;) {
    await front.show(walk.still(allHands));
    if (walk.isAtEnd) front.say([outcome], 'result');
    const answer = await front.ask({ kind: 'step', prompt: walk.progress });
    if (answer === undefined) return 'quit';
    if (answer === 'q') return 'done';
    if (answer === 's') allHands = !allHands;
    const { position } = walk;
    const targets = { n: position + 1, p: Math.max(0, position - 1), first: 0, last: Infinity };
    if (Object.hasOwn(targets, answer)) walk.goTo(targets[answer as keyof typeof targets]);
  }
}
