import { NO_CARD, pipsOf } from '../../authoring';
import type { Display, Spot } from '../../authoring';
import {
  ACES,
  chips,
  describeHand,
  describeHouse,
  describeUpcard,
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

function hands(t: Seen): Spot[] {
  const isSplit = t.vars.boxes > 1;
  const isPlayersTurn = t.hole.size > 0;
  return t.boxes.slice(0, t.vars.boxes).map((cards, box) => ({
    label: isSplit ? `Hand ${box + 1}` : 'Your hand',
    cards,
    note: `${describeHand(t, box)}, ${stake(t, box)}`,
    stake: t.vars.bets[box],
    won: t.roundOver && winningsOf(t, box) > 0,
    active: isSplit && isPlayersTurn && box === t.vars.box,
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

function score(t: Seen): string {
  const spare = spareChips(t);
  const isStaked = !t.roundOver && spare < t.scores[0];
  return chips(t.scores[0]) + (isStaked ? `, ${spare} to spare` : '');
}

function status(t: Seen): string {
  if (t.roundOver || t.house.size > 1) return '';
  if (t.phase === 'betting') return `Place your bet: b N, or Enter to bet ${t.lasting.lastBet}.`;
  if (t.phase === 'insuring') return `Insurance for ${chips(insuranceCost(t))}? Type y or n.`;
  return t.vars.boxes > 1 ? `You are playing hand ${t.vars.box + 1} of ${t.vars.boxes}.` : '';
}

function change(gain: number): string {
  if (gain === 0) return ', as many as you came with';
  return `: you have ${gain > 0 ? 'won' : 'lost'} ${Number(Math.abs(gain).toFixed(1))}`;
}

export const display: Display<Seen> = {
  score,
  status,
  parting: (t) => `You leave with ${chips(t.scores[0])}${change(t.scores[0] - t.options.chips)}.`,
  house: dealersHand,
  middle: (t) => [{ label: 'Shoe', cards: t.deck, style: 'stack', click: 'hit' }],
  beside: hands,
  runsOn: true,
};
