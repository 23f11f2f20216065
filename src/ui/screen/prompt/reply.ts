export const TO_MENU = Symbol('back to the menu');
export const END_OF_INPUT = Symbol('end of input');

/** An answer, a way out, or `undefined` to keep listening. */
export type Reply = string | typeof TO_MENU | typeof END_OF_INPUT | undefined;
