import chunk from 'lodash/chunk';
import type { Question } from './front';

export const PAGE_LINES = 20;

const PROMPT = 'Type p for previous page, n for next page, q to quit';
const STEPS = new Map(Object.entries({ p: -1, previous: -1, n: 1, next: 1, '': 1 }));

/** A text read 20 lines at a time. Both fronts use it, for every game. */
export class Pager {
  isOpen = true;
  private readonly pages: string[][];
  private index: number;
  private isOnShow = false;

  /** `subject` completes "q to quit ...". */
  constructor(
    private readonly title: string,
    private readonly subject: string,
    lines: readonly string[],
    start: 'first' | 'last' = 'first',
  ) {
    this.pages = lines.length > 0 ? chunk(lines, PAGE_LINES) : [[]];
    this.index = start === 'first' ? 0 : this.pages.length - 1;
  }

  question(): Question {
    const lines = this.isOnShow ? undefined : this.pages[this.index];
    const position = `page ${this.index + 1} of ${this.pages.length}`;
    const prompt = `${this.pages.length > 1 ? PROMPT : 'Type q to quit'} ${this.subject}:`;
    this.isOnShow = true;
    return { kind: 'page', prompt, title: this.title, lines, position };
  }

  understands(answer: string): boolean {
    return answer === 'q' || STEPS.has(answer);
  }

  /** Returns what to say if the page cannot turn. */
  turn(answer: string): string | undefined {
    const index = this.index + (STEPS.get(answer) ?? 0);
    if (answer === 'q') this.isOpen = false;
    if (index < 0) return 'This is the first page.';
    if (index >= this.pages.length) return 'This is the last page.';
    this.index = index;
    this.showAgain();
    return undefined;
  }

  showAgain(): void {
    this.isOnShow = false;
  }
}
