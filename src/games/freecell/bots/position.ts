import { KING, LinkedPiles, NO_CARD, SUITS, cardOf, rankOf, suitOf } from '../../../authoring';
import type { Card, Puzzle, Rank, Suit } from '../../../authoring';

/** Piles are numbered: the columns, then a home for each suit, then the cells. */
export const COLUMNS = 8;
export const HOMES = 8;
export const CELLS = HOMES + SUITS.length;
const NOWHERE = -1;
const ALL_HOME = 0x1111 * KING;

type Piles = readonly (readonly Card[])[];

/** One more than the highest card. */
export const CARD_NUMBERS = 64;

/** Suits that differ in one bit differ in colour, so these are the two cards that a card may lie on. */
const [ONE_ABOVE, OTHER_ABOVE] = [1, 2].map((bit) =>
  Uint8Array.from({ length: CARD_NUMBERS }, (_, card) =>
    cardOf(rankOf(card) + 1, suitOf(card) ^ bit),
  ),
);

export const cardsAbove = (card: Card): Card[] => [ONE_ABOVE[card], OTHER_ABOVE[card]];

function fits(card: Card, onto: Card): boolean {
  return onto === ONE_ABOVE[card] || onto === OTHER_ABOVE[card];
}

/** FreeCell for the solver. The order of the columns, and of the cells, makes no difference. */
export class Position implements Puzzle {
  readonly piles: LinkedPiles;
  readonly state: Int32Array;
  /** The number after the last cell's. */
  readonly end: number;
  /** While moves are listed: by card, the column that it ends. */
  private readonly columnOf = new Int8Array(CARD_NUMBERS).fill(NOWHERE);

  constructor(columns: Piles, homes: Piles, cells: Piles) {
    const kinds = [columns, homes, cells].flatMap((piles, kind) => piles.map(() => kind));
    this.piles = new LinkedPiles([...columns, ...homes, ...cells], kinds);
    this.state = this.piles.state;
    this.end = kinds.length;
  }

  isWon(): boolean {
    return this.homes === ALL_HOME;
  }

  get freeCells(): number {
    return this.countEmpty(CELLS, this.end);
  }

  /** A hexadecimal digit for each suit's home. */
  get homes(): number {
    return this.home(0) | (this.home(1) << 4) | (this.home(2) << 8) | (this.home(3) << 12);
  }

  /** Every legal move, but only to the first empty column or cell. */
  moves(): number[] {
    const moves: number[] = [];
    const gaps = this.countEmpty(0, COLUMNS);
    const gap = gaps === 0 ? NOWHERE : this.firstEmpty(0, COLUMNS);
    const cell = this.firstEmpty(CELLS, this.end);
    const longest = (this.freeCells + 1) << gaps;
    for (let to = 0; to < COLUMNS; to++) this.columnOf[this.piles.top(to)] = to;
    for (let from = 0; from < this.end; from = sourceAfter(from)) {
      const top = this.piles.top(from);
      if (top === NO_CARD) continue;
      if (from < COLUMNS && cell !== NOWHERE) moves.push(LinkedPiles.move(top, from, cell));
      this.addRunMoves(from, gap, longest, moves);
      if (this.canGoHome(top)) moves.push(LinkedPiles.move(top, from, HOMES + suitOf(top)));
    }
    for (let to = 0; to < COLUMNS; to++) this.columnOf[this.piles.top(to)] = NOWHERE;
    return moves;
  }

  /** From a position in which no safe card is waiting to go home. */
  play(move: number): void {
    this.piles.play(move);
    const mayFree =
      this.isHome(LinkedPiles.to(move)) || this.canGoHome(this.piles.top(LinkedPiles.from(move)));
    if (mayFree) this.sendSafeCardsHome();
  }

  sendSafeCardsHome(): void {
    for (let from = 0; from < this.end; from = sourceAfter(from)) {
      const top = this.piles.top(from);
      if (!this.canGoHome(top) || !this.isSafe(top)) continue;
      this.piles.transfer(top, from, HOMES + suitOf(top));
      return this.sendSafeCardsHome();
    }
  }

  /** The highest rank that is home. */
  home(suit: Suit): Rank {
    return rankOf(this.piles.top(HOMES + suit));
  }

  canGoHome(card: Card): boolean {
    return rankOf(card) === this.home(suitOf(card)) + 1;
  }

  private isHome(pile: number): boolean {
    return pile >= HOMES && pile < CELLS;
  }

  private countEmpty(first: number, end: number): number {
    let count = 0;
    for (let pile = first; pile < end; pile++) if (this.piles.top(pile) === NO_CARD) count++;
    return count;
  }

  private firstEmpty(first: number, end: number): number {
    for (let pile = first; pile < end; pile++) if (this.piles.top(pile) === NO_CARD) return pile;
    return NOWHERE;
  }

  /** Whether every card that might want to lie on it is home, or could go there instead. */
  private isSafe(card: Card): boolean {
    const suit = suitOf(card);
    const rank = rankOf(card);
    const otherColour = Math.min(this.home(suit ^ 1), this.home(suit ^ 2));
    return rank <= otherColour + 1 || (rank <= otherColour + 2 && rank <= this.home(suit ^ 3) + 3);
  }

  private addRunMoves(from: number, gap: number, longest: number, moves: number[]): void {
    const { piles } = this;
    for (let card = piles.top(from), count = 1; count <= longest; count++) {
      const under = piles.under(card);
      const isWholeColumn = under === NO_CARD && from < COLUMNS;
      if (gap !== NOWHERE && 2 * count <= longest && !isWholeColumn) {
        moves.push(LinkedPiles.move(card, from, gap));
      }
      const one = this.columnOf[ONE_ABOVE[card]];
      const other = this.columnOf[OTHER_ABOVE[card]];
      if (one !== NOWHERE) moves.push(LinkedPiles.move(card, from, one));
      if (other !== NOWHERE) moves.push(LinkedPiles.move(card, from, other));
      if (!fits(card, under)) return;
      card = under;
    }
  }
}

/** Cards come from the columns and the cells, and never from home. */
function sourceAfter(pile: number): number {
  return pile === COLUMNS - 1 ? CELLS : pile + 1;
}
