import { pipsOf } from '../../../authoring';
import type { ReadonlyPile } from '../../../authoring';
import type { Seen } from '../table';

export const ALL_PIPS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
/** By pips, the place of a digit. No hand takes 23 cards of a kind. */
const KEYS = [0, ...ALL_PIPS.map((pips) => 23 ** (pips - 1))];

/** So many cards of each pips. */
class Tally {
  readonly counts = new Int32Array(11);
  size = 0;

  add(pips: number, count: number): void {
    this.counts[pips] += count;
    this.size += count;
  }

  addPile(pile: ReadonlyPile, times: number): void {
    for (let at = 0; at < pile.size; at++) this.add(pipsOf(pile.at(at)), times);
  }
}

/**
 * The cards to come, as the player knows them. The hole card is counted among the unseen, as if the
 * dealer took it after the player had finished, which changes no odds.
 */
export class Shoe {
  readonly unseen = new Tally();
  /** They refill a shoe that runs out. */
  readonly discards = new Tally();
  /** The same for the same cards drawn, in any order. */
  key = 0;

  /** A rough shoe puts back each card that the player draws, which is far quicker to work with. */
  constructor(
    t: Seen,
    private readonly isRough: boolean = false,
  ) {
    for (const pips of ALL_PIPS) this.unseen.add(pips, t.options.decks * (pips === 10 ? 16 : 4));
    for (const pile of [...t.boxes, t.house, t.discard]) this.unseen.addPile(pile, -1);
    this.discards.addPile(t.discard, 1);
  }

  /** The chance that the player's next card has these pips, times what `value` is once it is drawn. */
  weigh(pips: number, value: () => number): number {
    const from = this.unseen.size > 1 ? this.unseen : this.discards;
    if (from.counts[pips] === 0) return 0;
    const [chance, key] = [from.counts[pips] / from.size, this.key];
    if (this.isRough) return chance * value();
    from.add(pips, -1);
    this.key += KEYS[pips];
    const weighed = chance * value();
    from.add(pips, 1);
    this.key = key;
    return weighed;
  }

  /** The mean of `value` over the player's next card. */
  average(value: (pips: number) => number): number {
    let mean = 0;
    for (const pips of ALL_PIPS) mean += this.weigh(pips, () => value(pips));
    return mean;
  }
}
