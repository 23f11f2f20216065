import { NO_CARD, cardText } from '../../cards/card';
import type { Card } from '../../cards/card';
import { counted } from '../../engine/language/english';
import type { SceneSpot } from '../../engine/view/scene';

const named = (cards: readonly Card[]): string => cards.map(cardText).join(' ');

/** "3 face down, then 9H 8S". The card that can be built on is heard last. */
export function columnText({ under = [], groups }: SceneSpot): string {
  const isPeeked = under.some((card) => card !== NO_CARD);
  const hidden = isPeeked ? `${named(under)} face down` : `${under.length} face down`;
  const cards = groups.flat();
  const faces = cards.includes(NO_CARD) ? counted(cards.length, 'card') : named(cards);
  return [under.length > 0 && hidden, faces].filter(Boolean).join(', then ') || 'empty';
}

/** "9S, on 4C 2D": the cards that a stack spreads, the top one first. */
export function spreadText({ groups, spread = 1 }: SceneSpot): string {
  const [top, ...beneath] = groups.flat().slice(-spread).reverse();
  return cardText(top) + (beneath.length > 0 ? `, on ${named(beneath)}` : '');
}

/** Stacks that lie side by side under one label are told as one, by their top cards. */
export function merged(spots: readonly SceneSpot[]): SceneSpot[] {
  const isWith = (spot: SceneSpot, other?: SceneSpot): boolean =>
    spot.style === 'stack' &&
    spot.row !== undefined &&
    spot.row === other?.row &&
    spot.label === other.label;
  return spots.flatMap((spot, i) => {
    if (isWith(spot, spots[i - 1])) return [];
    if (!isWith(spot, spots[i + 1])) return [spot];
    const tops = spots
      .filter((other) => isWith(spot, other))
      .flatMap(({ groups }) => groups.flat().slice(-1));
    return [{ ...spot, style: 'fan', groups: [tops] }];
  });
}
