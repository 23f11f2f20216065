import { cardText, listOf, pokerHand } from '../../authoring';
import type { Seat } from '../../authoring';
import { FLOP, FULL_BOARD, cardsFor } from './table';
import type { Seen } from './table';

export function boardDealt({ board }: Seen): string {
  if (board.size === FLOP) return `The flop is ${[...board].map(cardText).join(' ')}.`;
  return `The ${board.size === FULL_BOARD ? 'river' : 'turn'} is ${cardText(board.top)}.`;
}

/** Only for a hand that has been turned up. */
export function handShown(t: Seen, seat: Seat): string {
  const { name, cards } = pokerHand(cardsFor(t, seat));
  return `{You} show{s} ${name}: ${cards.map(cardText).join(' ')}.`;
}

/** A lone seat must be the one that `say` is given. */
export function whoIsOut(seats: readonly Seat[]): string {
  if (seats.length === 1) return '{You} {are|is} out.';
  return `${listOf(seats.map((seat, i) => `{${i === 0 ? 'Seat' : 'seat'}:${seat}}`))} are out.`;
}
