import { NO_CARD, pipsOf } from '../../authoring';
import type { Display, Seat, Spot } from '../../authoring';
import {
  ACES,
  chips,
  describeHand,
  describeHouse,
  describeUpcard,
  endOfBoxes,
  firstBoxOf,
  hasSplit,
  insuranceCost,
  outcomeOf,
  spareChips,
  winningsOf,
} from './rules';
import type { Seen } from './rules';

/** "bet 10" while the hand is played, then "won 10". */
function stake(t: Seen, box: number): string {
  if (!t.roundOver) return `bet ${t.vars.bets[box]}`;
  if (outcomeOf(t, box) === 'push') return 'push';
  const winnings = winningsOf(t, box);
  return `${winnings > 0 ? 'won' : 'lost'} ${Math.abs(winnings)}`;
}

/** A watcher looks on from behind a seat, but sees into no hand. */
function isViewer(t: Seen, seat: Seat): boolean {
  return seat === t.seat && t.hand.visible;
}

function ownHand(t: Seen, box: number, number?: number): Spot {
  const note = `${describeHand(t, box)}, ${stake(t, box)}`;
  return { label: number ? `Hand ${number}` : 'Your hand', note, stake: t.vars.bets[box] };
}

/** In few words, and after a split in no frames, so that twenty hands fit the smallest screen. */
function othersHand(t: Seen, box: number, number?: number): Spot {
  const total = describeHand(t, box).replace(/^bust.*/, 'bust');
  const label = total[0].toUpperCase() + total.slice(1);
  return { label, note: stake(t, box), style: number ? 'text' : 'fan' };
}

function hands(t: Seen, seat: Seat): Spot[] {
  const [first, isSplit] = [firstBoxOf(seat), hasSplit(t, seat)];
  if (t.house.size === 0) return [];
  const describe = isViewer(t, seat) ? ownHand : othersHand;
  return t.boxes.slice(first, endOfBoxes(t, seat)).map((cards, i) => ({
    ...describe(t, first + i, isSplit ? i + 1 : undefined),
    cards,
    won: t.roundOver && winningsOf(t, first + i) > 0,
    active: isSplit && t.hole.size > 0 && first + i === t.vars.box,
  }));
}

function peekedTotal({ house, hole }: Seen): string {
  const pips = pipsOf(house.top) + pipsOf(hole.top);
  if (!house.hasAny(ACES) && !hole.hasAny(ACES)) return `hard ${pips}`;
  return pips === 11 ? 'blackjack' : `soft ${pips + 10}`;
}

function dealersHand(t: Seen): Spot {
  const label = "The dealer's hand";
  if (t.house.size === 0) return { label, cards: [] };
  if (t.hole.size === 0) return { label, cards: t.house, note: describeHouse(t) };
  if (t.hole.visible) return { label, cards: [t.house.top, t.hole.top], note: peekedTotal(t) };
  return { label, cards: [t.house.top, NO_CARD], note: `showing ${describeUpcard(t)}` };
}

function score(t: Seen, seat: Seat): string {
  const spare = spareChips(t, seat);
  const isStaked = isViewer(t, seat) && !t.roundOver && spare < t.scores[seat];
  return chips(t.scores[seat]) + (isStaked ? `, ${spare} to spare` : '');
}

/** What a seat has done while it waits for the others. */
function role(t: Seen, seat: Seat): string {
  if (t.seats === 1 || t.roundOver || t.vars.boxesOf[seat] === 0) return '';
  if (t.house.size === 0) return stake(t, firstBoxOf(seat));
  if (t.vars.hasSurrendered[seat]) return 'surrendered';
  return t.phase === 'insuring' && t.vars.hasInsured[seat] ? 'insured' : '';
}

function status(t: Seen): string {
  const { seat, vars } = t;
  if (t.roundOver || t.house.size > 1 || !isViewer(t, t.turn)) return '';
  if (t.phase === 'betting')
    return `Place your bet: b N, or Enter to bet ${t.lasting.lastBetOf[seat]}.`;
  if (t.phase === 'insuring') return `Insurance for ${chips(insuranceCost(t, seat))}? Type y or n.`;
  const number = vars.box - firstBoxOf(seat) + 1;
  return hasSplit(t, seat) ? `You are playing hand ${number} of ${vars.boxesOf[seat]}.` : '';
}

function change(gain: number): string {
  if (gain === 0) return ', as many as you came with';
  return `: you have ${gain > 0 ? 'won' : 'lost'} ${Number(Math.abs(gain).toFixed(1))}`;
}

function parting({ scores, seat, options }: Seen): string {
  return `You leave with ${chips(scores[seat])}${change(scores[seat] - options.chips)}.`;
}

export const display: Display<Seen> = {
  score,
  status,
  parting,
  role,
  house: dealersHand,
  middle: (t) => [{ label: 'Shoe', cards: t.deck, style: 'stack', click: 'hit' }],
  beside: hands,
  runsOn: true,
};
