import {
  canRaise,
  costOfCall,
  counted,
  pokerHand,
  potsOf,
  raiseTotal,
  seatsInHand,
  sortCards,
} from '../../authoring';
import type { Card, Display, Pot, ReadonlyPile, Seat, Spot } from '../../authoring';
import { anteOf, cardsFor, chipsOf, firstStack, isBettingOver, isHandOver, isNet } from './rules';
import type { Seen } from './rules';

/** At a larger table there is room only for the kind of another player's hand. */
const MOST_SEATS_FOR_NAMES = 4;

const signed = (chips: number): string => (chips > 0 ? `+${chips}` : `${chips}`);

/** During a hand, the chips that are left to bet. */
function score(t: Seen, seat: Seat): string {
  if (!isHandOver(t)) return counted(t.vars.stacks[seat], 'chip');
  const net = signed(t.scores[seat]);
  if (t.options.refill) return `${net} in all`;
  return t.options.rebuy ? `${chipsOf(t, seat)}, net ${net}` : counted(t.scores[seat], 'chip');
}

function bet(t: Seen, seat: Seat): string {
  const { stacks, bets, staked, acted } = t.vars;
  if (t.sitsOut[seat]) return 'folded';
  if (isHandOver(t)) return t.points[seat] > 0 ? `gains ${t.points[seat]}` : '';
  if (stacks[seat] === 0 && staked[seat] > 0) return `all in ${bets[seat] || ''}`.trim();
  if (bets[seat] > 0) return `${acted[seat] ? 'bet' : 'blind'} ${bets[seat]}`;
  return acted[seat] ? 'checked' : '';
}

function worth(_: ReadonlyPile, t: Seen, seat: Seat): string {
  if (t.sitsOut[seat]) return '';
  const { name, kind } = pokerHand(cardsFor(t, seat));
  return seat === t.seat || t.seats <= MOST_SEATS_FOR_NAMES ? name : kind;
}

function potSpot({ name, chips }: Pot): Spot {
  return { label: name[0].toUpperCase() + name.slice(1), note: `${chips}`, style: 'text' };
}

function middle(t: Seen): Spot[] {
  const [{ blind }, ante] = [t.vars, anteOf(t)];
  const note = `${Math.floor(blind / 2)}/${blind}${ante > 0 ? `, ante ${ante}` : ''}`;
  const blinds: Spot = { label: 'Blinds', note, style: 'text' };
  const board = { label: 'Board', cards: t.board };
  return [board, ...potsOf(t).map(potSpot), ...(isHandOver(t) ? [] : [blinds])];
}

function status(t: Seen): string {
  if (t.roundOver || t.turn !== t.seat) return '';
  if (t.phase === 'rebuy')
    return `You have no chips. Buy ${firstStack(t.options, t.seat)} more (y), or leave the game (n)?`;
  const cost = costOfCall(t);
  if (cost === 0 && isBettingOver(t)) return '';
  const allIn = cost === t.vars.stacks[t.seat] ? ', all in' : '';
  const call = cost > 0 ? `It costs ${cost} to call${allIn}.` : 'You can check.';
  if (!canRaise(t)) return call;
  const raise = t.vars.toMatch > 0 ? 'raise to' : 'bet';
  const [least, pot, most] = [0, 1, Infinity].map((share) => raiseTotal(t, share));
  if (least === most) return `${call} All in, you would ${raise} ${most}.`;
  const potSized = ` A pot-sized ${t.vars.toMatch > 0 ? 'raise' : 'bet'} is ${pot}.`;
  return `${call} You may ${raise} ${least} or more.${pot < most ? potSized : ''}`;
}

/** At a showdown, the five cards of the best hand, or of each that ties with it. */
function marked(t: Seen): Card[] {
  const shown = seatsInHand(t);
  if (!isHandOver(t) || shown.length < 2) return [];
  const hands = shown.map((seat) => pokerHand(cardsFor(t, seat)));
  const best = Math.max(...hands.map(({ value }) => value));
  return hands.flatMap(({ value, cards }) => (value === best ? cards : []));
}

/** Chips in a hand that is not over still count as the player's own. */
function parting({ scores, options, seat }: Seen): string {
  const gain = scores[seat] - (isNet(options) ? 0 : firstStack(options, seat));
  if (gain === 0) return 'You leave with as many chips as you came with.';
  return `You have ${gain > 0 ? 'won' : 'lost'} ${counted(Math.abs(gain), 'chip')}.`;
}

export const display: Display<Seen> = {
  arrange: (hand) => [sortCards(hand, { by: 'rank', aces: 'high' }).reverse()],
  role: (t, seat) => (seat === t.dealer.seat ? 'button' : ''),
  score,
  bet,
  stake: (t, seat) => (isHandOver(t) ? 0 : t.vars.bets[seat]),
  goal: (t) => (t.options.refill ? '' : 'win all the chips'),
  parting,
  worth,
  middle,
  status,
  marked,
};
