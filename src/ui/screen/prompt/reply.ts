import type { Offer } from '../../../room/offers';

export const TO_MENU = Symbol('back to the menu');
export const END_OF_INPUT = Symbol('end of input');

/** An answer, a way out, or `undefined` to keep listening. */
export type Reply = string | typeof TO_MENU | typeof END_OF_INPUT | undefined;

/** Whether this key gives the command with no Enter. A peek cannot be taken back, so it never does. */
export function isKeyOf({ word, usage }: Offer, key: string): boolean {
  return usage === key && key.length === 1 && word !== 'show';
}
