import { NO_SEAT, counted, trickSpots } from '../../authoring';
import type { Display, ReadonlyPile, Seat, Spot } from '../../authoring';
import {
  BASES,
  GAMES,
  JACKS,
  bidAbove,
  contractOf,
  gameOf,
  isAlone,
  pointsOf,
  rankingAt,
  reckon,
} from './rules';
import type { Seen } from './rules';

/** From the dealer's seat round to the left. */
const POSITIONS = ['rearhand', 'forehand', 'middlehand'];

const BASE_VALUES: Spot = {
  label: 'Base values',
  note: BASES.map((base, game) => `${GAMES[game]} ${base}`).join(', '),
  style: 'text',
};

/** Until the game is declared, what the jacks would multiply its base by. */
function worth(hand: ReadonlyPile, t: Seen): string {
  if (t.phase === 'playing' || t.phase === 'declaring') return '';
  const run = runOfJacks(hand);
  const jacks = run === 1 ? 'top jack' : `top ${run} jacks`;
  return `${hand.has(JACKS[3]) ? 'has' : 'lacks'} the ${jacks}: ${run + 1} times base`;
}

function role(t: Seen, seat: Seat): string {
  const { declarer, bidder, listener } = t.vars;
  if (declarer !== NO_SEAT) return seat === declarer ? 'declarer' : '';
  const isIn = seat === bidder || seat === listener || (seat === t.dealer.seat && !isAlone(t));
  return isIn && !t.roundOver ? POSITIONS[(seat - t.dealer.seat + t.seats) % t.seats] : 'passed';
}

function auctionStatus(t: Seen): string {
  const { bid, bidder, listener } = t.vars;
  if (isAlone(t)) return 'The others have passed. {You} may bid 18, or pass the deal in.';
  if (t.phase === 'answering') return `{Seat:${bidder}} bid ${bid}. {You} may say yes, or pass.`;
  const held = bid > 0 ? `The bid is ${bid}. ` : '';
  return `${held}{You} may bid ${bidAbove(bid)} or more to {seat:${listener}}, or pass.`;
}

function status(t: Seen): string {
  const { declarer, bid, isNull } = t.vars;
  if (t.roundOver) return '';
  if (declarer === NO_SEAT) return auctionStatus(t);
  if (t.phase !== 'playing') return `{You} must name a game worth ${bid} or more.`;
  const game = `Game: ${contractOf(t)}, by {seat:${declarer}}, at a bid of ${bid}.`;
  if (isNull) return `${game} One trick loses it.`;
  const points = t.won.map((pile) => pile.sum(pointsOf));
  const against = points[t.seatAfter(declarer)] + points[t.seatAfter(declarer, 2)];
  return `${game} Card points: ${points[declarer]} to ${against}.`;
}

/** The skat turned up, with the sum that gives the game's value. */
function reckoningSpot(t: Seen): Spot {
  const { levels, base, value } = reckon(t);
  const sum = t.vars.isNull ? contractOf(t) : `${GAMES[gameOf(t)]} ${base} x ${value / base}`;
  const tally = levels.map(([name, points]) => ({ name, cards: [], points }));
  return { label: 'Skat', cards: t.skat, note: `${sum} = ${value}`, tally };
}

function middle(t: Seen): Spot[] {
  const skat: Spot = {
    label: 'Skat',
    cards: t.skat,
    click: t.phase === 'taking' ? 'take' : undefined,
  };
  if (t.phase !== 'playing') return [skat, BASE_VALUES];
  if (t.roundOver) return [...trickSpots(t), reckoningSpot(t)];
  return t.skat.visible ? [...trickSpots(t), { ...skat, style: 'text' }] : trickSpots(t);
}

function beside(t: Seen, seat: Seat): Spot[] {
  const won = t.vars.tricksWon[seat];
  const points = t.vars.isNull ? '' : `, worth ${t.won[seat].sum(pointsOf)}`;
  return won > 0 ? [{ label: 'Won', note: counted(won, 'trick') + points, style: 'text' }] : [];
}

export const display: Display<Seen> = {
  arrange: (hand, t) => rankingAt(t).arrange(hand),
  goal: (t) => counted(t.options.deals, 'deal'),
  worth,
  role,
  status,
  middle,
  beside,
};

/** The matadors as a bidder counts them: how many jacks in a row, from the top, are held or missing. */
export function runOfJacks(hand: ReadonlyPile): number {
  const held = JACKS.map((jack) => hand.has(jack)).reverse();
  return [...held, !held[0]].indexOf(!held[0]);
}
