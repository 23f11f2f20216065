import { KING, rankOf, suitOf } from '../../../authoring';
import type { Card } from '../../../authoring';
import { Source, cardIn, goesHome, indexIn, sourceOf } from './move';
import type { Move } from './move';
import type { Position } from './position';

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
export function meritOf(move: Move, position: Position): number {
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
