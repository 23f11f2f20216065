import type { ReadonlyPile } from '../../cards/pile';
import type { Display, Spot } from '../../engine/define/display';
import type { Seen } from '../../engine/table/seen';
import type { Table } from '../../engine/table/table';
import { capitalized, counted } from '../../text/english';
import type { Place, Visible } from './place';

/** The deck and the other stacks in one row, and the columns below them. */
export function displayOf(
  places: readonly Place[],
  goal: number,
  turnsDeck: string | undefined,
): Display<Seen<Table>> {
  const middle = (t: Visible): Spot[][] => {
    const spots = places.filter((place) => place.isInUse(t)).flatMap((each) => spotsOf(t, each));
    const deck: Spot = { label: 'Deck', cards: t.deck, style: 'stack', click: turnsDeck };
    const all = t.deck.size > 0 || turnsDeck !== undefined ? [deck, ...spots] : spots;
    const rows = ['stack', 'column'].map((style) => all.filter((spot) => spot.style === style));
    return rows.filter((row) => row.length > 0);
  };
  return { middle, score: (t) => `${t.scores[0]} of ${counted(goal, 'point')}` };
}

function spotsOf(t: Visible, place: Place): Spot[] {
  const label = capitalized(place.label.replace(/^the /, ''));
  if (!place.isColumn) return place.piles(t).map((cards) => ({ label, cards, style: 'stack' }));
  return [{ label, cards: place.pile(t), under: place.under(t), style: 'column' }];
}

/** `t.columns` as a row of a display's middle, each over its face-down cards if there is `t.under`. */
export function columnSpots(t: {
  readonly columns: readonly ReadonlyPile[];
  readonly under?: readonly ReadonlyPile[];
}): Spot[] {
  return t.columns.map((cards, i) => ({
    label: `Column ${i + 1}`,
    cards,
    under: t.under?.[i],
    style: 'column',
  }));
}
