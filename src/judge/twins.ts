import isEqual from 'lodash/isEqual';
import type { Decision } from '../bots/decision';
import { unlessRejected } from '../bots/guess';
import type { Guess } from '../bots/guess';
import type { Move } from '../engine/define/strategy';
import { Measures } from './measures';

/** A card that lies between the two shows in about one playout of four. */
const PLAYOUTS = 50;
const LONGEST = 400;

/**
 * Whether two cards come to the same, as an ace and its king do in a game of tricks. Playouts would
 * tell them apart only by the quirks of their policy. So random rounds are played after one, and
 * again after the other with the two exchanged, and each must be legal and end alike.
 */
export function areTwins(decision: Decision, one: Move, other: Move): boolean {
  const world = decision.imagine(1);
  const { argument, declared } = world.game.commands[one >> 24];
  // Elsewhere random play seldom reaches an ending in which a card counts.
  if (one >> 24 !== other >> 24 || argument.kind !== 'card' || !declared.ranking) return false;
  const [mirror, measures] = [decision.imagine(2), new Measures(decision, [])];
  const exchanged = (move: Move): Move => (move === one ? other : move === other ? one : move);
  const endAlike = (guess: Guess): boolean => {
    for (const each of [world, mirror]) each.copyFrom(guess);
    for (let made = 0; made < LONGEST && !world.table.roundOver; made++) {
      const move = made === 0 ? one : world.decide(undefined, decision.random);
      if (mirror.table.roundOver || !mirror.legal().isLegal(exchanged(move))) return false;
      world.play(move);
      mirror.play(exchanged(move));
    }
    const isOver = world.table.roundOver && mirror.table.roundOver;
    return isOver && isEqual(measures.of(world), measures.of(mirror));
  };
  return Array.from({ length: PLAYOUTS }).every(() =>
    unlessRejected(() => endAlike(decision.imagine())),
  );
}
