import type { Situation, Thinker } from '../../engine/define/strategy';
import type { Move } from '../../engine/run/moves';
import type { Table } from '../../engine/run/table';
import type { Decision } from '../decision';
import { unlessRejected } from '../guess';
import type { SearchOptions } from '../playout';
import { TreeSearch } from '../tree-search';
import { PractisedGuide } from './practised-guide';

/** The opponent that every game gets: a tree search, guided by what it learned in practice. */
export function freeOpponent(options: SearchOptions<Table>): Thinker<Table> {
  const search = (decision: Decision): Move =>
    new TreeSearch(decision, new PractisedGuide(decision, options)).bestMove();
  const think = (situation: Situation<Table>): Move =>
    unlessRejected(() => search(situation as Decision)) ?? situation.moves.pick(situation.random);
  return { think };
}
