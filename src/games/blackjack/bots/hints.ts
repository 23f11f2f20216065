import { ACE, pipsOf } from '../../../authoring';
import type { Situation } from '../../../authoring';
import { describeUpcard } from '../narration';
import { isSoft, totalOf } from '../table';
import type { Seen, Table } from '../table';
import { normal } from './normal';

function basicCommand({ t, moves, random }: Situation<Table>): string {
  return moves.commandOf(normal(t, moves, random));
}

export function explain(
  t: Seen,
  command: string,
  bet: number,
  situation?: Situation<Table>,
): string | undefined {
  if (command === 'bet')
    return bet * 8 <= t.scores[0] ? 'leaves chips to double and split' : undefined;
  if (situation && command !== basicCommand(situation)) return undefined;
  if (command === 'decline') return 'basic strategy: never insure';
  const hand = t.boxes[t.vars.box];
  const pair = pipsOf(hand.top) === ACE ? 'aces' : `${pipsOf(hand.top)}s`;
  const held = command === 'split' ? pair : `${isSoft(hand) ? 'soft ' : ''}${totalOf(hand)}`;
  const move = command === 'stand' ? 'stand on' : command;
  return `basic strategy: ${move} ${held} against ${describeUpcard(t)}`;
}
