import { NO_CARD } from '../../cards/card';
import type { Card } from '../../cards/card';
import { Hand } from '../../cards/hand';
import type { Pile } from '../../cards/pile';
import type { Random } from '../../cards/random';
import { restore } from '../../engine/knowledge/recent-play';
import type { Step } from '../../engine/knowledge/recent-play';
import type { Table } from '../../engine/table/table';

/**
 * Turns a guess at the table after a step into a guess at the table before it. Which
 * card came unseen to a hand is itself a guess, and the order within a pile may not be exact.
 */
export function takeBack(t: Table, { transfers, before }: Step, random: Random): void {
  for (let i = transfers.length - 1; i >= 0; i--) {
    const { card: seen, from, to } = transfers[i];
    const pile = t.piles[to];
    const card = seen === NO_CARD ? lastToArrive(pile, random) : seen;
    if (card !== NO_CARD && pile.has(card)) pile.move(card, t.piles[from]);
  }
  restore(t, before);
}

function lastToArrive(pile: Pile, random: Random): Card {
  return pile instanceof Hand && pile.size > 1 ? pile.at(random.below(pile.size)) : pile.top;
}
