import { ACE, KING, SUITS, cardOf, isRed, rankOf, suitOf } from '../../cards/card';
import type { Card } from '../../cards/card';
import type { Pile, ReadonlyPile } from '../../cards/pile';
import type { Table } from '../../engine/table/table';
import { UP_IN_SUIT } from './building';
import { cardsIn } from './piles';

/** A table with a `home` pile for each suit of one pack. */
type WithHome = Pick<Table, 'turn' | 'pause'> & {
  readonly home: readonly Pile[];
  say(line: string, seat?: number, value?: number): void;
};

/** The usual foundations: ace to king, a pile for each suit. */
export const HOME = { name: 'h', bySuit: true, starts: ACE, builds: UP_IN_SUIT } as const;

function isDue({ home }: WithHome, card: Card): boolean {
  return rankOf(card) === home[suitOf(card)].size + 1;
}

/**
 * Only the other colour's next cards down can lie on a card. If those can come back from home, it
 * may also be needed for what would lie on them.
 */
function isNeeded({ home }: WithHome, card: Card, comeBack: boolean): boolean {
  const needs = (suit: number): number => {
    if (isRed(cardOf(ACE, suit)) !== isRed(card)) return rankOf(card) - 1;
    return comeBack ? rankOf(card) - 2 : 0;
  };
  return rankOf(card) > 2 && SUITS.some((suit) => home[suit].size < needs(suit));
}

/**
 * Sends home one top card that nothing could still need, where columns are built down in alternate
 * colours. Returns whether there was one.
 */
export function playSafeCard(
  t: WithHome,
  piles: readonly Pile[],
  { comeBack = false }: { readonly comeBack?: boolean } = {},
): boolean {
  const from = piles.find(({ top }) => isDue(t, top) && !isNeeded(t, top, comeBack));
  if (from === undefined) return false;
  t.pause();
  t.say('{Card} goes home.', t.turn, from.deal(t.home[suitOf(from.top)]));
  return true;
}

/** Whether sending top cards home, and nothing else, would empty these piles. */
export function canAllGoHome(
  home: readonly ReadonlyPile[],
  piles: readonly ReadonlyPile[],
): boolean {
  const ranks = home.map(({ size }) => size);
  const sizes = piles.map(({ size }) => size);
  const topOf = (i: number): Card => piles[i].at(sizes[i] - 1);
  const isNext = (_: number, i: number): boolean =>
    rankOf(topOf(i)) === ranks[suitOf(topOf(i))] + 1;
  for (let i; (i = sizes.findIndex(isNext)) >= 0; sizes[i]--) ranks[suitOf(topOf(i))]++;
  return sizes.every((size) => size === 0);
}

/** Finishes a game that is sure to be won. A card is taken from within a pile only if no top fits. */
export function sendAllHome(t: WithHome, piles: readonly Pile[]): boolean {
  if (cardsIn(piles) === 0) return false;
  t.say('The rest go home.');
  while (cardsIn(piles) > 0) {
    const unfinished = SUITS.filter((suit) => t.home[suit].size < KING);
    const due = unfinished.map((suit) => cardOf(t.home[suit].size + 1, suit));
    due.sort((a, b) => rankOf(a) - rankOf(b));
    const card = due.find((each) => piles.some(({ top }) => top === each)) ?? due[0];
    t.pause();
    (piles.find((pile) => pile.has(card)) as Pile).move(card, t.home[suitOf(card)]);
  }
  return true;
}
