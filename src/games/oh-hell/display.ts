import { Ranking, SUITS, cardText, counted, suitName, trickSpots } from '../../authoring';
import type { Display, Seat, Spot } from '../../authoring';
import { NO_BID, handSize, isHooked, roundsIn, unbid } from './rules';
import type { Seen } from './rules';

const RANKINGS = SUITS.map((trumps) => new Ranking({ trumps }));

function beside(t: Seen, seat: Seat): Spot[] {
  const bid = t.vars.bids[seat];
  if (bid === NO_BID) return [];
  if (t.phase === 'bidding') return [{ label: 'Bid', note: `${bid}`, style: 'text' }];
  return [{ label: 'Took', note: `${t.vars.tricksWon[seat]} of ${bid}`, style: 'text' }];
}

function status(t: Seen): string {
  if (t.roundOver) return '';
  const left = unbid(t);
  const bids = `${handSize(t) - left} bid for ${counted(handSize(t), 'trick')}`;
  const state = `Trumps: ${suitName(t.vars.trumps)} (${cardText(t.turned.top)}). ${bids}`;
  if (t.phase === 'playing')
    return left === 0 ? `${state}.` : `${state}: ${Math.abs(left)} ${left < 0 ? 'over' : 'under'}.`;
  return `${state} so far.${isHooked(t) && left >= 0 ? ` {You} may not bid ${left}.` : ''}`;
}

export const display: Display<Seen> = {
  order: { aces: 'high' },
  arrange: (hand, t) => RANKINGS[t.vars.trumps].arrange(hand),
  goal: (t) => counted(roundsIn(t), 'deal'),
  role: (t, seat) => (t.phase === 'bidding' && seat === t.dealer.seat ? 'dealer' : ''),
  status,
  middle: (t) =>
    t.phase === 'bidding' ? [{ label: 'Turned up', cards: t.turned }] : trickSpots(t),
  beside,
};
