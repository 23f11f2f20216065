import {
  BETTING_VARS,
  NO_SEAT,
  amountOf,
  awardPots,
  cardText,
  cardsText,
  defineTable,
  flag,
  int,
  intPerSeat,
  listOf,
  noLimitBetting,
  perSeat,
  pokerHand,
  pokerValue,
  seatVar,
  seatsInHand,
  stake,
  stakeAnte,
} from '../../authoring';
import type { Card, Command, Rules, Seat } from '../../authoring';
import { cutShort, isUndecided, lacksBoardOf, shows, valueUnshown } from './phh/ending';

export const MOST_SEATS = 9;
const MOST_CHIPS = 10_000_000;

export const table = defineTable({
  seats: [2, MOST_SEATS, 6],
  phases: ['play', 'rebuy'],
  piles: { board: 'faceUp' },
  // `blinds` has what each seat was due to post, and `blind` is the least bet.
  vars: { ...BETTING_VARS, blind: 0, blinds: perSeat(0), isCutShort: false },
  lasting: {
    // The small blind's seat may be empty.
    smallBlind: seatVar(0),
    bigBlind: seatVar(0),
    rebuys: perSeat(0),
    // Whether the hands come from a file, this one's number there, and whose cards it lacks.
    isRecord: false,
    numberInFile: 0,
    isUnknown: perSeat(false),
  },
  options: {
    chips: int(200, [1, MOST_CHIPS], 'The chips that each player starts with.'),
    stacks: intPerSeat([1, MOST_CHIPS], 'The chips for each seat, yours first, instead of chips.'),
    blind: int(2, [1, MOST_CHIPS], 'The big blind. The small blind is half of it.'),
    ante: int(0, [0, MOST_CHIPS], 'What everyone puts in the pot before the blinds.'),
    rise: int(10, [0, 1000], 'The blind doubles after this many hands; 0 for never.'),
    refill: flag(false, 'Every hand starts from the first stacks, and the game has no end.'),
    rebuy: flag(false, 'A player with no chips may buy the first stack again; scores are net.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;
export type Options = Table['options'];

export const FLOP = 3;
export const FULL_BOARD = 5;

/** What a seat makes its hand from. The board is first, so that it plays where either would do. */
export function cardsFor(t: Seen, seat: Seat): Card[] {
  return [...t.board, ...t.hands[seat]];
}

/** Whether at most one player in the hand has chips, and so nobody to bet against. */
export function isBettingOver(t: Seen): boolean {
  return seatsInHand(t).filter((seat) => t.vars.stacks[seat] > 0).length < 2;
}

/** Whether the pots have been given out. There may be rebuys still to come. */
export function isHandOver(t: Seen): boolean {
  return t.roundOver || t.phase === 'rebuy';
}

/** Whether a score is what a seat has won or lost, and not the chips that it has. */
export function isNet({ refill, rebuy }: Options): boolean {
  return refill || rebuy;
}

/** What a seat has between hands. */
export function chipsOf({ options, scores, lasting }: Seen, seat: Seat): number {
  const first = firstStack(options, seat);
  if (options.refill) return first;
  return scores[seat] + (options.rebuy ? first * (1 + lasting.rebuys[seat]) : 0);
}

export const betting = noLimitBetting<Table>({ phase: 'play', afterStreet });

function deal(t: Table): void {
  for (const seat of t.seatsIn()) t.vars.stacks[seat] = chipsOf(t, seat);
  if (t.round === 1 || t.rulesVersion < 2) placeBlindsAfterButton(t);
  else moveBlindsOn(t);
  t.dealEach(2);
  if (t.options.ante > 0) postAntes(t, anteOf(t));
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
  const { smallBlind: small, bigBlind: big } = t.lasting;
  const [next, second, third] = t.seatsIn(t.seatAfter(big));
  t.dealer.seat = third === undefined ? second : small;
  t.lasting.smallBlind = third === undefined ? second : big;
  t.lasting.bigBlind = next;
}

function postAntes(t: Table, ante: number): void {
  t.say('Everyone antes {n}.', t.turn, ante);
  for (const seat of t.seatsIn(t.turn)) {
    const paid = stakeAnte(t, seat, ante);
    if (t.vars.stacks[seat] === 0) t.say('{You} {are|is} all in, with an ante of {n}.', seat, paid);
  }
}

function postBlinds(t: Table): void {
  const blind = (t.vars.blind = blindOf(t, t.round));
  const { smallBlind: small, bigBlind: big } = t.lasting;
  if (t.round > 1 && blind > blindOf(t, t.round - 1))
    t.say('The big blind rises to {n}.', big, blind);
  if (t.out[small]) t.say('There is no small blind in this hand.');
  else post(t, small, Math.floor(blind / 2), '{You} post{s} {n} for the small blind.');
  post(t, big, blind, '{You} post{s} {n} for the big blind.');
  betting.open(t, t.seatAfter(big), blind);
}

/** A blind is the bet to match, however little of it can be paid. */
export function post(t: Table, seat: Seat, blind: number, line: string): void {
  t.vars.blinds[seat] = blind;
  t.vars.toMatch = Math.max(t.vars.toMatch, blind);
  if (t.vars.stacks[seat] > 0) t.say(line, seat, amountOf(t, stake(t, seat, blind)));
}

function afterStreet(t: Table): void {
  const inHand = seatsInHand(t);
  if (inHand.length === 1) return endHand(t);
  if (t.board.size === FULL_BOARD) return showDown(t);
  if (isBettingOver(t)) {
    for (const seat of inHand) if (shows(t, seat)) t.hands[seat].turnUp();
    t.pause();
  }
  const count = t.board.size === 0 ? FLOP : 1;
  if (lacksBoardOf(t, t.board.size + count)) return cutShort(t);
  t.deck.deal(t.board, count);
  t.say(boardDealt);
  betting.open(t, inHand[0], t.vars.blind);
}

/** The last to bet or raise on the river shows first; if nobody did, the first after the button. */
function showDown(t: Table): void {
  const { lastBettor } = t.vars;
  const wasBet = lastBettor !== NO_SEAT && t.rulesVersion > 1;
  for (const seat of t.seatsIn(wasBet ? lastBettor : t.seatAfter(t.dealer.seat))) {
    if (shows(t, seat)) t.hands[seat].turnUp();
    t.say(() => (shows(t, seat) ? handShown(t, seat) : '{You} {do|does} not show.'), seat);
  }
  if (isUndecided(t)) cutShort(t);
  else endHand(t);
}

function endHand(t: Table): void {
  awardPots(t, (seat) => (shows(t, seat) ? pokerValue(cardsFor(t, seat)) : valueUnshown(t, seat)));
  if (t.lasting.isRecord) return t.endRound();
  if (t.options.rebuy) return offerRebuy(t);
  t.endRound();
  const broke = brokeSeats(t);
  for (const seat of broke) t.out[seat] = true;
  if (broke.length > 0) t.say(() => whoIsOut(broke), broke[0]);
}

function brokeSeats(t: Table): Seat[] {
  return t.seatsIn().filter((seat) => chipsOf(t, seat) === 0);
}

function offerRebuy(t: Table): void {
  const [broke] = brokeSeats(t);
  if (broke === undefined) return t.endRound();
  t.phase = 'rebuy';
  t.turn = broke;
}

const rebuy: Command<Table> = {
  key: 'y',
  phase: 'rebuy',
  help: 'with no chips left: yes, buy my first stack again',
  run(t) {
    t.lasting.rebuys[t.turn]++;
    t.say('{You} buy{s} {n:chip}.', t.turn, chipsOf(t, t.turn));
    offerRebuy(t);
  },
};

const leave: Command<Table> = {
  key: 'n',
  phase: 'rebuy',
  help: 'with no chips left: no, leave the game',
  says: '{You} {are|is} out.',
  run(t) {
    t.out[t.turn] = true;
    offerRebuy(t);
  },
};

export const rules: Rules<Table> = {
  deal,
  commands: { ...betting.commands, rebuy, leave },
  startingScore: (options, seat) => (isNet(options) ? 0 : firstStack(options, seat)),
  endless: (options) => options.refill,
  winners: (t) => (t.seatsIn().length === 1 ? t.seatsIn() : undefined),
};

export function firstStack({ stacks, chips }: Options, seat: Seat): number {
  return stacks[seat] ?? chips;
}

function firstStacks({ options, hands }: Seen): number[] {
  return hands.map((_, seat) => firstStack(options, seat));
}

/** With `refill` it leaves two players a chip, or else the endless game would have no moves. */
function anteOf(t: Seen): number {
  const { ante, refill } = t.options;
  return refill && ante > 0 ? Math.min(ante, firstStacks(t).sort((a, b) => b - a)[1] - 1) : ante;
}

/** The big blind of a hand. It doubles only until it is all the chips at the table. */
function blindOf(t: Seen, round: number): number {
  const { blind, rise, refill } = t.options;
  const stacks = firstStacks(t);
  const risen = blind * 2 ** (rise > 0 ? Math.floor((round - 1) / rise) : 0);
  // Two players who were put all in by every deal would watch an endless game with no moves.
  if (refill && stacks.length === 2) return Math.min(risen, Math.min(...stacks) - anteOf(t));
  const allChips = stacks.reduce((sum, chips) => sum + chips);
  return Math.min(risen, Math.max(blind, allChips));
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
