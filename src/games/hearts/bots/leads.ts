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

/** Whether a lead would only collect discards. The jack, or points that stop a moon, are wanted. */
function drawsDiscards(p: Position, card: Card): boolean {
  if (p.outstanding(suitOf(card)) > 0) return false;
  return !(p.hasJack && card === JACK_OF_DIAMONDS) && !(p.threat > 0 && isPoint(card));
}

/** The legal cards, less any lead that nobody can follow while there is a safe exit. */
export function cautiousCards(p: Position, legal: CardSet): CardSet {
  if (!p.isLeading || !p.hasSuitToItself()) return legal;
  const cards = [...legal];
  if (!cards.some((card) => isSafeExit(p, card))) return legal;
  return CardSet.of(...cards.filter((card) => !drawsDiscards(p, card)));
}
