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
import { cardsFor, firstStack, isBettingOver } from './rules';
import type { Seen } from './rules';

/** At a larger table there is room only for the kind of another player's hand. */
const MOST_SEATS_FOR_NAMES = 4;

const signed = (chips: number): string => (chips > 0 ? `+${chips}` : `${chips}`);

/** During a hand, the chips that are left to bet. */
function score(t: Seen, seat: Seat): string {
  if (!t.roundOver) return counted(t.vars.stacks[seat], 'chip');
  return t.options.refill ? `${signed(t.scores[seat])} in all` : counted(t.scores[seat], 'chip');
}

function bet(t: Seen, seat: Seat): string {
  const { stacks, bets, staked, acted } = t.vars;
  if (t.sitsOut[seat]) return 'folded';
  if (t.roundOver) return t.points[seat] > 0 ? `gains ${t.points[seat]}` : '';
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
  const { blind } = t.vars;
  const blinds: Spot = {
    label: 'Blinds',
    note: `${Math.floor(blind / 2)}/${blind}`,
    style: 'text',
  };
  const board = { label: 'Board', cards: t.board };
  return [board, ...potsOf(t).map(potSpot), ...(t.roundOver ? [] : [blinds])];
}

function status(t: Seen): string {
  const cost = costOfCall(t);
  if (t.roundOver || t.turn !== t.seat || (cost === 0 && isBettingOver(t))) return '';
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
  if (!t.roundOver || shown.length < 2) return [];
  const hands = shown.map((seat) => pokerHand(cardsFor(t, seat)));
  const best = Math.max(...hands.map(({ value }) => value));
  return hands.flatMap(({ value, cards }) => (value === best ? cards : []));
}

/** Chips in a hand that is not over still count as the player's own. */
function parting({ scores, options, seat }: Seen): string {
  const gain = scores[seat] - (options.refill ? 0 : firstStack(options, seat));
  if (gain === 0) return 'You leave with as many chips as you came with.';
  return `You have ${gain > 0 ? 'won' : 'lost'} ${counted(Math.abs(gain), 'chip')}.`;
}

export const display: Display<Seen> = {
  arrange: (hand) => [sortCards(hand, { by: 'rank', aces: 'high' }).reverse()],
  role: (t, seat) => (seat === t.dealer.seat ? 'button' : ''),
  score,
  bet,
  stake: (t, seat) => (t.roundOver ? 0 : t.vars.bets[seat]),
  goal: (t) => (t.options.refill ? '' : 'win all the chips'),
  parting,
  worth,
  middle,
  status,
  marked,
};
