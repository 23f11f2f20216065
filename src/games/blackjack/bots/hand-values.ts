import { ACE, pipsOf } from '../../../authoring';
import type { Seen } from '../table';
import { bestTotal, dealerShowing } from './dealer';
import type { Dealer } from './dealer';
import type { Shoe } from './shoe';

/** All that matters of a hand. Its aces count 1 in `pips`. */
export interface Holding {
  readonly pips: number;
  readonly hasAce: boolean;
}

export function plus({ pips, hasAce }: Holding, card: number): Holding {
  return { pips: pips + card, hasAce: hasAce || card === ACE };
}

/**
 * What each way of playing a hand gains on a bet of 1, over every card that can come. The deals in
 * which the dealer has blackjack count as nothing, so divide by `stake` once the dealer has peeked.
 */
export class HandValues {
  private readonly dealer: Dealer;
  private readonly standing = new Map<number, number[]>();
  private readonly playing = new Map<number, number>();

  constructor(
    t: Seen,
    readonly shoe: Shoe,
  ) {
    this.dealer = dealerShowing(pipsOf(t.house.top), t.options);
  }

  /** The chance that the dealer has no blackjack, and so the worth of a sure win. */
  get stake(): number {
    return 1 - this.dealer.chanceOfBlackjack(this.shoe);
  }

  stand({ pips, hasAce }: Holding): number {
    if (pips > 21) return -this.stake;
    const { shoe, standing } = this;
    let gains = standing.get(shoe.key);
    if (gains === undefined) standing.set(shoe.key, (gains = this.dealer.gainsOfStanding(shoe)));
    return gains[Math.max(0, bestTotal(pips, hasAce) - 16)];
  }

  hit(hand: Holding): number {
    return this.shoe.average((card) => this.hitOrStand(plus(hand, card)));
  }

  double(hand: Holding): number {
    return 2 * this.shoe.average((card) => this.stand(plus(hand, card)));
  }

  hitOrStand(hand: Holding): number {
    if (bestTotal(hand.pips, hand.hasAce) >= 21) return this.stand(hand);
    const key = this.shoe.key * 64 + hand.pips * 2 + Number(hand.hasAce);
    let value = this.playing.get(key);
    if (value === undefined) {
      value = this.stand(hand);
      if (value < this.mostFromHitting(hand)) value = Math.max(value, this.hit(hand));
      this.playing.set(key, value);
    }
    return value;
  }

  /** As if every card that does not bust the hand won it. */
  private mostFromHitting({ pips }: Holding): number {
    return this.shoe.average((card) => (pips + card > 21 ? -this.stake : this.stake));
  }
}
