import { counted, sameTeam, teamName, trickSpots } from '../../authoring';
import type { Display, Seat, Spot } from '../../authoring';
import { NIL, NO_BID, RANKING, TRICKS, contractOf, tricksCounted } from './rules';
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
  if (t.phase === 'bidding') return spot('Bid', bid === NIL ? 'nil' : `${bid}`);
  return bid === NIL ? spot('Nil', `took ${taken}`) : spot('Took', `${taken} of ${bid}`);
}

function biddingStatus(t: Seen): string {
  const total = contractOf(t, 0) + contractOf(t, 1);
  const soFar = total > 0 ? ` So far ${total} of the ${TRICKS} are bid.` : '';
  return `Spades are trumps. How many tricks will {you} take?${soFar}`;
}

function status(t: Seen): string {
  if (t.roundOver) return '';
  if (t.phase === 'bidding') return biddingStatus(t);
  const progress = (seat: Seat): string =>
    `${teamName(t, seat)}: ${tricksCounted(t, seat)} of ${contractOf(t, seat)}.`;
  return `Trumps: spades, ${t.vars.broken ? '' : 'not '}broken. ${progress(0)} ${progress(1)}`;
}

export const display: Display<Seen> = {
  order: { aces: 'high' },
  arrange: (hand) => RANKING.arrange(hand),
  score,
  role: (t, seat) => (t.phase === 'bidding' && seat === t.dealer.seat ? 'dealer' : ''),
  status,
  middle: (t) => (t.phase === 'bidding' ? [] : trickSpots(t)),
  beside,
};
