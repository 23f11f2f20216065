import type { Scene } from '../../../engine/view/scene';
import type { SceneSpot } from '../../../engine/view/spots';
import { NOTHING, column, row, space } from '../drawing/block';
import type { Block } from '../drawing/block';
import { SIZES } from './card-art';
import { emptyPlace, fan } from './fan';
import type { Fit } from './fan';
import { layElsewhere } from './marks';
import type { MarkedScene } from './spot';
import { caption, phrasesOf } from './wording';

/** By the number of seats: who sits to the south, west, north and east. */
export const COMPASS: Record<number, readonly (number | undefined)[]> = {
  2: [0, undefined, 1, undefined],
  3: [0, 1, undefined, 2],
  4: [0, 1, 2, 3],
};

/** The spot whose cards can each be laid towards the seat that played it, if there is one. */
export function trickIn({ middle, seats }: Scene): SceneSpot | undefined {
  const isTrick = ({ playedBy, style, groups }: SceneSpot): boolean =>
    style === 'fan' && playedBy !== undefined && new Set(playedBy).size === groups.flat().length;
  return seats.length in COMPASS ? middle.find(isTrick) : undefined;
}

export function trickBlock(trick: SceneSpot, fit: Fit, { scene, marks }: MarkedScene): Block {
  const { seats } = scene;
  const cards = trick.groups.flat();
  const [south, west, north, east] = COMPASS[seats.length].map((seat) => {
    if (seat === undefined) return NOTHING;
    const card = cards[trick.playedBy?.indexOf(seat) ?? -1];
    if (card !== undefined) return fan([[layElsewhere(card, scene, marks)]], fit);
    const place = emptyPlace(fit.size);
    return seats[seat].isPlaying ? place : space(place.width, place.height);
  });
  const above = north === NOTHING ? space(0, SIZES[fit.size].height >> 1) : north;
  const cross = row([west, column([above, south]), east], 1);
  return column([cross, caption(phrasesOf(trick.note, 'strong', fit.width), fit.width)]);
}
