import {
  BETTING_VARS,
  NO_SEAT,
  awardPots,
  cardText,
  cardsText,
  defineTable,
  flag,
  int,
  intPerSeat,
  listOf,
  noLimitBetting,
  pokerHand,
  pokerValue,
  seatVar,
  seatsInHand,
  stake,
} from '../../authoring';
import type { Card, Rules, Seat } from '../../authoring';

const MOST_CHIPS = 100_000;

export const table = defineTable({
  seats: [2, 9, 6],
  piles: { board: 'faceUp' },
  vars: { ...BETTING_VARS, blind: 0 },
  // The seats of the blinds. The small one's may be empty.
  lasting: { smallBlind: seatVar(0), bigBlind: seatVar(0) },
  options: {
    chips: int(200, [1, MOST_CHIPS], 'The chips that each player starts with.'),
    stacks: intPerSeat([1, MOST_CHIPS], 'The chips for each seat, yours first, instead of chips.'),
    blind: int(2, [1, MOST_CHIPS], 'The big blind. The small blind is half of it.'),
    rise: int(10, [0, 1000], 'The blind doubles after this many hands; 0 for never.'),
    refill: flag(false, 'Every hand starts from the first stacks, and the game has no end.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;
export type Options = Table['options'];

const FLOP = 3;
export const FULL_BOARD = 5;

/** What a seat makes its hand from. The board is first, so that it plays where either would do. */
export function cardsFor(t: Seen, seat: Seat): Card[] {
  return [...t.board, ...t.hands[seat]];
}

/** Whether at most one player in the hand has chips, and so nobody to bet against. */
export function isBettingOver(t: Seen): boolean {
  return seatsInHand(t).filter((seat) => t.vars.stacks[seat] > 0).length < 2;
}

const betting = noLimitBetting<Table>({ afterStreet });

function deal(t: Table): void {
  for (const seat of t.seatsIn()) {
    t.vars.stacks[seat] = t.options.refill ? firstStack(t.options, seat) : t.scores[seat];
  }
  if (t.round === 1 || t.rulesVersion < 2) placeBlindsAfterButton(t);
  else moveBlindsOn(t);
  t.dealEach(2);
  postBlinds(t);
}

/** Of two players, the button posts the small blind. */
function placeBlindsAfterButton(t: Table): void {
  const [button, second, third] = t.seatsIn(t.dealer.seat);
  t.lasting.smallBlind = third === undefined ? button : second;
  t.lasting.bigBlind = third ?? second;
}

/**
 * The dead button: the big blind moves on one player, and the small blind and the button follow it
 * from seat to seat, whether or not those players are still in.
 */
function moveBlindsOn(t: Table): void {
  const [small, big] = blindSeats(t);
  const [next, second, third] = t.seatsIn(t.seatAfter(big));
  t.dealer.seat = third === undefined ? second : small;
  t.lasting.smallBlind = third === undefined ? second : big;
  t.lasting.bigBlind = next;
}

function postBlinds(t: Table): void {
  const blind = (t.vars.blind = blindOf(t, t.round));
  const [small, big] = blindSeats(t);
  if (t.round > 1 && blind > blindOf(t, t.round - 1))
    t.say('The big blind rises to {n}.', big, blind);
  const half = Math.floor(blind / 2);
  if (t.out[small]) t.say('There is no small blind in this hand.');
  else t.say('{You} post{s} {n} for the small blind.', small, stake(t, small, half));
  t.say('{You} post{s} {n} for the big blind.', big, stake(t, big, blind));
  betting.open(t, t.seatAfter(big), blind);
}

function afterStreet(t: Table): void {
  const inHand = seatsInHand(t);
  if (inHand.length === 1) return endHand(t);
  if (t.board.size === FULL_BOARD) return showDown(t);
  if (isBettingOver(t)) {
    for (const seat of inHand) t.hands[seat].turnUp();
    t.pause();
  }
  t.deck.deal(t.board, t.board.size === 0 ? FLOP : 1);
  t.say(boardDealt);
  betting.open(t, inHand[0], t.vars.blind);
}

/** The last to bet or raise on the river shows first; if nobody did, the first after the button. */
function showDown(t: Table): void {
  const { lastBettor } = t.vars;
  const wasBet = lastBettor !== NO_SEAT && t.rulesVersion > 1;
  for (const seat of t.seatsIn(wasBet ? lastBettor : t.seatAfter(t.dealer.seat))) {
    t.hands[seat].turnUp();
    t.say(() => handShown(t, seat), seat);
  }
  endHand(t);
}

function endHand(t: Table): void {
  awardPots(t, (seat) => pokerValue(cardsFor(t, seat)));
  t.endRound();
  if (t.options.refill) return;
  const broke = t.seatsIn().filter((seat) => t.scores[seat] === 0);
  for (const seat of broke) t.out[seat] = true;
  if (broke.length > 0) t.say(() => whoIsOut(broke), broke[0]);
}

export const rules: Rules<Table> = {
  deal,
  commands: betting.commands,
  startingScore: (options, seat) => (options.refill ? 0 : firstStack(options, seat)),
  endless: (options) => options.refill,
  winners: (t) => (t.seatsIn().length === 1 ? t.seatsIn() : undefined),
};

export function firstStack({ stacks, chips }: Options, seat: Seat): number {
  return stacks[seat] ?? chips;
}

/** The big blind of a hand. It doubles only until it is all the chips at the table. */
function blindOf({ options, hands }: Seen, round: number): number {
  const { blind, rise, refill } = options;
  const stacks = hands.map((_, seat) => firstStack(options, seat));
  const risen = blind * 2 ** (rise > 0 ? Math.floor((round - 1) / rise) : 0);
  // Two players who were put all in by every deal would watch an endless game with no moves.
  if (refill && stacks.length === 2) return Math.min(risen, ...stacks);
  const allChips = stacks.reduce((sum, chips) => sum + chips);
  return Math.min(risen, Math.max(blind, allChips));
}

/** The seats of the small blind and the big one. A small blind who is out posts nothing. */
export function blindSeats({ lasting }: Seen): [small: Seat, big: Seat] {
  return [lasting.smallBlind, lasting.bigBlind];
}

function boardDealt({ board }: Seen): string {
  if (board.size === FLOP) return `The flop is ${cardsText(board)}.`;
  return `The ${board.size === FULL_BOARD ? 'river' : 'turn'} is ${cardText(board.top)}.`;
}

/** Only for a hand that has been turned up. */
function handShown(t: Seen, seat: Seat): string {
  const { name, cards } = pokerHand(cardsFor(t, seat));
  return `{You} show{s} ${name}: ${cardsText(cards)}.`;
}

/** A lone seat must be the one that `say` is given. */
function whoIsOut(seats: readonly Seat[]): string {
  if (seats.length === 1) return '{You} {are|is} out.';
  return `${listOf(seats.map((seat, i) => `{${i === 0 ? 'Seat' : 'seat'}:${seat}}`))} are out.`;
}
