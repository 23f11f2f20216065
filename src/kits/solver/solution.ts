import type { Move, Solution, World } from '../../engine/define/strategy';
import type { SearchResult, Verdict } from './search';

/**
 * Runs searches in turn until one decides. A search that has gone astray seldom recovers, so
 * several short ones that differ do better than one long one.
 */
export function firstToDecide(searches: readonly (() => SearchResult)[]): SearchResult {
  let result: SearchResult = { verdict: 'unknown', line: [], positions: 0 };
  for (const search of searches) {
    const { verdict, line, positions } = search();
    result = { verdict, line, positions: result.positions + positions };
    if (verdict !== 'unknown') break;
  }
  return result;
}

/** What a strategy's `solve` answers, given the verdict of a search that left out no way to win. */
export function solutionOf(verdict: Verdict, winningMoves: () => readonly Move[]): Solution {
  if (verdict === 'won') return winningMoves();
  return verdict === 'lost' ? 'cannot be won' : 'no win found';
}

/**
 * Turns a solver's line into the game's own moves, by playing it through the rules. It stops at the
 * end of the round, or at a move that the rules refuse, so what it holds is always legal.
 */
export class Replay<T extends { readonly roundOver: boolean }> {
  readonly moves: Move[] = [];
  readonly table: T;
  private isCutShort = false;
  private reverse: number[] | undefined = undefined;

  /**
   * A plan is made afresh after a move that cannot be taken back. With `asPlan`, the replay also
   * stops after a `move` whose reverse is not legal.
   */
  constructor(
    private readonly world: World<T>,
    private readonly options: { readonly asPlan?: boolean } = {},
  ) {
    this.table = world.table;
  }

  get hasStopped(): boolean {
    return this.isCutShort || this.table.roundOver;
  }

  play(command: string, ...values: number[]): void {
    if (this.hasStopped) return;
    const legal = this.world.legal();
    const wasFinal = this.reverse !== undefined && !legal.can('move', ...this.reverse);
    this.isCutShort = wasFinal || !legal.can(command, ...values);
    if (this.isCutShort) return;
    if (this.options.asPlan && command === 'move') this.reverse = [values[1], values[0], values[2]];
    const move = legal.of(command, ...values);
    this.moves.push(move);
    this.world.play(move);
  }
}
