import type { Offer } from '../../../room/offer';
import type { Input } from '../input';
import type { Marks } from '../table/marks';
import type { Footer } from './footer';
import type { LinePrompt } from './line-prompt';

export const TO_MENU = Symbol('back to the menu');
export const END_OF_INPUT = Symbol('end of input');

/** An answer, a way out, or `undefined` to keep listening. */
export type Reply = string | typeof TO_MENU | typeof END_OF_INPUT | undefined;

/** Whether this key gives the command with no Enter. A peek cannot be taken back, so it never does. */
export function isKeyOf({ word, usage }: Offer, key: string): boolean {
  return usage === key && key.length === 1 && word !== 'show';
}

/** Collects the answer to one question. */
export interface Prompt {
  readonly footer: Footer;
  readonly marks?: Marks;
  /** Where a word is typed, if one can be. */
  readonly line?: LinePrompt;
  take(input: Input): Reply;
}
