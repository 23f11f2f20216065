import {
  cardText,
  counted,
  suitName,
  suitOf,
  teamName,
  trickDisplay,
  trickSpots,
} from '../../authoring';
import type { Display, Seat, Spot } from '../../authoring';
import { RANKINGS, isAlone, isDefendedAlone, rankingAt, sideTricks } from './rules';
import type { Seen } from './rules';

function isCalling({ phase }: Seen): boolean {
  return phase === 'ordering' || phase === 'naming';
}

function middle(t: Seen): Spot[] {
  if (t.phase === 'ordering') return [{ label: 'Upcard', cards: t.upcard, click: 'order' }];
  if (t.phase === 'naming') return [{ label: 'Turned down', cards: t.upcard }];
  return t.phase === 'playing' ? trickSpots(t) : [];
}

function role(t: Seen, seat: Seat): string {
  if (isCalling(t) || t.phase === 'discarding') return seat === t.dealer.seat ? 'dealer' : '';
  if (seat === t.vars.maker) return 'maker';
  return isDefendedAlone(t) && !t.sitsOut[seat] ? 'lone defender' : '';
}

function callingStatus(t: Seen): string {
  const suit = suitName(suitOf(t.vars.turned));
  if (t.phase === 'naming') return `Any suit but ${suit} may be named as trumps.`;
  return `If ${suit} are ordered as trumps, ${cardText(t.vars.turned)} goes to {seat:${t.dealer.seat}}.`;
}

function status(t: Seen): string {
  if (t.roundOver) return '';
  if (isCalling(t)) return callingStatus(t);
  const { trumps, maker } = t.vars;
  const made = `Trumps: ${suitName(trumps)}, by {seat:${maker}}${isAlone(t) ? ' alone' : ''}.`;
  if (t.phase === 'discarding') return `${made} {You} must discard.`;
  if (t.phase === 'defending') return `${made} {You} may defend alone, for 4 points.`;
  const ours = `${teamName(t, 0)}: ${counted(sideTricks(t, 0), 'trick')}.`;
  return `${made} ${ours} ${teamName(t, 1)}: ${sideTricks(t, 1)}.`;
}

export const display: Display<Seen> = {
  ...trickDisplay,
  // While the upcard is on offer, the hand is shown as it would be with that suit as trumps.
  arrange: (hand, t) =>
    (t.phase === 'ordering' ? RANKINGS[suitOf(t.vars.turned)] : rankingAt(t)).arrange(hand),
  role,
  status,
  middle,
};
