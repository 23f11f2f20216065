import { isStuck } from '../engine/run/stuck';
import { hidesNothing } from '../engine/table/seen';
import type { RecordedMatch } from './recorded-match';
import type { Prospect, Think } from './think';

/** How a patience stands: whether it is stuck, and whether it can still be won. */
export class Outlook {
  /** By the moves that lead to a position. */
  private readonly known = new Map<string, Prospect>();
  private stuck: { readonly line: string; readonly isStuck: boolean } | undefined = undefined;
  /** Searches go one at a time, so that those which nobody wants any more can be left out. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly recorded: RecordedMatch,
    private readonly think: Think,
    private readonly isWantedUnasked: boolean,
  ) {}

  get hasSolver(): boolean {
    const { patience, strategy } = this.recorded.game.definition;
    return patience !== undefined && strategy?.solve !== undefined;
  }

  /** Whether every card is in view, so that the solver knows nothing that the player could not. */
  private get isOpen(): boolean {
    return hidesNothing(this.recorded.match.runner.table);
  }

  /** Whether the prospect is to be told after each move. It is a strong hint, so it must be wanted. */
  get isVolunteered(): boolean {
    return this.isWantedUnasked && this.hasSolver && this.isOpen;
  }

  get isStuck(): boolean {
    const { game, match } = this.recorded;
    if (game.definition.patience === undefined) return false;
    const line = this.moves.join();
    if (this.stuck?.line !== line) this.stuck = { line, isStuck: isStuck(match.runner) };
    return this.stuck.isStuck;
  }

  /** By a complete search, and with no look at a hidden card. */
  async isProvedLost(): Promise<boolean> {
    return this.hasSolver && this.isOpen && (await this.after(this.moves)) === 'cannot be won';
  }

  /** Of the position now; `undefined` if the player has moved on before the solver was free. */
  prospect(): Promise<Prospect | undefined> {
    const { moves } = this;
    const isWanted = (): boolean => moves.join() === this.moves.join();
    const answer = this.queue.then(() => (isWanted() ? this.after(moves) : undefined));
    this.queue = answer.catch(() => undefined);
    return answer;
  }

  /** The same, asked for by the player. With any card face down, that is a peek. */
  ask(): Promise<Prospect> {
    if (!this.isOpen) this.recorded.note('peek');
    return this.after(this.moves);
  }

  /**
   * How many moves ago there was last a win to be found, if there ever was. No win follows a
   * position that is lost, so halving finds it.
   */
  async movesSinceWinnable(): Promise<number | undefined> {
    const { moves } = this;
    if ((await this.ask()) === 'can be won') return 0;
    let [winnable, lost] = [-1, moves.length];
    while (lost - winnable > 1) {
      const middle = (winnable + lost) >> 1;
      if ((await this.after(moves.slice(0, middle))) === 'can be won') winnable = middle;
      else lost = middle;
    }
    return winnable < 0 ? undefined : moves.length - winnable;
  }

  private get moves(): string[] {
    return this.recorded.match.moves.map(({ text }) => text);
  }

  private async after(moves: readonly string[]): Promise<Prospect> {
    const { known } = this;
    const wasLost = known.get(moves.slice(0, -1).join()) === 'cannot be won';
    const request = { setup: this.recorded.setup, moves };
    const prospect = wasLost
      ? 'cannot be won'
      : (known.get(moves.join()) ?? (await this.think(request)));
    known.set(moves.join(), prospect as Prospect);
    return prospect as Prospect;
  }
}
