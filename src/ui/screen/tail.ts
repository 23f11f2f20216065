import { nameOf } from './input';
import type { Arrival } from './input';

/** Milliseconds within which a key may belong to the one before it. */
const FOLLOWS_WITHIN = 2000;

/**
 * What is still to come of something that has been dealt with: the `o` Enter of a `no` whose `n` was
 * the answer, or the rest of a line whose question was withdrawn. It answers nothing that follows.
 */
export class Tail {
  /** Letters that may yet prove to be the rest of a word. */
  private held: Arrival[] = [];

  /** `endings` are the ways in which the word could go on. With none given, anything up to Enter. */
  constructor(
    private lastAt: number,
    private endings?: readonly string[],
  ) {}

  /** The letters that are held, unless they have completed a word. */
  get unfinished(): Arrival[] {
    return this.endings === undefined || this.endings.includes(this.text) ? [] : this.held;
  }

  /** Once the tail is over, returns the inputs that were no part of it. */
  take(input: Arrival): Arrival[] | undefined {
    const { endings, text, unfinished } = this;
    const name = nameOf(input);
    const isSoon = input.at - this.lastAt < FOLLOWS_WITHIN;
    this.lastAt = input.at;
    if (name === 'enter' && (!endings || (isSoon && unfinished.length === 0))) return [];
    if (!isSoon || input.kind !== 'character') return [...unfinished, input];
    if (endings?.some((ending) => ending.startsWith(text + name))) this.held.push(input);
    // "no thanks"
    else if (!endings || (endings.includes(text) && /[ ,.!]/.test(name))) this.endings = undefined;
    else return [...this.held, input];
    return undefined;
  }

  private get text(): string {
    return this.held.map(nameOf).join('');
  }
}
