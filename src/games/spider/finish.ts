import { DOWN_IN_SUIT, KING, NO_CARD } from '../../authoring';
import type { Card, ReadonlyPile } from '../../authoring';

/** A whole run that goes on the next card up of its own suit. */
interface Join {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

/** The first move of a finish that only joins runs, if such a finish clears these columns. */
export function finishingJoin(piles: readonly ReadonlyPile[]): Join | undefined {
  const columns = piles.map((pile) => [...pile]);
  const first = nextJoin(columns);
  for (let join = first; join !== undefined; join = nextJoin(columns)) {
    const column = columns[join.to];
    column.push(...columns[join.from].splice(-join.count));
    for (const each of columns) while (lastRun(each) === KING) each.splice(-KING);
  }
  return columns.every((column) => column.length === 0) ? first : undefined;
}

function lastRun(cards: readonly Card[]): number {
  const isHead = (card: Card, i: number): boolean =>
    i === 0 || !DOWN_IN_SUIT.fits(card, cards[i - 1]);
  return cards.length - Math.max(0, cards.findLastIndex(isHead));
}

function nextJoin(columns: readonly Card[][]): Join | undefined {
  for (const [from, cards] of columns.entries()) {
    const count = lastRun(cards);
    const takesIt = (other: Card[]): boolean =>
      other !== cards && DOWN_IN_SUIT.fits(cards[cards.length - count], other.at(-1) ?? NO_CARD);
    const to = count > 0 ? columns.findIndex(takesIt) : -1;
    if (to >= 0) return { from, to, count };
  }
  return undefined;
}
