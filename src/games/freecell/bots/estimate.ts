import { KING, LinkedPiles, NO_CARD, rankOf, suitOf } from '../../../authoring';
import type { Card } from '../../../authoring';
import { CARD_NUMBERS, CELLS, COLUMNS, cardsAbove } from './position';
import type { Position } from './position';

/** What counts against a position. */
export interface Weights {
  /** Each card that is not home. */
  readonly card: number;
  /** Each cell in use, and each column. */
  readonly cell: number;
  readonly column: number;
  /** Each rank by which the first card of a column is below a king. */
  readonly lowStart: number;
  /** Each card that does not fit on the one under it. */
  readonly misfit: number;
  /** Each card with a lower one anywhere under it, and the extra if it is a misfit too. */
  readonly blocker: number;
  readonly blockingMisfit: number;
  /** Each card that lies over one that could go home, and over the one after that. */
  readonly overNext: number;
  readonly overSecond: number;
  /** Having no cell free, and having at most one. */
  readonly noCell: number;
  readonly oneCell: number;
  /** Each move made so far. */
  readonly move: number;
}

/** At `card * CARD_NUMBERS + under`: 1 if the card does not fit on the one under it. */
const MISFITS = new Uint8Array(CARD_NUMBERS * CARD_NUMBERS).fill(1);
for (let card = 0; card < CARD_NUMBERS; card++) {
  for (const under of cardsAbove(card)) MISFITS[card * CARD_NUMBERS + under] = 0;
}

const UNWEIGHED = CARD_NUMBERS;

/**
 * Weighs a position, and keeps what each pile comes to as far as each of its cards. What a move
 * would change is then found from the cards at its two ends.
 */
export class Scales {
  // By card, of its pile up to there: the cost, the ranks as bits, and what lying on them costs.
  private readonly costs = new Int32Array(CARD_NUMBERS);
  private readonly ranks = new Int32Array(CARD_NUMBERS);
  private readonly burdens = new Int32Array(CARD_NUMBERS);
  /** What a card costs, by whether it is a misfit and, twice that, whether it blocks. */
  private readonly ofCard: Int32Array;
  /** What lying over a card costs, by how far it is above its suit's home. */
  private readonly ofCovering = new Int32Array(KING + 1);
  /** By how many cells are free. */
  private readonly ofCells = new Int32Array(6);
  /** The cards being weighed, from the top. */
  private readonly cards = new Uint8Array(CARD_NUMBERS);
  /** Of the position weighed last: what each card lay on, and the homes. Most of the next is the same. */
  private readonly unders = new Uint8Array(CARD_NUMBERS);
  private homes = -1;
  private total = 0;
  private freeCells = 0;

  constructor(
    private readonly position: Position,
    private readonly weights: Weights,
  ) {
    const { card, misfit, blocker, blockingMisfit, noCell, oneCell } = weights;
    const blocking = [blocker, blocker + misfit + blockingMisfit];
    this.ofCard = Int32Array.from([0, misfit, ...blocking], (cost) => card + cost);
    this.ofCovering.set([0, weights.overNext, weights.overSecond]);
    this.ofCells.set([noCell + oneCell, oneCell]);
  }

  weigh(): number {
    const { position, costs, weights } = this;
    if (position.homes !== this.homes) this.unders.fill(UNWEIGHED);
    this.homes = position.homes;
    let total = 0;
    for (let column = 0; column < COLUMNS; column++) total += this.weighColumn(column);
    for (let cell = CELLS; cell < position.end; cell++) {
      const card = position.piles.top(cell);
      if (card === NO_CARD) continue;
      total += costs[card] = weights.card + weights.cell;
      this.unders[card] = UNWEIGHED;
    }
    this.total = total;
    this.freeCells = position.freeCells;
    return total + this.ofCells[this.freeCells];
  }

  /** It does not look at which cards would be next for home, if this one sends any there. */
  weighAfter(move: number): number {
    const { position, costs, weights } = this;
    const card = LinkedPiles.card(move);
    const from = LinkedPiles.from(move);
    const to = LinkedPiles.to(move);
    const top = position.piles.top(from);
    const uncovered = position.piles.under(card);
    const left = position.canGoHome(uncovered) ? position.piles.under(uncovered) : uncovered;
    const free = this.freeCells + Number(from >= CELLS) - Number(to >= CELLS);
    const rest = this.total - costs[top] + costs[left] + this.ofCells[free];
    if (to >= COLUMNS) return rest + (to >= CELLS ? weights.card + weights.cell : 0);
    return rest + this.costOfRun(card, top, position.piles.top(to));
  }

  private weighColumn(column: number): number {
    const { position, cards } = this;
    let size = 0;
    for (
      let card = position.piles.top(column);
      card !== NO_CARD;
      card = position.piles.under(card)
    ) {
      cards[size++] = card;
    }
    let under = NO_CARD;
    while (size > 0 && this.unders[cards[size - 1]] === under) under = cards[--size];
    while (size > 0) {
      const card = cards[--size];
      this.unders[card] = under;
      this.costs[card] = this.costs[under] + this.costOfCard(card, under);
      this.ranks[card] = this.ranks[under] | (1 << rankOf(card));
      this.burdens[card] =
        this.burdens[under] + this.ofCovering[rankOf(card) - position.home(suitOf(card))];
      under = card;
    }
    return this.costs[under];
  }

  private costOfCard(card: Card, under: Card): number {
    const { weights } = this;
    if (under === NO_CARD)
      return weights.card + weights.column + (KING - rankOf(card)) * weights.lowStart;
    return (
      this.ofCard[MISFITS[card * CARD_NUMBERS + under] + 2 * this.blocks(card, under)] +
      this.burdens[under]
    );
  }

  /** 1 or 0, by a sum and not a test, since no processor can guess which. */
  private blocks(card: Card, under: Card): number {
    return -(this.ranks[under] & ((1 << rankOf(card)) - 1)) >>> 31;
  }

  /** What the cards from `first` to `last` would add, lying on another. */
  private costOfRun(first: Card, last: Card, onto: Card): number {
    let cost = this.costOfCard(first, onto);
    for (let card = last; card !== first; card = this.position.piles.under(card)) {
      cost += this.ofCard[2 * this.blocks(card, onto)] + this.burdens[onto];
    }
    return cost;
  }
}
