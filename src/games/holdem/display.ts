import {
  NO_CARD,
  amountOf,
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
import { cardsFor, chipsOf, firstStack, isBettingOver, isHandOver, isNet } from './rules';
import type { Seen } from './rules';

/** At a larger table there is room only for the kind of another player's hand. */
const MOST_SEATS_FOR_NAMES = 4;

const signed = (chips: number): string => (chips > 0 ? `+${chips}` : `${chips}`);

/** During a hand, the chips that are left to bet. */
function score(t: Seen, seat: Seat): string {
  const chips = (count: number): string => counted(amountOf(t, count), 'chip');
  if (!isHandOver(t)) return chips(t.vars.stacks[seat]);
  const net = signed(t.scores[seat]);
  if (t.options.refill) return `${net} in all`;
  return chips(chipsOf(t, seat)) + (t.options.rebuy ? ` (${net})` : '');
}

function bet(t: Seen, seat: Seat): string {
  const { stacks, bets, staked, acted } = t.vars;
  const amount = amountOf(t, bets[seat]);
  if (t.sitsOut[seat]) return 'folded';
  if (isHandOver(t)) return t.points[seat] > 0 ? `gains ${amountOf(t, t.points[seat])}` : '';
  if (stacks[seat] === 0 && staked[seat] > 0) return `all in ${amount || ''}`.trim();
  if (bets[seat] > 0) return `${acted[seat] ? 'bet' : 'blind'} ${amount}`;
  return acted[seat] ? 'checked' : '';
}

function arrange(hand: ReadonlyPile, t: Seen, seat: Seat): Card[][] {
  if (t.lasting.isUnknown[seat]) return [[NO_CARD, NO_CARD]];
  return [sortCards(hand, { by: 'rank', aces: 'high' }).reverse()];
}

function worth(_: ReadonlyPile, t: Seen, seat: Seat): string {
  if (t.sitsOut[seat] || t.lasting.isUnknown[seat]) return '';
  const { name, kind } = pokerHand(cardsFor(t, seat));
  return seat === t.seat || t.seats <= MOST_SEATS_FOR_NAMES ? name : kind;
}

function potSpot(t: Seen, { name, chips }: Pot): Spot {
  return {
    label: name[0].toUpperCase() + name.slice(1),
    note: `${amountOf(t, chips)}`,
    style: 'text',
  };
}

function blindsSpot(t: Seen): Spot {
  const { blind, blinds, antes } = t.vars;
  const posted = [...new Set(blinds.filter(Boolean))].sort((a, b) => a - b);
  const sizes = t.lasting.isRecord ? posted : [Math.floor(blind / 2), blind];
  const ante = amountOf(t, Math.max(...antes));
  const parts = [sizes.map((size) => amountOf(t, size)).join('/'), ante > 0 && `ante ${ante}`];
  return { label: 'Blinds', note: parts.filter(Boolean).join(', ') || 'none', style: 'text' };
}

function middle(t: Seen): Spot[] {
  const board = { label: 'Board', cards: t.board };
  return [
    board,
    ...potsOf(t).map((pot) => potSpot(t, pot)),
    ...(isHandOver(t) ? [] : [blindsSpot(t)]),
  ];
}

function status(t: Seen): string {
  if (t.roundOver || t.turn !== t.seat) return '';
  if (t.phase === 'rebuy')
    return `You have no chips. Buy ${firstStack(t.options, t.seat)} more (y), or leave the game (n)?`;
  const cost = costOfCall(t);
  if (cost === 0 && isBettingOver(t)) return '';
  const allIn = cost === t.vars.stacks[t.seat] ? ', all in' : '';
  const call = cost > 0 ? `It costs ${amountOf(t, cost)} to call${allIn}.` : 'You can check.';
  if (!canRaise(t)) return call;
  const raise = t.vars.toMatch > 0 ? 'raise to' : 'bet';
  const [least, pot, most] = [0, 1, Infinity].map((share) => amountOf(t, raiseTotal(t, share)));
  if (least === most) return `${call} All in, you would ${raise} ${most}.`;
  const potSized = ` A pot-sized ${t.vars.toMatch > 0 ? 'raise' : 'bet'} is ${pot}.`;
  return `${call} You may ${raise} ${least} or more.${pot < most ? potSized : ''}`;
}

/** At a showdown, the five cards of the best hand, or of each that ties with it. */
function marked(t: Seen): Card[] {
  if (!isHandOver(t) || t.vars.isCutShort) return [];
  const shown = seatsInHand(t).filter((seat) => t.hands[seat].isFaceUp);
  const hands = shown.map((seat) => pokerHand(cardsFor(t, seat)));
  const best = Math.max(...hands.map(({ value }) => value));
  return hands.flatMap(({ value, cards }) => (value === best ? cards : []));
}

/** A review of a file skips some hands, so that its rounds are not numbered as they are. */
function goal({ options, lasting: { isRecord, numberInFile } }: Seen): string {
  if (isRecord) return numberInFile > 0 ? `hand ${numberInFile} of the file` : '';
  return options.refill ? '' : 'win all the chips';
}

/** Chips in a hand that is not over still count as the player's own. */
function parting({ scores, options, seat }: Seen): string {
  const gain = scores[seat] - (isNet(options) ? 0 : firstStack(options, seat));
  if (gain === 0) return 'You leave with as many chips as you came with.';
  return `You have ${gain > 0 ? 'won' : 'lost'} ${counted(Math.abs(gain), 'chip')}.`;
}

export const display: Display<Seen> = {
  arrange,
  role: (t, seat) => (seat === t.dealer.seat ? 'button' : ''),
  score,
  bet,
  stake: (t, seat) => (isHandOver(t) ? 0 : amountOf(t, t.vars.bets[seat])),
  goal,
  parting,
  worth,
  middle,
  status,
  marked,
};
