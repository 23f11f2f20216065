import { CardSet, suitOf } from '../../../authoring';
import type { Card } from '../../../authoring';
import { JACK_OF_DIAMONDS, QUEEN_OF_SPADES, isPoint } from '../scoring';
import type { Position } from './position';
import { isTopSpade } from './ratings';

/** Whether a lead can hardly win the trick, and brings no risk of the queen if it does. */
function isSafeExit(p: Position, card: Card): boolean {
  const beaten = p.beaten(card);
  if (p.isHighest(card) || beaten > 1) return false;
  return beaten === 0 || !(card === QUEEN_OF_SPADES || (p.queenOut && isTopSpade(card)));
}

/** Whether a lead is sure to win the jack, or the points that stop a moon. */
function winsWantedCards(p: Position, card: Card): boolean {
  const isWanted = (p.hasJack && card === JACK_OF_DIAMONDS) || (p.threat > 0 && isPoint(card));
  return isWanted && card !== QUEEN_OF_SPADES && p.isHighest(card);
}

/** Whether nobody can follow a lead, so that it collects three discards. */
function drawsDiscards(p: Position, card: Card): boolean {
  return p.outstanding(suitOf(card)) === 0;
}

/** The legal cards, less all but the safe exits when the hand could be left on lead for good. */
export function cautiousCards(p: Position, legal: CardSet): CardSet {
  if (!p.isLeading || !p.hasSuitToItself()) return legal;
  const cards = [...legal];
  const exits = cards.filter((card) => isSafeExit(p, card));
  if (exits.length === 0 || !cards.some((card) => drawsDiscards(p, card))) return legal;
  return CardSet.of(...exits, ...cards.filter((card) => winsWantedCards(p, card)));
}
