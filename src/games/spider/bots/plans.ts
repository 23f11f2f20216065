import { NO_CARD, Replay, followPlans, solutionOf } from '../../../authoring';
import type { Card, Move, Solution, Thinker, World } from '../../../authoring';
import type { Table } from '../table';
import { DEAL, Position } from './position';
import { decide } from './solver';
import { nextStage } from './stages';

/** `faceOf` is asked about each card that is face down or in the deck. */
export function positionOf(t: Table, faceOf: (card: Card) => Card): Position {
  return new Position({
    faceUp: t.columns.map((pile) => [...pile]),
    faceDown: t.under.map((pile) => [...pile].map(faceOf)),
    deck: [...t.deck].map(faceOf),
  });
}

function movesOf(line: readonly number[], position: Position, replay: Replay<Table>): Move[] {
  for (const move of line) {
    const [{ from, to, count }] = position.piles.record(() => position.play(move));
    if (move === DEAL) replay.play('pick');
    else replay.play('move', from, to, count);
  }
  return replay.moves;
}

/** Plans with the cards that are face up, meeting about `budget` positions each time. */
export function playerWith(budget: number): Thinker<Table> {
  return followPlans<Table>(() => (world) => {
    const position = positionOf(world.table, () => NO_CARD);
    const { line, positions } = nextStage(position, budget);
    return { moves: movesOf(line, position, new Replay(world, { asPlan: true })), positions };
  });
}

export function solve(world: World<Table>): Solution {
  const position = positionOf(world.table, (card) => card);
  const { verdict, line } = decide(position);
  return solutionOf(verdict, () => movesOf(line, position, new Replay(world)));
}
