import { NO_CARD, RANKS, SUITS, cardOf } from '../../../authoring';
import type { Card } from '../../../authoring';
import { drawingOf } from '../rules';
import type { Table } from '../rules';
import type { Layout } from './position';

/** Every card, as it lies on this table. */
export function layoutOf(t: Table): Layout {
  return {
    ...drawingOf(t),
    faceDown: t.under.map((pile) => [...pile]),
    faceUp: t.columns.map((pile) => [...pile]),
    homes: t.home.map(({ size }) => size),
    waste: [...t.waste],
    deck: [...t.deck].reverse(),
  };
}

/** Only what has been seen. After one pass, an imagined table has the deck in its true order. */
export function knownLayoutOf(imagined: Table): Layout {
  const layout = layoutOf(imagined);
  const blank = (cards: readonly Card[]): Card[] => cards.map(() => NO_CARD);
  const deck = imagined.vars.pass === 1 ? blank(layout.deck) : layout.deck;
  return { ...layout, faceDown: layout.faceDown.map(blank), deck };
}

export function isDeckKnown({ deck }: Layout): boolean {
  return !deck.includes(NO_CARD);
}

export function unseenIn({ faceUp, homes, waste, deck }: Layout): Card[] {
  const seen = [...faceUp.flat(), ...waste, ...deck];
  const inPlay = SUITS.flatMap((suit) =>
    RANKS.slice(homes[suit]).map((rank) => cardOf(rank, suit)),
  );
  return inPlay.filter((card) => !seen.includes(card));
}
