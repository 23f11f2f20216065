import { ACE, KING, LinkedPiles, NO_CARD, rankOf } from '../../../authoring';
import type { Card, Puzzle } from '../../../authoring';

/** Piles are numbered: the columns, then the face-down cards of each, the deck and home. */
export const COLUMNS = 10;
/** @alias The first pile after the columns. */
export const FACE_DOWN = COLUMNS;
const DECK = 2 * COLUMNS;
const HOME = DECK + 1;
/** An empty column takes any card, as if it ended in a rank above a king's. */
const GAP = KING + 1;

/** The move that deals a card to each column. */
export const DEAL = 0;

/** Piles are listed from the bottom. An unknown card is `NO_CARD`: nothing moves it or goes on it. */
interface Layout {
  readonly faceUp: readonly (readonly Card[])[];
  readonly faceDown: readonly (readonly Card[])[];
  readonly deck: readonly Card[];
}

/** Spider for the solver. The pack has equal cards, so each is given a number: a `piece`. */
export class Position implements Puzzle {
  readonly piles: LinkedPiles;
  readonly state: Int32Array;
  /** By piece. */
  readonly faces: Card[] = [NO_CARD];
  /** By rank, a bit for each column that ends in it. Worked out afresh by `runMoves`. */
  private readonly endingIn = new Uint16Array(GAP + 1);

  constructor({ faceUp, faceDown, deck }: Layout) {
    const piles = [...faceUp, ...faceDown, deck, []];
    const pieces = piles.map((cards) => cards.map((card) => this.faces.push(card) - 1));
    // Which column is which matters only for what will turn up in it, or be dealt to it.
    const isPlain = (pile: number): boolean =>
      pile < COLUMNS && deck.length + faceDown[pile].length === 0;
    const kinds = piles.map((_, pile) => (isPlain(pile) ? 0 : pile + 1));
    this.piles = new LinkedPiles(pieces, kinds);
    this.state = this.piles.state;
  }

  isWon(): boolean {
    for (let pile = 0; pile <= DECK; pile++) if (this.piles.top(pile) !== NO_CARD) return false;
    return true;
  }

  get hasDeck(): boolean {
    return this.piles.top(DECK) !== NO_CARD;
  }

  get faceDown(): number {
    let count = 0;
    for (let column = 0; column < COLUMNS; column++) count += this.piles.size(FACE_DOWN + column);
    return count;
  }

  /** A row waits for the empty columns to be filled, if there are cards enough to fill them. */
  get mayDeal(): boolean {
    return this.hasDeck && (this.gaps().length === 0 || !this.canFillGaps());
  }

  gaps(): number[] {
    const gaps: number[] = [];
    for (let column = 0; column < COLUMNS; column++) {
      if (this.piles.top(column) === NO_CARD) gaps.push(column);
    }
    return gaps;
  }

  /** Every legal move, but with nothing left to deal one empty column is as good as another. */
  moves(): number[] {
    const moves = this.runMoves(this.hasDeck ? COLUMNS : 1);
    return this.mayDeal ? [...moves, DEAL] : moves;
  }

  /** The moves between columns, using only so many of the empty ones. */
  runMoves(mostGaps: number): number[] {
    const moves: number[] = [];
    const { endingIn } = this;
    endingIn.fill(0);
    for (let column = 0, gaps = 0; column < COLUMNS; column++) {
      const top = this.piles.top(column);
      if (top !== NO_CARD) endingIn[rankOf(this.faces[top])] |= 1 << column;
      else if (gaps++ < mostGaps) endingIn[GAP] |= 1 << column;
    }
    for (let from = 0; from < COLUMNS; from++) this.addRunMoves(from, moves);
    return moves;
  }

  play(move: number): void {
    if (move === DEAL) return this.deal();
    this.piles.play(move);
    this.turnUp(LinkedPiles.from(move));
    this.sendSuitHome(LinkedPiles.to(move));
  }

  private canFillGaps(): boolean {
    let cards = 0;
    for (let pile = 0; pile < DECK && cards < COLUMNS; pile++) cards += this.piles.size(pile);
    return cards >= COLUMNS;
  }

  private addRunMoves(from: number, moves: number[]): void {
    const { piles, faces, endingIn } = this;
    for (let piece = piles.top(from); faces[piece] !== NO_CARD; piece = piles.under(piece)) {
      const places = endingIn[rankOf(faces[piece]) + 1] | endingIn[GAP];
      for (let rest = places; rest !== 0; rest &= rest - 1) {
        moves.push(LinkedPiles.move(piece, from, 31 - Math.clz32(rest & -rest)));
      }
      if (faces[piles.under(piece)] !== faces[piece] + 1) return;
    }
  }

  private deal(): void {
    for (let column = 0; column < COLUMNS; column++) {
      this.piles.transfer(this.piles.top(DECK), DECK, column);
      this.sendSuitHome(column);
    }
  }

  private turnUp(column: number): void {
    const { piles } = this;
    const next = piles.top(FACE_DOWN + column);
    if (next === NO_CARD || piles.top(column) !== NO_CARD) return;
    piles.transfer(next, FACE_DOWN + column, column);
  }

  private sendSuitHome(column: number): void {
    const { piles, faces } = this;
    let piece = piles.top(column);
    if (rankOf(faces[piece]) !== ACE) return;
    while (faces[piles.under(piece)] === faces[piece] + 1) piece = piles.under(piece);
    if (rankOf(faces[piece]) !== KING) return;
    piles.transfer(piece, column, HOME);
    this.turnUp(column);
  }
}
