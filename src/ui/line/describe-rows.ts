import uniq from 'lodash/uniq';
import { NO_CARD, cardText } from '../../cards/card';
import type { Card } from '../../cards/card';
import type { SceneSpot } from '../../engine/view/spots';
import { counted } from '../../text/english';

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

/** A spot in a row that has no label goes by where it lies. */
export function labelled(spots: readonly SceneSpot[]): SceneSpot[] {
  return spots.map((spot) => {
    const { label, row, slot = 0, style, groups } = spot;
    if (label || row === undefined) return spot;
    if (style === 'column') return { ...spot, label: `Column ${slot + 1}` };
    return { ...spot, label: `Row ${row + 1}`, style: groups.flat().length > 1 ? style : 'fan' };
  });
}

/** Piles that lie side by side under one label are told as one, by the cards that show. */
export function merged(spots: readonly SceneSpot[]): SceneSpot[] {
  const runs: SceneSpot[][] = [];
  for (const spot of spots) {
    const run = runs.at(-1);
    if (run && areAlike(run[0], spot)) run.push(spot);
    else runs.push([spot]);
  }
  return runs.map((run) => (run.length > 1 ? asOne(run) : run[0]));
}

function areAlike(one: SceneSpot, other: SceneSpot): boolean {
  const isOnlyCards = ({ style, row, picture, playedBy }: SceneSpot): boolean =>
    style !== 'column' && row !== undefined && !picture && !playedBy;
  return [one, other].every(isOnlyCards) && one.row === other.row && one.label === other.label;
}

function asOne(run: readonly SceneSpot[]): SceneSpot {
  const shown = run
    .map(({ style, groups }) => groups.flat().slice(style === 'stack' ? -1 : 0))
    .filter((cards) => cards.length > 0);
  const groups = shown.some((cards) => cards.length > 1) ? shown : [shown.flat()];
  const note = uniq(run.flatMap((spot) => spot.note ?? [])).join(', ');
  return { ...run[0], style: 'fan', groups, note };
}
