import { awardPots, noLimitBetting, pokerValue, seatsInHand, stake } from '../../authoring';
import type { Rules } from '../../authoring';
import { boardDealt, handShown, whoIsOut } from './narration';
import { blindOf, blindSeats, firstStack } from './scoring';
import { FLOP, FULL_BOARD, cardsFor, isBettingOver } from './table';
import type { Table } from './table';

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
  const wasBet = lastBettor >= 0 && t.rulesVersion > 1;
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
