import {
  DOWN_IN_ALTERNATE_COLOURS,
  KING,
  NO_CARD,
  bestFirst,
  cardOf,
  depthFirst,
  firstToDecide,
  rankOf,
  suitOf,
} from '../../../authoring';
import type { Card, Puzzle, SearchResult } from '../../../authoring';
import { Source, cardIn, goesHome, indexIn, sortByMerit, sourceOf } from './position';
import type { Move, Position } from './position';

/** Fitted to the share of deals that are solved within 150 positions. */
const MERITS = {
  turnsUp: 86,
  eachCardBeneath: 5,
  emptiesColumn: 34,
  home: 85,
  /** The next card of the suit is a base card. */
  letsBaseHome: 9,
  eachRankAhead: -1,
  toColumn: 36,
  /** A base card fits on it, or would after one more card. */
  takesBase: 41,
  nearsBase: 8,
  /** Its twin is a base card, which could have used the place. */
  rivalsBase: -4,
  king: 8,
  fromHome: 0,
};

/** How promising a move looks. It decides only the order in which moves are tried. */
function meritOf(move: Move, position: Position): number {
  const source = sourceOf(move);
  if (source === Source.Home) return MERITS.fromHome;
  if (source !== Source.Base) return (goesHome(move) ? atHome : inColumn)(cardIn(move), position);
  const depth = position.depth(indexIn(move));
  const merit = depth > 1 ? MERITS.turnsUp + depth * MERITS.eachCardBeneath : MERITS.emptiesColumn;
  return merit + Number(goesHome(move));
}

function atHome(card: Card, position: Position): number {
  const suit = suitOf(card);
  const ahead = rankOf(card) - Math.min(position.home(suit ^ 1), position.home(suit ^ 2));
  const letsBaseHome = (position.bases(suit) >> (rankOf(card) + 1)) & 1;
  return MERITS.home + letsBaseHome * MERITS.letsBaseHome + ahead * MERITS.eachRankAhead;
}

function inColumn(card: Card, position: Position): number {
  const suit = suitOf(card);
  const rank = rankOf(card);
  const ownColour = position.bases(suit) | position.bases(suit ^ 3);
  const otherColour = position.bases(suit ^ 1) | position.bases(suit ^ 2);
  return (
    MERITS.toColumn +
    ((otherColour >> (rank - 1)) & 1) * MERITS.takesBase +
    (((ownColour << 2) >> rank) & 1) * MERITS.nearsBase +
    ((ownColour >> rank) & 1) * MERITS.rivalsBase +
    (rank === KING ? MERITS.king : 0)
  );
}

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
  const toGo = (): number => 2 * (outOfPlay() + position.notHome);
  return firstToDecide([
    () => bestFirst(solver, { budget: 3000, moveCost: 1, estimate: toGo }),
    () => bestFirst(solver, { budget: 50_000, moveCost: 0, estimate: outOfPlay }),
    () => depthFirst(solver, 700_000),
  ]);
}

/** What counts against a position, in moves: each card not home, where it was dealt, and in the talon. */
interface Costs {
  readonly notHome: number;
  readonly undisturbed: number;
  readonly inTalon: number;
}

export const PLAYING_ON: Costs = { notHome: 10, undisturbed: 20, inTalon: 4 };
export const CASHING_IN: Costs = { notHome: 50, undisturbed: 0, inTalon: 0 };
const FOR_RICHEST = 2000;

/** The way to the best position that known cards lead to. None comes back from home, so it cannot circle. */
export function richestLine(position: Position, costs: Costs): readonly Move[] {
  const puzzle: Puzzle = {
    state: position.state,
    moves: () => position.legalMoves().filter((move) => sourceOf(move) !== Source.Home),
    play: (move) => position.play(move),
    isWon: () => position.isWon(),
  };
  const estimate = (): number =>
    position.notHome * costs.notHome +
    position.undisturbed * costs.undisturbed +
    position.talon.size * costs.inTalon;
  return bestFirst(puzzle, { budget: FOR_RICHEST, moveCost: 1, estimate }).line;
}
