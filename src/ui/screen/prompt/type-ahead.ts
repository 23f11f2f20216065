import type { Scene } from '../../../engine/view/scene';
import { MAX_COMMAND_LENGTH } from '../../../engine/language/phrase';
import { shortened } from '../../../text/width';
import { nameOf } from '../input';
import type { Input } from '../input';
import type { Footer } from './footer';
import { EMPTY, edited } from './line-editor';
import type { Typed } from './line-editor';

/** The footer between questions. It echoes a line that was begun, and the keys that wait. */
export function waitingFooter(
  scene: Scene | undefined,
  waiting: readonly Input[],
  begun: string = '',
): Footer {
  let queued = '';
  let typed: Typed = [begun, ''];
  for (const input of waiting.slice(0, MAX_COMMAND_LENGTH)) {
    if (nameOf(input) === 'enter') [queued, typed] = [`${queued}${typed.join('')} › `, EMPTY];
    else typed = edited(typed, input);
  }
  const mover = scene?.turn ? scene.seats[scene.turn].name : undefined;
  const prompt = mover ? `${shortened(mover, 30)} is playing…` : 'One moment…';
  return { buttons: [], extras: [], prompt, isIdle: true, typed: [queued + typed[0], typed[1]] };
}
