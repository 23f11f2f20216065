import type { Seat } from '../cards/card';
import type { LiveMatch } from '../engine/match/live-match';
import { dealOn } from '../engine/match/match';
import type { Move } from '../engine/run/moves';
import type { Observation } from '../engine/view/view';
import type { Step } from '../room/records';

/** The part of a saved game that is reviewed. */
export interface Played {
  /** Those of the rounds that are over. A review of the next would be a hint. */
  readonly steps: readonly Step[];
  readonly seat: Seat;
}

/** A choice that the player made, with all that they knew when they made it. */
export interface PastDecision {
  /** How many steps came before it. */
  readonly step: number;
  readonly seen: Observation;
  /** One move, or the parts of one command. */
  readonly moves: Move[];
}

/** Plays a match from its deal, and yields each of a seat's own decisions as it passes. */
export function* decisionsIn(match: LiveMatch, played: Played): Iterable<PastDecision> {
  let open: PastDecision | undefined;
  for (const [step, { moves, decision = false }] of played.steps.entries()) {
    for (const text of moves) {
      dealOn(match);
      const [move] = match.read(text);
      if (open === undefined && match.turn === played.seat && isPriced(match, move, decision)) {
        open = { step, seen: match.observe(played.seat), moves: [] };
      }
      open?.moves.push(move);
      match.make(move);
      if (open === undefined || match.isInMidCommand(played.seat)) continue;
      yield open;
      open = undefined;
    }
  }
}

/** Letting a window go is a choice too, although undo passes it by. */
function isPriced({ runner, game }: LiveMatch, move: Move, isDecision: boolean): boolean {
  const { windows, strategy } = game.definition;
  const moves = runner.legal();
  const isChosen = isDecision || windows?.[runner.table.phase] !== undefined;
  return isChosen && moves.size > 1 && !strategy?.review?.unpriced?.includes(moves.commandOf(move));
}
