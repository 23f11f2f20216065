import { cardText } from '../cards/card';
import type { Card, Seat } from '../cards/card';
import type { Pile } from '../cards/pile';
import type { Random } from '../cards/random';
import { placesOf, slotHolds } from '../engine/knowledge/memory';
import type { Knowledge } from '../engine/knowledge/memory';
import { sees } from '../engine/table/seen';
import type { Table } from '../engine/table/table';

interface Slot {
  readonly pile: number;
  readonly index: number;
  readonly card: Card;
}

/** Two cards that are to change places. */
export type Swap = readonly [Slot, Slot];

const TRIES = 8;

export function unseenSwap(seat: Seat, [a, b]: Swap): string {
  return `With ${cardText(a.card)} and ${cardText(b.card)} swapped, which seat ${seat} cannot see`;
}

export function applySwap(t: Table, [a, b]: Swap): void {
  replace(t.piles[a.pile], a.index, b.card);
  replace(t.piles[b.pile], b.index, a.card);
}

function replace(pile: Pile, index: number, card: Card): void {
  const cards = [...pile].with(index, card);
  pile.clear();
  for (const each of cards) pile.put(each);
}

/** Two cards of the deck. The first is near the top half the time, since that is what is dealt. */
export function swapInDeck({ deck }: Table, random: Random): Swap | undefined {
  if (deck.size < 2) return undefined;
  const depth = random.below(random.below(2) === 0 ? deck.size : Math.min(deck.size, 8));
  const [a, b] = [deck.size - 1 - depth, random.below(deck.size)];
  return [slotOf(deck, a), slotOf(deck, b)];
}

/** Two cards that could be the other way round, for all that the seat has seen. */
export function swapUnseen(
  t: Table,
  { seat, unseen, piles }: Knowledge & { seat: Seat },
  random: Random,
): Swap | undefined {
  const hidden = t.piles.filter((pile) => pile.size > 0 && !sees(seat, pile.seenBy));
  const places = placesOf(t.piles);
  const mayMove = (from: Slot, to: Slot): boolean =>
    unseen.every(
      (each) =>
        each.card !== from.card ||
        !(each.places & places[from.pile]) ||
        each.places & places[to.pile],
    );
  for (let tries = 0; tries < TRIES && hidden.length > 0; tries++) {
    const [a, b] = [anySlot(hidden, random), anySlot(hidden, random)];
    // A hand's order means nothing, and only in the deck are rules likely to read it.
    if (a.card === b.card || (a.pile === b.pile && a.pile !== t.deck.setup.id)) continue;
    if (mayMove(a, b) && mayMove(b, a) && fitsSlots(piles, [a, b])) return [a, b];
  }
  return undefined;
}

/** Whether each card may be whatever the other is known to be, as with a remembered order. */
function fitsSlots(piles: Knowledge['piles'], swap: Swap): boolean {
  return swap.every(({ pile, index, card }, side) => {
    const { slots = [], isOrdered = false } = piles[pile] ?? {};
    const mayBe = (isOrdered ? [slots[index]] : slots).filter((slot) => slotHolds(slot, card));
    return mayBe.every((slot) => slotHolds(slot, swap[1 - side].card));
  });
}

/** The top card is favoured, since rules look there most. */
function anySlot(piles: readonly Pile[], random: Random): Slot {
  const pile = piles[random.below(piles.length)];
  return slotOf(pile, random.below(4) === 0 ? pile.size - 1 : random.below(pile.size));
}

function slotOf(pile: Pile, index: number): Slot {
  return { pile: pile.setup.id, index, card: pile.at(index) };
}
