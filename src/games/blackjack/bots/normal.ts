import { pipsOf } from '../../../authoring';
import type { Move, Moves, Policy } from '../../../authoring';
import { MAX_BET, isSoft, totalOf } from '../table';
import type { Seen, Table } from '../table';
import { chartFor } from './chart';

/** Small enough to leave chips for doubles, splits and a run of bad luck. */
function sensibleBet(t: Seen): number {
  if (t.options['flat-bets']) return 1;
  return Math.max(1, Math.min(MAX_BET, Math.floor(t.scores[0] / 20)));
}

function firstLegal(commands: readonly string[], moves: Moves): Move | undefined {
  for (const command of commands) if (moves.can(command)) return moves.of(command);
  return undefined;
}

/** Basic strategy. */
export const normal: Policy<Table> = (t, moves) => {
  if (t.phase === 'betting') return moves.of('bet', sensibleBet(t));
  if (t.phase === 'insuring') return moves.of('decline');
  const chart = chartFor(t.options);
  const hand = t.boxes[t.vars.box];
  const up = pipsOf(t.house.top);
  const asPair = moves.can('split')
    ? firstLegal(chart.pair[pipsOf(hand.top)][up], moves)
    : undefined;
  const byTotal = (isSoft(hand) ? chart.soft : chart.hard)[totalOf(hand)][up];
  return asPair ?? firstLegal(byTotal, moves) ?? moves.of('hit');
};
