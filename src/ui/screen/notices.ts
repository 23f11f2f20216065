import { wrapped } from '../../text/width';
import type { Tone } from '../front';
import { span } from './drawing/grid';
import type { Line } from './drawing/grid';
import { phrasesOf } from './table/wording';

const MOST_TALK = 2;
/** Milliseconds for which talk stays on the screen, however quickly play goes on. */
const TALK_STAYS = 10_000;

export interface Notice {
  readonly text: string;
  readonly tone: Exclude<Tone, 'verbatim'>;
}

/** What notices need of a table that changes while its player does nothing. */
interface LiveTable {
  /** Once it changes, the answers that were given before may be untrue. */
  readonly situation: string;
  readonly countdown: Notice | undefined;
}

/** What has been said beside the game: on the screen for a while, and some of it after closing. */
export class Notices {
  live: LiveTable | undefined = undefined;
  /** Shown until the next answer, or until the situation that they were said in is over. */
  private passing: (Notice & { readonly situation?: string })[] = [];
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
    const countdown = this.live?.countdown ?? [];
    return [...this.talk, ...this.outcome, ...this.stillTrue, ...standing].concat(countdown);
  }

  get latest(): Notice | undefined {
    return this.stillTrue.at(-1) ?? this.live?.countdown;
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
    const notices = lines.map((text) => ({
      text,
      tone: tone === 'verbatim' ? 'plain' : tone,
      situation: tone === 'warning' ? undefined : this.live?.situation,
    }));
    (this.isTellingOutcome ? this.outcome : this.passing).push(...notices);
  }

  /** Takes away news that later news has made untrue. */
  retract(line: string): void {
    this.talk = this.talk.filter(({ text }) => text !== line);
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

  /** A situation can come again, but what was said in it does not. */
  private get stillTrue(): Notice[] {
    const now = this.live?.situation;
    this.passing = this.passing.filter(({ situation }) => !situation || !now || situation === now);
    return this.passing;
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

export function noticeLines(notices: readonly Notice[], width: number): Line[] {
  return notices.flatMap(({ text, tone }) => {
    if (tone === 'result') return wrapped(text, width - 2).map((row) => [span(` ${row} `, tone)]);
    if (tone === 'hint') return phrasesOf(text, 'strong', width);
    if (tone === 'talk') return wrapped(text, width, '  ').map((row) => [span(row, 'accent')]);
    if (tone === 'refusal') return phrasesOf(text, tone, width);
    return wrapped(text, width).map((row) => [span(row, tone === 'plain' ? 'strong' : tone)]);
  });
}
