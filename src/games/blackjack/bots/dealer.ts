import { ACE } from '../../../authoring';
import type { Options } from '../table';
import { ALL_PIPS } from './shoe';
import type { Shoe } from './shoe';

const LEAST_TOTAL = 17;
/** Places in the list of chances: the five totals, blackjack, and then each unfinished hand. */
const BLACKJACK = 5;
const FIRST_HAND = 6;

/** A hand on which the dealer must draw. */
interface Unfinished {
  /** The cards beside the upcard, from low to high. */
  readonly drawn: readonly number[];
  /** By the next card's pips less one, the place that it leads to. It ends where cards would bust. */
  readonly next: number[];
}

export function bestTotal(pips: number, hasAce: boolean): number {
  return hasAce && pips <= 11 ? pips + 10 : pips;
}

/** For speed: of each hand its size and how many cards it can take, and for each of
 * those the place that it leads to and how many like it are drawn already. */
function pack(hands: readonly Unfinished[]): Int16Array {
  const steps = ({ drawn, next }: Unfinished): number[] =>
    next.flatMap((place, i) => [place, drawn.filter((pips) => pips === i + 1).length]);
  return Int16Array.from(
    hands.flatMap((hand) => [hand.drawn.length, hand.next.length, ...steps(hand)]),
  );
}

/** Every way that the dealer can play from one upcard, with orders of the same cards merged. */
export class Dealer {
  private readonly hands: Unfinished[] = [{ drawn: [], next: [] }];
  private readonly packed: Int16Array;
  private readonly chances: Float64Array;

  constructor(
    private readonly upcard: number,
    private readonly hitsSoft17: boolean,
  ) {
    const places = new Map<string, number>();
    // The list grows as it is read, so each hand comes after all that lead to it.
    for (const { drawn, next } of this.hands) {
      const room = 21 - upcard - drawn.reduce((sum, pips) => sum + pips, 0);
      for (const pips of ALL_PIPS.slice(0, room)) next.push(this.placeOf([...drawn, pips], places));
    }
    this.packed = pack(this.hands);
    this.chances = new Float64Array(FIRST_HAND + this.hands.length);
  }

  chanceOfBlackjack({ unseen }: Shoe): number {
    const needed = this.upcard === ACE ? 10 : ACE;
    return this.upcard + needed === 11 ? unseen.counts[needed] / unseen.size : 0;
  }

  /** What standing gains on 16 or less, 17, and so on to 21. A blackjack counts as nothing. */
  gainsOfStanding(shoe: Shoe): number[] {
    const chances = this.play(shoe);
    let gain = 1 - chances[BLACKJACK];
    const gains = [0, 0, 0, 0, 0, 0];
    for (let place = BLACKJACK - 1; place >= 0; place--) {
      gains[place + 1] = gain - chances[place];
      gain -= 2 * chances[place];
    }
    gains[0] = gain;
    return gains;
  }

  private play({ unseen, discards }: Shoe): Float64Array {
    const { packed, chances } = this;
    let { counts, size } = unseen;
    chances.fill(0)[FIRST_HAND] = 1;
    for (let place = FIRST_HAND, at = 0; at < packed.length; place++) {
      const drawn = packed[at++];
      const highest = packed[at++];
      // The hands come in order of size, so the shoe has run out for all the rest too.
      if (drawn === size) {
        counts = counts.map((count, pips) => count + discards.counts[pips]);
        size += discards.size;
      }
      const each = chances[place] / (size - drawn);
      for (let pips = 1; pips <= highest; pips++, at += 2) {
        chances[packed[at]] += each * (counts[pips] - packed[at + 1]);
      }
    }
    return chances;
  }

  private placeOf(drawn: number[], places: Map<string, number>): number {
    const pips = drawn.reduce((sum, each) => sum + each, this.upcard);
    const total = bestTotal(pips, this.upcard === ACE || drawn.includes(ACE));
    if (total === 21 && drawn.length === 1) return BLACKJACK;
    const hitsAnyway = this.hitsSoft17 && total === LEAST_TOTAL && pips < total;
    if (total >= LEAST_TOTAL && !hitsAnyway) return total - LEAST_TOTAL;
    const name = drawn.sort((a, b) => a - b).join();
    if (!places.has(name)) places.set(name, FIRST_HAND + this.hands.push({ drawn, next: [] }) - 1);
    return places.get(name) as number;
  }
}

const dealers: Record<Options['soft17'], Dealer[]> = { stand: [], hit: [] };

export function dealerShowing(upcard: number, { soft17 }: Options): Dealer {
  return (dealers[soft17][upcard] ??= new Dealer(upcard, soft17 === 'hit'));
}
