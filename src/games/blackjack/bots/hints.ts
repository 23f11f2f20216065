import { ACE, pipsOf } from '../../../authoring';
import type { Move, Situation, Strategy } from '../../../authoring';
import { describeUpcard, isSoft, totalOf } from '../rules';
import type { Seen, Table } from '../rules';
import { gainsOver } from './hard';
import { normal } from './normal';

function basicRule(t: Seen, command: string): string {
  if (command === 'decline') return 'basic strategy: never insure';
  const hand = t.boxes[t.vars.box];
  const pair = pipsOf(hand.top) === ACE ? 'aces' : `${pipsOf(hand.top)}s`;
  const held = command === 'split' ? pair : `${isSoft(hand) ? 'soft ' : ''}${totalOf(hand)}`;
  const move = command === 'stand' ? 'stand on' : command;
  return `basic strategy: ${move} ${held} against ${describeUpcard(t)}`;
}

function whyDepart({ t, moves }: Situation<Table>, basic: Move, move: Move): string | undefined {
  const gain = gainsOver(basic, t, moves)(move);
  if (gain <= 0) return undefined;
  const share = `${Number((100 * gain).toPrecision(2))}% of the bet`;
  return `basic strategy says ${moves.commandOf(basic)}, but on the cards left this gains ${share}`;
}

export const explain: Strategy<Table>['explain'] = (t, command, bet, situation) => {
  if (command === 'bet')
    return bet * 8 <= t.scores[t.seat] ? 'leaves chips to double and split' : undefined;
  const { moves, random } = situation;
  const [basic, move] = [normal(t, moves, random), moves.of(command)];
  return move === basic ? basicRule(t, command) : whyDepart(situation, basic, move);
};
