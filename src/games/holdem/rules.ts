import { awardPots, noLimitBetting, pokerValue, seatsInHand, stake } from '../../authoring';
import type { Rules, Seat } from '../../authoring';
import { boardDealt, handShown, whoIsOut } from './narration';
import { blindOf, blindSeats, firstStack } from './scoring';
import { FLOP, FULL_BOARD, cardsFor, isBettingOver } from './table';
import type { Table } from './table';

const betting = noLimitBetting<Table>({ afterStreet });

function deal(t: Table): void {
  for (const seat of t.seatsIn()) {
    t.vars.stacks[seat] = t.options.refill ? firstStack(t.options, seat) : t.scores[seat];
  }
  t.dealEach(2);
  postBlinds(t);
}

function postBlinds(t: Table): void {
  const blind = (t.vars.blind = blindOf(t, t.round));
  const [small, big] = blindSeats(t);
  if (t.round > 1 && blind > blindOf(t, t.round - 1))
    t.say('The big blind rises to {n}.', big, blind);
  t.say('{You} post{s} {n} for the small blind.', small, stake(t, small, Math.floor(blind / 2)));
  t.say('{You} post{s} {n} for the big blind.', big, stake(t, big, blind));
  betting.open(t, t.seatAfter(big), blind);
}

function afterStreet(t: Table): void {
  const inHand = seatsInHand(t);
  if (inHand.length === 1) return endHand(t);
  if (t.board.size === FULL_BOARD) return showDown(t, inHand);
  if (isBettingOver(t)) {
    for (const seat of inHand) t.hands[seat].turnUp();
    t.pause();
  }
  t.deck.deal(t.board, t.board.size === 0 ? FLOP : 1);
  t.say(boardDealt);
  betting.open(t, inHand[0], t.vars.blind);
}

function showDown(t: Table, inHand: readonly Seat[]): void {
  for (const seat of inHand) {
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
