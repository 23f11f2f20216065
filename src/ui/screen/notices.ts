import type { Tone } from '../front';
import type { Notice } from './table/narration-log';

const MOST_TALK = 2;
/** Milliseconds for which talk stays on the screen, however quickly play goes on. */
const TALK_STAYS = 10_000;

/** What has been said beside the game: on the screen for a while, and some of it after closing. */
export class Notices {
  /** Shown until the next answer. */
  private passing: Notice[] = [];
  /** A game's result and what was said with it, shown until play goes on. */
  private outcome: Notice[] = [];
  private talk: (Notice & { readonly heardAt: number })[] = [];
  private isTellingOutcome = false;
  private readonly warnings = new Set<string>();

  /** `standing` gives a warning that no answer dismisses, for as long as it holds. */
  constructor(private readonly standing: () => string | undefined) {}

  get shown(): Notice[] {
    const text = this.standing();
    const standing: Notice[] = text === undefined ? [] : [{ text, tone: 'warning' }];
    return [...this.talk, ...this.outcome, ...this.passing, ...standing];
  }

  get latest(): Notice | undefined {
    return this.passing.at(-1);
  }

  /** What is worth leaving on the shell's screen. */
  get kept(): Notice[] {
    const warnings = [...this.warnings].map((text): Notice => ({ text, tone: 'warning' }));
    return [...warnings, ...this.shown.filter(({ tone }) => tone === 'plain' || tone === 'result')];
  }

  add(lines: readonly string[], tone: Tone): void {
    if (tone === 'talk') return this.hear(lines);
    if (tone === 'result') [this.outcome, this.isTellingOutcome] = [[], true];
    if (tone === 'warning') lines.forEach((line) => this.warnings.add(line));
    const notices = lines.map((text): Notice => ({
      text,
      tone: tone === 'verbatim' ? 'plain' : tone,
    }));
    (this.isTellingOutcome ? this.outcome : this.passing).push(...notices);
  }

  answered(): void {
    this.passing = [];
    this.isTellingOutcome = false;
  }

  playGoesOn(): void {
    this.talk = this.talk.filter(({ heardAt }) => performance.now() - heardAt < TALK_STAYS);
    this.outcome = [];
    this.isTellingOutcome = false;
  }

  clear(): void {
    this.playGoesOn();
    this.passing = [];
  }

  /** Drops all but the warnings that have not been answered yet. */
  startAfresh(): void {
    this.playGoesOn();
    this.talk = [];
    this.passing = this.passing.filter(({ tone }) => tone === 'warning');
  }

  private hear(lines: readonly string[]): void {
    const heard = lines.map((text) => ({
      text,
      tone: 'talk' as const,
      heardAt: performance.now(),
    }));
    this.talk = [...this.talk, ...heard].slice(-MOST_TALK);
  }
}
