import { Replay, followPlans, solutionOf, suitOf } from '../../../authoring';
import type { Move, Solution, Thinker, Transfer, World } from '../../../authoring';
import type { Table } from '../table';
import { CELLS, COLUMNS, HOMES } from './position';
import { FULL_SEARCH, search } from './solver';
import type { Search } from './solver';

/** As `move` numbers its places: the columns, four cells, and home. */
export const FIRST_CELL = COLUMNS;
const HOME = FIRST_CELL + 4;

function placeOf(pile: number): number {
  if (pile >= CELLS) return FIRST_CELL + pile - CELLS;
  return pile >= HOMES ? HOME : pile;
}

function movesOf(transfers: readonly Transfer[], replay: Replay<Table>): Move[] {
  for (const { card, from, to, count } of transfers) {
    const wentByItself = replay.table.home[suitOf(card)].has(card);
    if (!wentByItself) replay.play('move', placeOf(from), placeOf(to), count);
  }
  return replay.moves;
}

/** Heads for a win, or else for the best position that it saw. It concedes a game that is lost. */
export function playerWith(searches: readonly Search[]): Thinker<Table> {
  return followPlans<Table>(() => (world) => {
    const { verdict, transfers, positions } = search(world.table, searches);
    const replay = new Replay(world, { asPlan: true });
    return { moves: verdict === 'lost' ? [] : movesOf(transfers, replay), positions };
  });
}

export function solve(world: World<Table>): Solution {
  const { verdict, transfers } = search(world.table, FULL_SEARCH);
  return solutionOf(verdict, () => movesOf(transfers, new Replay(world)));
}
