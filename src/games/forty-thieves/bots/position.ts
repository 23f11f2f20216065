import { DOWN_IN_SUIT, KING, LinkedPiles, NO_CARD, rankOf, suitOf } from '../../../authoring';
import type { Card, Puzzle } from '../../../authoring';
import { isSafe } from '../rules';
import type { Seen } from '../rules';

/** Piles are numbered as `move` numbers them, but for the eight homes, and then comes the deck. */
export const COLUMNS = 10;
export const WASTE = 10;
export const HOME = WASTE + 1;
export const DECK = HOME + 8;
const NOWHERE = -1;

/** Cards must differ to be linked, so the second of each has this added. Such a number is a piece. */
const SECOND = 64;

export const faceOf = (piece: number): Card => piece & (SECOND - 1);

/** Forty Thieves for the solver. The order of the columns makes no difference. */
export class Position implements Puzzle {
  readonly piles: LinkedPiles;
  readonly state: Int32Array;

  /** `deck` is as much of it as may be drawn, with its top card last. */
  constructor({ columns, waste, home }: Seen, deck: Iterable<Card> = []) {
    const met = new Set<Card>();
    const pieceOf = (card: Card): number => (met.size < met.add(card).size ? card : card + SECOND);
    const rows = [columns, [waste], home, [deck]];
    const piles = rows.flatMap((row) => row.map((pile) => [...pile].map(pieceOf)));
    this.piles = new LinkedPiles(
      piles,
      rows.flatMap((row, kind) => row.map(() => kind)),
    );
    this.state = this.piles.state;
  }

  isWon(): boolean {
    return this.atHome === (DECK - HOME) * KING;
  }

  get atHome(): number {
    let count = 0;
    for (let home = HOME; home < DECK; home++) count += this.rankOn(home);
    return count;
  }

  /** Every legal move, but only to the first empty column. */
  moves(): number[] {
    const { piles } = this;
    const moves: number[] = [];
    if (piles.top(DECK) !== NO_CARD) moves.push(LinkedPiles.move(piles.top(DECK), DECK, WASTE));
    for (let from = 0; from <= WASTE; from++) {
      if (piles.top(from) !== NO_CARD) this.addMoves(from, moves);
    }
    return moves;
  }

  play(move: number): void {
    this.piles.play(move);
    this.sendSafeCardsHome();
  }

  sendSafeCardsHome(): void {
    for (let from = 0; from <= WASTE; from++) {
      const piece = this.piles.top(from);
      const card = faceOf(piece);
      const first = HOME + 2 * suitOf(card);
      if (!isSafe(card, this.rankOn(first), this.rankOn(first + 1))) continue;
      this.piles.transfer(piece, from, this.homeFor(card));
      return this.sendSafeCardsHome();
    }
  }

  canGoHome(card: Card): boolean {
    return this.homeFor(card) !== NOWHERE;
  }

  private rankOn(home: number): number {
    return rankOf(this.piles.top(home));
  }

  private homeFor(card: Card): number {
    const first = HOME + 2 * suitOf(card);
    if (this.rankOn(first) === rankOf(card) - 1) return first;
    return this.rankOn(first + 1) === rankOf(card) - 1 ? first + 1 : NOWHERE;
  }

  private addMoves(from: number, moves: number[]): void {
    const { piles } = this;
    const piece = piles.top(from);
    let wantsGap = from === WASTE || piles.under(piece) !== NO_CARD;
    for (let to = 0; to < COLUMNS; to++) {
      const isGap = piles.top(to) === NO_CARD;
      if (isGap ? wantsGap : fits(piece, piles.top(to)))
        moves.push(LinkedPiles.move(piece, from, to));
      if (isGap) wantsGap = false;
    }
    const home = this.homeFor(faceOf(piece));
    if (home !== NOWHERE) moves.push(LinkedPiles.move(piece, from, home));
  }
}

export function fits(piece: number, onto: number): boolean {
  return DOWN_IN_SUIT.fits(faceOf(piece), faceOf(onto));
}
