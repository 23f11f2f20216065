import type { Input } from '../input';
import type { Marks } from '../table/marks';
import type { Footer } from './footer';

export const TO_MENU = Symbol('back to the menu');
export const END_OF_INPUT = Symbol('end of input');

/** An answer, a way out, or `undefined` to keep listening. */
export type Reply = string | typeof TO_MENU | typeof END_OF_INPUT | undefined;

/** Collects the answer to one question. */
export interface Prompt {
  readonly footer: Footer;
  readonly marks?: Marks;
  take(input: Input): Reply;
}
