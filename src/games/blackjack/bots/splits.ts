// Each split hand is taken to be played on its own cards, without regard to those that the other
// hands will draw. Then those cards change no odds, and the hands can be valued one at a time.

import { ACE } from '../../../authoring';
import { bestTotal } from './dealer';
import { plus } from './hand-values';
import type { HandValues, Holding } from './hand-values';

/** Values hands that hold one card of a split pair, and await their second. */
export class SplitHands {
  private readonly first: Holding;
  /** By the shoe's key. */
  private readonly known = new Map<number, number>();

  constructor(
    private readonly values: HandValues,
    private readonly pips: number,
    private readonly mayDouble: boolean,
  ) {
    this.first = { pips, hasAce: pips === ACE };
  }

  /** What so many hands gain together, if there may be `splits` more splits among them. */
  value(hands: number, splits: number): number {
    if (hands === 0) return 0;
    const bySplitting = this.pips === ACE ? 0 : this.gainOfSplits(hands, splits, 0, 0);
    return hands * this.oneHand() + Math.max(0, bySplitting);
  }

  private oneHand(): number {
    const { shoe } = this.values;
    const value =
      this.known.get(shoe.key) ?? shoe.average((card) => this.played(plus(this.first, card)));
    this.known.set(shoe.key, value);
    return value;
  }

  private played(hand: Holding): number {
    const { values } = this;
    if (this.pips === ACE || bestTotal(hand.pips, hand.hasAce) === 21) return values.stand(hand);
    return Math.max(values.hitOrStand(hand), this.mayDouble ? values.double(hand) : -Infinity);
  }

  /** From splitting at every chance, once the second cards have been so many `alike` and `unlike`. */
  private gainOfSplits(hands: number, splits: number, alike: number, unlike: number): number {
    if (hands === 0 || splits === 0) return 0;
    return (
      this.gainOfSplit(alike + 1, unlike) +
      this.gainOfSplits(hands + 1, splits - 1, alike + 1, unlike) +
      this.gainOfSplits(hands - 1, splits, alike, unlike + 1)
    );
  }

  /** The chance of such second cards, times what splitting then gains over playing the pair. */
  private gainOfSplit(alike: number, unlike: number): number {
    // An unlike card is any card, less the cases in which it is alike.
    if (unlike > 0) {
      return this.gainOfSplit(alike, unlike - 1) - this.gainOfSplit(alike + 1, unlike - 1);
    }
    if (alike > 0) return this.values.shoe.weigh(this.pips, () => this.gainOfSplit(alike - 1, 0));
    return 2 * this.oneHand() - this.played(plus(this.first, this.pips));
  }
}
