import { ACE, pipsOf } from '../../authoring';
import type { Move, Moves, Policy, Strategy } from '../../authoring';
import { chartFor } from './chart';
import { MAX_BET, isSoft, totalOf } from './table';
import type { Seen, Table } from './table';
import { describeUpcard } from './words';

const easy: Policy<Table> = (t, moves) => {
  if (t.phase === 'betting') return moves.of('bet', 1);
  if (t.phase === 'insuring') return moves.of('decline');
  return moves.of(t.vars.totals[t.vars.box] < 17 ? 'hit' : 'stand');
};

/** Small enough to leave chips for doubles, splits and a run of bad luck. */
function sensibleBet(t: Seen): number {
  if (t.options['flat-bets']) return 1;
  return Math.max(1, Math.min(MAX_BET, Math.floor(t.scores[0] / 20)));
}

function firstLegal(commands: readonly string[], moves: Moves): Move | undefined {
  for (const command of commands) if (moves.can(command)) return moves.of(command);
  return undefined;
}

const basicStrategy: Policy<Table> = (t, moves) => {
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

function explain(t: Seen, command: string, bet: number): string | undefined {
  if (command === 'bet')
    return bet * 8 <= t.scores[0] ? 'leaves chips to double and split' : undefined;
  if (command === 'decline') return 'basic strategy: never insure';
  const hand = t.boxes[t.vars.box];
  const pair = pipsOf(hand.top) === ACE ? 'aces' : `${pipsOf(hand.top)}s`;
  const held = command === 'split' ? pair : `${isSoft(hand) ? 'soft ' : ''}${totalOf(hand)}`;
  const move = command === 'stand' ? 'stand on' : command;
  return `basic strategy: ${move} ${held} against ${describeUpcard(t)}`;
}

export const strategy: Strategy<Table> = {
  easy,
  normal: basicStrategy,
  hard: basicStrategy,
  explain,
};
