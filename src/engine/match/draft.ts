import type { Seat } from '../../cards/card';
import { BACK } from '../define/staging';
import type { Move } from '../define/strategy';
import { demand } from '../errors';
import { narrate } from '../knowledge/narration';
import { Lookahead } from '../language/lookahead';
import { isStaged, isUnfinished } from '../run/staged-moves';
import type { Scene } from '../view/scene';
import type { LiveMatch } from './live-match';

/**
 * A turn that is tried in private. Its moves are made on a copy of the match that only the mover is
 * shown, so the real one has nothing to give away until they are whole.
 */
export class Draft {
  /** Counts every step forward or back. */
  changes = 0;
  private copy: LiveMatch | undefined = undefined;

  constructor(private readonly host: { readonly match: LiveMatch }) {}

  /** The match as one seat is shown it. */
  matchFor(seat: Seat | undefined): LiveMatch {
    return this.copy !== undefined && this.copy.turn === seat ? this.copy : this.host.match;
  }

  /** For the mover, the status says what the turn still needs. */
  scene(seat: Seat, peeking: boolean): Scene {
    const match = this.matchFor(seat);
    const scene = match.scene(seat, peeking);
    if (match !== this.copy) return scene;
    const { game, runner, names } = match;
    const template = `Only you see this. ${game.definition.staging?.unfinished(runner.table)}`;
    const naming = { names, pack: game.layout.pack };
    return { ...scene, status: narrate({ template, seat, value: null }, seat, naming) };
  }

  /** The staged moves, as `legal()` writes them. */
  get steps(): string[] {
    return this.copy?.moves.slice(this.host.match.moves.length).map(({ text }) => text) ?? [];
  }

  /**
   * Takes the mover's command, and returns those that are now to be played on the real match: none,
   * while the turn is unfinished. Throws an `IllegalMoveError` with nothing changed.
   */
  take(text: string): string[] {
    const { match } = this.host;
    if (match.game.definition.staging === undefined) return [text];
    const [shown, { steps }] = [this.copy ?? match, this];
    const [move] = shown.read(text);
    if (steps.length > 0 && match.game.commands[move >> 24].name === BACK) {
      this.copy = steps.length > 1 ? shown.copy(shown.moves.length - 1) : undefined;
    } else if (staysPrivate(shown, move)) (this.copy ??= match.copy()).make(move);
    else {
      this.drop();
      return [...steps, text];
    }
    this.changes++;
    return [];
  }

  drop(): void {
    this.copy = undefined;
  }
}

/**
 * Whether a legal move leaves the turn unfinished. Throws a `GameError` if such a move would tell
 * the mover anything, since they could then take it back.
 */
export function staysPrivate(match: LiveMatch, move: Move): boolean {
  const { game, runner, names } = match;
  if (!isStaged(game, move)) return false;
  const [trial, seat] = [runner.scratchCopy(), match.turn!];
  trial.play(move);
  if (!isUnfinished(game, trial.table)) return false;
  const seen = { seat, position: match.journal.position(seat) };
  const culprit = `The staged command "${game.commands[move >> 24].name}"`;
  demand(
    new Lookahead(runner, seen, names).after(move),
    `${culprit} shows a hidden card or uses chance, and can then be taken back.`,
  );
  // From the mover's seat, so that a reason which reads a hidden pile throws.
  return isUnfinished(game, trial.seenBy(seat));
}
