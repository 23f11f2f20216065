import { NO_CARD, counted, partnerOf, sameTeam, teamName, trickSpots } from '../../authoring';
import type { Display, Seat, Spot } from '../../authoring';
import {
  NIL,
  NO_BID,
  TRICKS,
  contractOf,
  deficitOf,
  rankingAt,
  sidesAt,
  tricksCounted,
} from './rules';
import type { Seen } from './rules';

/** A partner's bags are the viewer's own, so they are shown once. */
function score(t: Seen, seat: Seat): string {
  const points = counted(t.scores[seat], 'point');
  const isPartner = seat !== t.seat && sameTeam(t, seat, t.seat);
  return t.options.bags && !isPartner
    ? `${points}, ${counted(t.lasting.bags[seat], 'bag')}`
    : points;
}

function beside(t: Seen, seat: Seat): Spot[] {
  const bid = t.vars.bids[seat];
  if (bid === NO_BID) return [];
  const taken = t.vars.tricksWon[seat];
  const spot = (label: string, note: string): Spot[] => [{ label, note, style: 'text' }];
  const isBlind = t.vars.blind[seat];
  if (t.phase !== 'playing')
    return spot('Bid', isBlind ? 'blind nil' : bid === NIL ? 'nil' : `${bid}`);
  if (bid === NIL) return spot(isBlind ? 'Blind nil' : 'Nil', `took ${taken}`);
  return spot('Took', `${taken} of ${bid}`);
}

/** Only the backs of cards that may yet be bid blind are drawn, even for a peek. */
function middle(t: Seen): Spot[] {
  if (t.phase === 'playing') return trickSpots(t);
  const { size } = t.unseen[t.seat];
  return size > 0
    ? [{ label: 'Not looked at', groups: [new Array(size).fill(NO_CARD)], click: 'look' }]
    : [];
}

function totalBid(t: Seen): number {
  return sidesAt(t).reduce((total, side) => total + contractOf(t, side), 0);
}

function biddingStatus(t: Seen): string {
  const total = totalBid(t);
  const soFar = total > 0 ? ` So far ${total} of the ${TRICKS} are bid.` : '';
  return `Spades are trumps. How many tricks will {you} take?${soFar}`;
}

function swappingStatus(t: Seen): string {
  const gift = t.vars.blind[t.turn] ? 'two cards to' : 'two cards back to';
  return `For the blind nil, {you} give{s} ${gift} {seat:${partnerOf(t, t.turn)}}.`;
}

function status(t: Seen): string {
  if (t.roundOver) return '';
  if (t.phase === 'bidding') return biddingStatus(t);
  if (t.phase === 'swapping') return swappingStatus(t);
  if (t.phase === 'blind')
    return `At ${deficitOf(t, t.turn)} behind, {you} may bid blind nil for 200, or look first.`;
  const trumps = `Trumps: spades, ${t.vars.broken ? '' : 'not '}broken.`;
  if (!t.options.partners) return `${trumps} The bids come to ${totalBid(t)} of ${TRICKS}.`;
  const progress = (seat: Seat): string =>
    `${teamName(t, seat)}: ${tricksCounted(t, seat)} of ${contractOf(t, seat)}.`;
  return `${trumps} ${progress(0)} ${progress(1)}`;
}

export const display: Display<Seen> = {
  order: { aces: 'high' },
  arrange: (hand, t) => rankingAt(t).arrange(hand),
  score,
  role: (t, seat) => (t.phase !== 'playing' && seat === t.dealer.seat ? 'dealer' : ''),
  status,
  middle,
  beside,
};
