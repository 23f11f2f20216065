import { ACE, KING, RANKS, rankOf } from '../../../authoring';
import type { Card, PlacePlan, Puzzle, Rank } from '../../../authoring';

export function areNeighbours(one: Rank, other: Rank, wrap: boolean): boolean {
  const apart = Math.abs(one - other);
  return apart === 1 || (wrap && apart === KING - ACE);
}

/** Where the cards lie. */
export interface Deal {
  readonly plan: readonly PlacePlan[];
  /** By place, with `NO_CARD` where one has gone. */
  readonly peaks: readonly Card[];
  readonly waste: Card;
  /** In the order of drawing. */
  readonly deck: readonly Card[];
  readonly wrap: boolean;
}

/** Any other move is the place of the card that is played. */
export const DRAW = -1;

// The state: a bit for each place that has its card, how many are drawn, and the waste's top rank.
const [LEFT, DRAWN, TOP] = [0, 1, 2];

/** TriPeaks for the solver. A set of places is a bit for each. */
export class Position implements Puzzle {
  readonly state = new Int32Array(3);
  /** By place, the places that cover it. */
  private readonly covers: readonly number[];
  /** By rank, the places whose cards may be played on it. */
  private readonly fitting = new Int32Array(KING + 1);
  private readonly neighbours: readonly Rank[][];
  private peaks: readonly Card[] = [];
  private deck: readonly Card[] = [];

  constructor(deal: Deal) {
    const { plan, wrap } = deal;
    this.covers = plan.map(({ coveredBy }) => coveredBy.reduce((bits, i) => bits | (1 << i), 0));
    this.neighbours = [0, ...RANKS].map((one) => RANKS.filter((r) => areNeighbours(one, r, wrap)));
    this.layOut(deal);
  }

  /** Starts again, with other cards. */
  layOut({ peaks, waste, deck }: Deal): void {
    [this.peaks, this.deck] = [peaks, deck];
    this.state.set([0, 0, rankOf(waste)]);
    this.fitting.fill(0);
    peaks.forEach((card, place) => {
      if (!card) return;
      this.state[LEFT] |= 1 << place;
      for (const rank of this.neighbours[rankOf(card)]) this.fitting[rank] |= 1 << place;
    });
  }

  get left(): number {
    return this.state[LEFT];
  }

  get top(): Rank {
    return this.state[TOP];
  }

  get canDraw(): boolean {
    return this.state[DRAWN] < this.deck.length;
  }

  isWon(): boolean {
    return this.left === 0;
  }

  /** From the highest place down, and then the deck. */
  moves(): number[] {
    const moves = placesIn(this.fittingOn(this.top) & this.uncoveredIn(this.left));
    if (this.canDraw) moves.push(DRAW);
    return moves;
  }

  play(move: number): void {
    const { state } = this;
    if (move !== DRAW) state[LEFT] ^= 1 << move;
    state[TOP] = move === DRAW ? rankOf(this.deck[state[DRAWN]++]) : this.rankAt(move);
  }

  rankAt(place: number): Rank {
    return rankOf(this.peaks[place]);
  }

  fittingOn(rank: Rank): number {
    return this.fitting[rank];
  }

  uncoveredIn(left: number): number {
    let free = 0;
    for (let i = 0; i < this.covers.length; i++) if ((left & this.covers[i]) === 0) free |= 1 << i;
    return free & left;
  }
}

export function placesIn(set: number): number[] {
  const places: number[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) places.push(31 - Math.clz32(rest & -rest));
  return places;
}
