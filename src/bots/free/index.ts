import type { Move, Situation, Thinker } from '../../engine/define/strategy';
import type { Table } from '../../engine/table/table';
import type { Decision } from '../decision';
import { unlessRejected } from '../guess';
import type { SearchOptions } from '../playout';
import { bestMoveBy } from '../search';
import { TreeSearch } from '../tree-search';
import { PractisedGuide } from './practised-guide';

/** The opponent that every game gets: a search, guided by what it has learned in practice. */
export function freeOpponent(options: SearchOptions<Table>): Thinker<Table> {
  const think = (situation: Situation<Table>): Move => {
    const { moves, random } = situation;
    const move = unlessRejected(() => search(situation as Decision, options));
    // An `allow` that reads hidden cards offers other moves on each guess.
    return move !== undefined && moves.isLegal(move) ? move : moves.pick(random);
  };
  return { think };
}

function search(decision: Decision, options: SearchOptions<Table>): Move {
  const guide = new PractisedGuide(decision, options);
  const facesHiddenHand = decision.t.hands.some((hand) => !hand.visible && hand.size > 0);
  // A tree would play hidden hands blind, and spoil a good move's average with bad ones after it.
  return facesHiddenHand ? bestMoveBy(guide) : new TreeSearch(decision, guide).bestMove();
}
