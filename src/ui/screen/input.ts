import type { PileNames } from '../../engine/view/spots';
import type { Offer } from '../../room/offers';

export type Key =
  | 'enter'
  | 'escape'
  | 'tab'
  | 'back tab'
  | 'backspace'
  | 'delete'
  | 'up'
  | 'down'
  | 'left'
  | 'right'
  | 'home'
  | 'end'
  | 'page up'
  | 'page down'
  | 'wheel up'
  | 'wheel down'
  | 'erase word'
  | 'erase to start'
  | 'erase to end'
  | 'end of input'
  | 'interrupt'
  | 'suspend'
  | 'redraw';

/** Something the player did. The last six kinds are what a click can turn out to mean. */
export type Input =
  | { readonly kind: 'key'; readonly key: Key }
  | { readonly kind: 'character'; readonly text: string }
  | { readonly kind: 'paste'; readonly text: string }
  | { readonly kind: 'too long' }
  | { readonly kind: 'too far ahead' }
  | { readonly kind: 'click'; readonly x: number; readonly y: number }
  | { readonly kind: 'release'; readonly x: number; readonly y: number }
  /** What was dragged from a pile has been let go: on another, or on none. */
  | { readonly kind: 'drop'; readonly place?: PileNames }
  | { readonly kind: 'answer'; readonly text: string }
  | { readonly kind: 'offer'; readonly offer: Offer }
  | { readonly kind: 'meld'; readonly name: string }
  | { readonly kind: 'card'; readonly id: number }
  | { readonly kind: 'pile'; readonly place: PileNames; readonly depth: number }
  | { readonly kind: 'row'; readonly index: number };

export const CLICKS: readonly Input['kind'][] = [
  'click',
  'drop',
  'answer',
  'offer',
  'meld',
  'card',
  'pile',
  'row',
];

/** An input, with when it came and the edition of the screen that it was aimed at. */
export type Arrival = Input & { readonly at: number; readonly edition: number };

export function pressed(key: Key): Input {
  return { kind: 'key', key };
}

export function answer(text: string): Input {
  return { kind: 'answer', text };
}

/** The key's name or the lower-case character, for looking up in a table of keys. */
export function nameOf(input: Input): string {
  if (input.kind === 'key') return input.key;
  return input.kind === 'character' ? input.text.toLowerCase() : '';
}

/** Ctrl-C and Ctrl-Z. What they do is for whoever owns the terminal to say. */
export type ControlKey = 'interrupt' | 'suspend';

export function isControlKey(name: string): name is ControlKey {
  return name === 'interrupt' || name === 'suspend';
}
