import { CARD_CODES } from '../../cards/card';
import type { Card } from '../../cards/card';
import type { CardSet } from '../../cards/card-set';

/** What a card seems to tell is shrunk, to nothing if it is within the root of so many standard errors. */
const NOISE = 2;

/** How likely one move was on many guesses: in all, and by the cards that its maker then held. */
export class Evidence {
  /** Once settled: the variance of the move's chance that single cards leave, over its mean squared. */
  unexplained = 0;
  /** By card, how many times likelier the move was with it than without. */
  private readonly odds = new Float64Array(CARD_CODES).fill(1);
  private count = 0;
  private sum = 0;
  private squares = 0;
  private readonly counts = new Float64Array(CARD_CODES);
  private readonly sums = new Float64Array(CARD_CODES);

  /** The odds of several moves together. */
  static ofAll(moves: readonly Evidence[]): Evidence {
    const all = new Evidence();
    for (const { odds } of moves) odds.forEach((each, card) => (all.odds[card] *= each));
    return all;
  }

  add(chance: number, hand: CardSet): void {
    this.count++;
    this.sum += chance;
    this.squares += chance * chance;
    hand.forEach((card) => {
      this.counts[card]++;
      this.sums[card] += chance;
    });
  }

  /** After the last guess. */
  settle(): void {
    const mean = this.sum / this.count;
    const variance = this.squares / this.count - mean ** 2;
    if (!(variance > 1e-12)) return;
    let explained = 0;
    for (let card = 0; card < CARD_CODES; card++) explained += this.settleCard(card, variance);
    this.unexplained = (variance - explained) / mean ** 2;
  }

  /** For a hand, on any scale. */
  oddsOf(hand: CardSet): number {
    let odds = 1;
    hand.forEach((card) => (odds *= this.odds[card]));
    return odds;
  }

  /** Returns the variance that the card explains. */
  private settleCard(card: Card, variance: number): number {
    const { count, sum } = this;
    const [held, lacked] = [this.counts[card], count - this.counts[card]];
    if (held === 0 || lacked === 0) return 0;
    const [withIt, withoutIt] = [this.sums[card] / held, (sum - this.sums[card]) / lacked];
    const [square, noise] = [(withIt - withoutIt) ** 2, variance * (1 / held + 1 / lacked)];
    const belief = Math.max(0, 1 - (NOISE * noise) / square);
    this.odds[card] = (withIt / withoutIt) ** belief;
    return (belief * square * held * lacked) / count ** 2;
  }
}
