import { SUITS, counted, suitName, teamName, trickSpots } from '../../authoring';
import type { Display, ReadonlyPile, Seat, Spot } from '../../authoring';
import { meldOf, tallyOf } from './melds';
import { BIDS, bidding, pointsIn, rankingAt, shortfallOf } from './rules';
import type { Seen } from './rules';

const isChoosingTrumps = ({ phase }: Seen): boolean => phase === 'bidding' || phase === 'naming';

function role(t: Seen, seat: Seat): string {
  if (t.phase !== 'bidding') return seat === t.vars.bidder ? 'bidder' : '';
  if (t.vars.passed[seat]) return 'passed';
  return seat === t.dealer.seat ? 'dealer' : '';
}

function auctionStatus(t: Seen): string {
  const { bid, bidder } = t.vars;
  if (bid === 0) return `{You} may open at ${BIDS.min} or more, or pass.`;
  const choice = bid < BIDS.max ? ` {You} may bid ${bidding.nextBid(t)} or more, or pass.` : '';
  return `The bid is ${bid}, by {seat:${bidder}}.${choice}`;
}

/** What the bidders have towards their bid. */
function progress(t: Seen): string {
  const { bid, bidder } = t.vars;
  const short = shortfallOf(t);
  return `${teamName(t, bidder)} bid ${bid}, and ${short > 0 ? `need ${short} more` : 'have enough'}.`;
}

function status(t: Seen): string {
  const { bid, bidder, trumps } = t.vars;
  if (t.roundOver) return '';
  if (t.phase === 'bidding') return auctionStatus(t);
  if (t.phase === 'naming') return `{You} {have|has} the bid at ${bid}, and must name trumps.`;
  const named = `Trumps: ${suitName(trumps)}.`;
  if (t.phase === 'playing') return t.shown.size > 0 ? named : `${named} ${progress(t)}`;
  const task = t.phase === 'giving' ? `to {seat:${bidder}}` : 'back';
  return `${named} The bid is ${bid}. {You} must give four cards ${task}.`;
}

function meldSpot(t: Seen, whose: Seat, cards: ReadonlyPile): Spot {
  const note = counted(meldOf(cards, t.vars.trumps), 'point');
  return { whose, label: 'meld', note, tally: tallyOf(cards, t.vars.trumps) };
}

function meldBySuit({ hand }: Seen): Spot {
  const tally = SUITS.map((suit) => ({
    name: `in ${suitName(suit)}`,
    cards: [],
    points: meldOf(hand, suit),
  }));
  return {
    label: 'Your meld',
    note: `up to ${Math.max(...tally.map((row) => row.points))}`,
    tally,
  };
}

function middle(t: Seen): Spot[] {
  if (t.shown.size > 0) return [{ ...meldSpot(t, t.turn, t.shown), cards: t.shown }];
  if (t.phase === 'playing') return trickSpots(t);
  if (!t.hand.visible) return [];
  return [isChoosingTrumps(t) ? meldBySuit(t) : meldSpot(t, t.seat, t.hand)];
}

function beside(t: Seen, seat: Seat): Spot[] {
  const { bid, bidder, meld } = t.vars;
  const spot = (label: string, note: string): Spot[] => [{ label, note, style: 'text' }];
  if (t.shown.size > 0) return meld[seat] > 0 ? spot('Meld', `${meld[seat]}`) : [];
  if (t.phase === 'playing') return spot('Meld', `${meld[seat]}, took ${pointsIn(t.won[seat])}`);
  return t.phase === 'bidding' && seat === bidder ? spot('Bid', `${bid}`) : [];
}

export const display: Display<Seen> = {
  arrange: (hand, t) => rankingAt(t).arrange(hand),
  role,
  status,
  middle,
  beside,
};
