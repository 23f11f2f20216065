import { isDeckKnown } from './layout';
import { Source, sourceOf } from './move';
import type { Move } from './move';
import { Position } from './position';
import type { Layout } from './position';
import { Solver } from './solver';

export type Line = readonly Move[];

/** How many positions to look at for a first line, and how many once there is one. */
const FOR_ANY = 20_000;
const FOR_MORE = 300;

/** While the deck is unseen, the way to the next pass is not known. */
function positionOf(layout: Layout): Position {
  return new Position(isDeckKnown(layout) ? layout : { ...layout, redeals: 0 });
}

/** Up to `count` ways to turn up a card, using only cards that are known. The shortest come first. */
export function linesThatTurnUp(layout: Layout, count: number): Line[] {
  const solver = new Solver(positionOf(layout));
  const { state, position } = solver;
  const met = new Set<string>();
  const queue = [{ before: state.slice(), line: [] as Line }];
  const found: Line[] = [];
  for (const [index, { before, line }] of queue.entries()) {
    if (found.length >= count || index >= (found.length > 0 ? FOR_MORE : FOR_ANY)) break;
    state.set(before);
    for (const move of solver.moves()) {
      const turnsUp = position.turnsUpCard(move);
      solver.play(move);
      const isNew = met.size < met.add(`${state[0]} ${state[1]} ${state[2]}`).size;
      if (isNew && turnsUp) found.push([...line, move]);
      else if (isNew) queue.push({ before: state.slice(), line: [...line, move] });
      state.set(before);
    }
  }
  return found.slice(0, count);
}

/** The ways to play a card from the waste or the deck at once. */
export function talonMoves(layout: Layout): Move[] {
  const moves = positionOf(layout).legalMoves();
  return moves.filter((move) => sourceOf(move) === Source.Talon);
}
