import {
  DOWN_IN_ALTERNATE_COLOURS,
  KING,
  NO_CARD,
  SUITS,
  cardOf,
  rankOf,
  suitOf,
} from '../../../authoring';
import { bestFirst, depthFirst, firstToDecide } from '../../../authoring';
import type { Card, Puzzle, SearchResult } from '../../../authoring';
import { meritOf } from './merit';
import { Source, cardIn, goesHome, sortByMerit, sourceOf } from './move';
import type { Move } from './move';
import type { Position } from './position';

const { fits } = DOWN_IN_ALTERNATE_COLOURS;

/** A position with the pointless moves left out, and the rest in order of promise. */
export class Solver implements Puzzle {
  readonly state: Int32Array;
  private readonly meritOf = (move: Move): number => meritOf(move, this.position);

  constructor(readonly position: Position) {
    this.state = position.state;
  }

  isWon(): boolean {
    return this.position.isWon();
  }

  moves(): Move[] {
    const legal = this.position.legalMoves();
    const { awaited } = this.position;
    let kept = 0;
    for (const move of legal) {
      if (awaited === NO_CARD && this.cannotHurt(move)) return [move];
      if (this.mayHelp(move, awaited)) legal[kept++] = move;
    }
    while (legal.length > kept) legal.pop();
    return kept > 1 ? sortByMerit(legal, this.meritOf) : legal;
  }

  play(move: Move): void {
    this.position.play(move);
    this.position.awaited = this.canWait(move) ? cardIn(move) : NO_CARD;
  }

  /** Whether every card that might want to lie on it is home, or could go there instead. */
  private isSafeAtHome(card: Card): boolean {
    const { position } = this;
    const suit = suitOf(card);
    const otherColour = Math.min(position.home(suit ^ 1), position.home(suit ^ 2));
    return rankOf(card) <= Math.min(otherColour + 2, position.home(suit ^ 3) + 3);
  }

  /** Taking a card from the talon changes which others can be reached, unless all can. */
  private cannotHurt(move: Move): boolean {
    if (!goesHome(move) || !this.isSafeAtHome(cardIn(move))) return false;
    return sourceOf(move) !== Source.Talon || this.position.talon.isOpen;
  }

  /** A card from home, or from an open talon, need not come to a column until it is of use there. */
  private canWait(move: Move): boolean {
    if (goesHome(move)) return false;
    const source = sourceOf(move);
    return source === Source.Home || (source === Source.Talon && this.position.talon.isOpen);
  }

  /**
   * A move that could have waited must be put to use at once: its card takes another, or relieves
   * its twin to go home. Only a card from home may instead be making way for the one under it.
   */
  private mayHelp(move: Move, awaited: Card): boolean {
    const card = cardIn(move);
    if (sourceOf(move) === Source.Home && this.isSafeAtHome(card)) return false;
    if (awaited === NO_CARD) return true;
    if (goesHome(move)) return card === twinOf(awaited) && sourceOf(move) !== Source.Talon;
    const mayMakeWay = rankOf(awaited) === this.position.home(suitOf(awaited)) + 1;
    return fits(card, awaited) || (mayMakeWay && this.canWait(move));
  }
}

/** The other card of the same rank and colour. */
export function twinOf(card: Card): Card {
  return cardOf(rankOf(card), suitOf(card) ^ 3);
}

/**
 * With every card known. The first search finds the short way through an easy position, the second
 * a win that lies far from the obvious moves, and the third gets through the most positions.
 */
export function decide(position: Position): SearchResult {
  const solver = new Solver(position);
  const outOfPlay = (): number => 4 * position.undisturbed + position.talon.size;
  const toGo = (): number =>
    2 * outOfPlay() + SUITS.reduce((cost, suit) => cost + 2 * (KING - position.home(suit)), 0);
  return firstToDecide([
    () => bestFirst(solver, { budget: 3000, moveCost: 1, estimate: toGo }),
    () => bestFirst(solver, { budget: 50_000, moveCost: 0, estimate: outOfPlay }),
    () => depthFirst(solver, 700_000),
  ]);
}
