// The lines that depend on the table. They are worked out only when somebody is listening.

import { cardText, counted } from '../../authoring';
import { hasJack, pointsIn } from './scoring';
import { passDistance } from './table';
import type { Table } from './table';

export function describeReceipt(t: Table): string {
  return `You receive ${[...t.hand].slice(-3).map(cardText).join(' ')} from {seat}.`;
}

export function describeTrick(t: Table): string {
  const points = pointsIn(t.trick) > 0 ? ` and ${counted(pointsIn(t.trick), 'point')}` : '';
  return `{You} take{s} the trick${points}${hasJack(t.trick, t.options) ? ', with the jack (-10)' : ''}.`;
}

export function describeScores(t: Table): string {
  const scores = t.points.map((points, seat) => `{seat:${seat}} ${points}`).join(', ');
  const isTied = t.reached(t.options.target) && t.leaders().length > 1;
  return `This deal: ${scores}.${isTied ? ' The lowest score is tied, so play goes on.' : ''}`;
}

export function describePass(t: Table): string {
  return `{You} give{s} {cards} to {seat:${t.seatAfter(t.turn, passDistance(t))}}.`;
}
