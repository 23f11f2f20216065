import type { Card, Seat } from '../../cards/card';
import type { Pile } from '../../cards/pile';
import type { CardOrder } from '../../engine/define/command';
import { measuresOf, pileGroupsOf } from './declarations';
import type { Measure, PileGroup } from './declarations';
import { featureNamed, featuresNamed, graded } from '../inputs';
import type { Feature, Inputs } from '../inputs';
import type { Sight } from './sight';

const SECRET = featuresNamed(['card', 'mates'], 'secret');

/** The seats further round than this share their features. */
const FURTHEST = 3;
/** A larger pile that nobody holds is a stock, which has whatever the others do not. */
const SMALL_PILE = 4;

/** Writes what the seat cannot see. Only the critic reads it: in training from the true deal, and in play from a guess. */
export class SecretFeatures {
  private readonly measures: readonly Measure[];
  private readonly piles: readonly PileGroup<Feature>[];

  constructor(
    private readonly sight: Sight,
    private readonly inputs: Inputs,
  ) {
    this.measures = measuresOf(sight.runner.game, 'secret');
    this.piles = pileGroupsOf(sight.table, (name) => featureNamed(`secret ${name}`));
  }

  /** The sight must have looked. */
  write(): void {
    const { sight } = this;
    for (let place = 1; place < sight.table.seats; place++) {
      const seat = sight.seatAt(place);
      if (!sight.table.out[seat] && !sight.table.sitsOut[seat]) this.writeSeat(seat, place);
    }
    for (const { piles, owner, features } of this.piles) {
      for (const pile of piles)
        if (pile.size <= SMALL_PILE && !sight.canSee(pile))
          this.writeHeights(pile, features, Math.min(1, sight.placeOf(owner)));
    }
  }

  private writeSeat(seat: Seat, place: number): void {
    const { inputs, sight } = this;
    const { order, plain } = sight;
    const [hand, where] = [sight.table.hands[seat], Math.min(place, FURTHEST)];
    let mates = 0;
    hand.toSet().forEach((card) => {
      for (let left = sight.copiesIn(hand, card); left > 0; left--)
        inputs.add(SECRET.card, order.heightOf(card), suitKindOf(card, order), where);
      mates += Number(sight.hand.hasAny(plain.equals[card]));
    });
    if (order === plain) inputs.add(SECRET.mates, graded(mates), where);
    if (place > FURTHEST) return;
    for (const { feature, of } of this.measures)
      inputs.addNumber(feature + (where << 8), of(sight.runner.seenBy(seat)));
  }

  private writeHeights(pile: Pile, feature: Feature, whose: number): void {
    for (let i = 0; i < pile.size; i++)
      this.inputs.add(feature, this.sight.order.heightOf(pile.at(i)), whose);
  }
}

/** Where there are trumps, the other suits are alike. */
function suitKindOf(card: Card, order: CardOrder): number {
  if (order.trumps < 0) return order.suitOf(card);
  return order.isTrump(card) ? -1 : 0;
}
