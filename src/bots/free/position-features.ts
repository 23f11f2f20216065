import { countBits } from '../../cards/bits';
import { JOKER, SUITS, rankOf, suitOf } from '../../cards/card';
import { CardSet } from '../../cards/card-set';
import type { Pile } from '../../cards/pile';
import type { Table } from '../../engine/table/table';
import { HAND_MEASURES, MAX_FEATURES, measureHand, neighboursOf, squashed } from './features';
import type { Parts } from './features';

/**
 * What habits can tell of a position, from what the mover sees. The first feature is always 1. Each
 * of the others is taken from its mean in practice, or else all would learn what the first does.
 */
export class PositionFeatures {
  readonly values = new Float64Array(MAX_FEATURES);
  size = 0;
  /** How many of them, from the first, describe the hand. */
  ofHand = 0;
  private readonly byPhase = new Map<string, { means: Float64Array; count: number }>();

  constructor(private readonly parts: Parts) {}

  measure(t: Table): void {
    const { values } = this;
    const usual = this.byPhase.get(t.phase);
    measureHand(t.hand, values, 1);
    values[0] = 1;
    this.size = 1 + HAND_MEASURES;
    for (const suit of SUITS) this.add(countBits(t.hand.ranksIn(suit)) / 2);
    for (const id of this.parts.faceUp) this.addMatches(t.hand, t.piles[id]);
    this.ofHand = this.size;
    this.addCounts(t);
    for (let i = 1; usual !== undefined && i < this.size; i++) values[i] -= usual.means[i];
  }

  /** Lets the position last measured count towards its phase's means. */
  getUsedTo(phase: string): void {
    const usual = this.byPhase.get(phase) ?? { means: new Float64Array(MAX_FEATURES), count: 0 };
    if (usual.count++ === 0) this.byPhase.set(phase, usual);
    for (let i = 1; i < this.size; i++) usual.means[i] += this.values[i] / usual.count;
  }

  /** How the hand goes with cards on the table. */
  private addMatches(hand: Pile, pile: Pile): void {
    const top = pile.size > 0 ? pile.top : JOKER;
    this.add(countBits(ranksIn(hand) & ranksIn(pile)) / 2);
    this.add(hand.count(CardSet.rank(rankOf(top))));
    this.add(hand.count(CardSet.suit(suitOf(top))) / 2);
    this.add(neighboursOf(top, hand));
  }

  /** Any variable may be an amount, a rank or a suit. */
  private addCounts({ piles, vars, hand, turn }: Table): void {
    const { shared, numbers, numbersBySeat } = this.parts;
    for (let i = 0; i < shared.length && i < 6; i++) this.add(squashed(piles[shared[i]].size) * 2);
    for (const name of numbers) {
      const value = vars[name] as number;
      this.add(squashed(value));
      this.add(hand.count(CardSet.rank(value)));
      this.add(hand.count(CardSet.suit(value)) / 2);
    }
    for (const name of numbersBySeat) {
      const values = vars[name] as number[];
      this.add(squashed(values[turn]));
      this.add(squashed(Math.max(...values) - values[turn]));
    }
  }

  private add(value: number): void {
    this.values[this.size++] = value;
  }
}

function ranksIn(pile: Pile): number {
  return pile.ranksIn(0) | pile.ranksIn(1) | pile.ranksIn(2) | pile.ranksIn(3);
}
