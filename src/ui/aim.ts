import { yesOrNo } from './front';
import type { Question } from './front';

/** Milliseconds that it may take someone to notice that their question has gone. */
const NOTICED_WITHIN = 2000;

export const MISSED = 'The question changed as you typed, so that was not taken.';

/**
 * Ties a line to the question that it was typed for, on every front. A line may be typed ahead of
 * what one's own answers lead to, but it never passes from one question to another that took its place.
 */
export class Aim {
  private latest?: { readonly question: Question; readonly putAt: number };
  private withdrawn?: { readonly question: Question; readonly at: number };

  /** `hidesTyping` if a line is seen only at its Enter, however long before that it was begun. */
  constructor(private readonly hidesTyping: boolean = false) {}

  /** Returns whether it is another question, and not the last one put again. */
  put(question: Question): boolean {
    const { latest, withdrawn } = this;
    const isAnother = latest === undefined || subjectOf(latest.question) !== subjectOf(question);
    if (withdrawn && subjectOf(withdrawn.question) === subjectOf(question))
      this.withdrawn = undefined;
    this.latest = { question, putAt: isAnother ? performance.now() : latest.putAt };
    return isAnother;
  }

  /** The latest question has gone unanswered. */
  withdraw(): void {
    const question = this.latest?.question;
    if (question && wantsAnswer(question)) this.withdrawn = { question, at: performance.now() };
  }

  /** Whether a line that was begun at this time cannot have been meant for the latest question. */
  isTooEarly(begunAt: number): boolean {
    const { latest, withdrawn } = this;
    if (latest?.question.isSudden && begunAt < latest.putAt) return true;
    return withdrawn !== undefined && begunAt < withdrawn.at;
  }

  /** Whether a whole line was meant for another question. A withdrawn one claims only one line. */
  misses(text: string, begunAt: number): boolean {
    const line = text.trim().toLowerCase();
    const isStray = this.isTooEarly(begunAt) || this.isLateAnswer(line, begunAt);
    this.withdrawn = undefined;
    return isStray && !(this.latest && isAside(line, this.latest.question));
  }

  private isLateAnswer(line: string, begunAt: number): boolean {
    if (this.withdrawn === undefined) return false;
    const { question, at } = this.withdrawn;
    const isSoon = begunAt < at + NOTICED_WITHIN;
    if (question.kind === 'yes or no')
      return yesOrNo(line) !== undefined && (isSoon || this.hidesTyping);
    if (question.kind !== 'command') return isSoon && line === '';
    if (this.latest?.question.kind === 'yes or no') return false;
    // After a chance that has lapsed, the player's own move may well follow at once.
    const [name] = line.split(' ');
    const isOffered = question.offers.some(({ word, usage }) =>
      [word, usage.split(' ')[0]].includes(name),
    );
    return isSoon && (!question.lapses || isOffered || line === '');
  }
}

/** Whether a line means the same whatever is being asked. */
export function isAside(line: string, { asides = [] }: Question): boolean {
  return asides.includes(line.split(' ')[0]);
}

/** Turning a page or stepping through a replay decides nothing. */
export function isBrowsing({ kind }: Question): boolean {
  return kind === 'page' || kind === 'step';
}

function wantsAnswer(question: Question): boolean {
  return !isBrowsing(question) && !(question.kind === 'text' && question.isIdle);
}

function subjectOf(question: Question): string {
  const { kind, prompt, occasion } = question;
  return wantsAnswer(question) ? [kind, prompt, occasion].join('\n') : kind;
}
