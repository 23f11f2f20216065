import type { Seat } from '../cards/card';
import type { Move } from '../engine/define/strategy';
import { LiveMatch } from '../engine/match/live-match';
import { dealOn } from '../engine/match/match';
import type { Observation } from '../engine/view/observation';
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

/** Plays a match from its deal, and yields each of a seat's own decisions while it is still to be made. */
export function* decisionsIn(match: LiveMatch, played: Played): Iterable<PastDecision> {
  // One match runs ahead, to find where a command of several parts ends.
  const ahead = new LiveMatch(match.game, match.setup);
  let [open, moves]: [number | undefined, Move[]] = [undefined, []];
  for (const [step, { moves: texts, decision = false }] of played.steps.entries()) {
    for (const text of texts) {
      dealOn(ahead);
      const [move] = ahead.read(text);
      if (ahead.turn === played.seat && isPriced(ahead, move, decision)) open ??= step;
      moves.push(ahead.make(move).move);
      if (open !== undefined && ahead.isInMidCommand(played.seat)) continue;
      dealOn(match);
      if (open !== undefined) yield { step: open, seen: match.observe(played.seat), moves };
      for (const each of moves) match.make(each);
      [open, moves] = [undefined, []];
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
