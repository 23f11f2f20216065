import { HEARTS, suitOf } from '../../authoring';
import type { Card } from '../../authoring';
import type { Outlook } from './outlook';
import { QUEEN_OF_SPADES, beats } from './rules';

/** Whether nobody else has taken a point. */
export function canShoot(o: Outlook): boolean {
  return o.taken === 0 || o.soleTaker === o.seat;
}

/** Whether the moon is so near that even a cautious player goes for it. */
export function shouldShoot(o: Outlook): boolean {
  if (o.soleTaker !== o.seat || o.losers(HEARTS) > 0) return false;
  let losers = 0;
  for (let suit = 0; suit < 4; suit++) losers += o.losers(suit);
  return losers <= (o.taken >= 13 ? 2 : 1);
}

function isPoint(card: Card): boolean {
  return suitOf(card) === HEARTS || card === QUEEN_OF_SPADES;
}

/** Gives away the hearts that would lose a trick, then low cards of short suits. */
export function meritOfGivingToShoot(o: Outlook, card: Card): number {
  const suit = suitOf(card);
  const losers = o.losers(suit);
  return (losers / o.length(suit)) * (suit === HEARTS ? 3 : 1) - o.height(card);
}

export function meritOfShooting(o: Outlook, card: Card): number {
  if (o.behind === 3) return meritOfLeadingToShoot(o, card);
  const suit = suitOf(card);
  const height = o.height(card);
  const isWinner = o.beaten(card) === o.outstanding(suit);
  if (!beats(card, o.best))
    return (isPoint(card) ? -10 : 0) - (isWinner ? 1 : height) + o.losers(suit) / 2;
  if (o.behind === 0) return (o.atStake > 0 || o.lateness > 0.2 ? 3 : 0) - height;
  const isRisky = o.atStake > 0 || suit === HEARTS || o.lateness > 0.2;
  return isRisky ? 3 + height : -height;
}

/** Loses what must be lost while no points are likely to fall, and then leads from the top. */
function meritOfLeadingToShoot(o: Outlook, card: Card): number {
  const suit = suitOf(card);
  const isWinner = o.beaten(card) === o.outstanding(suit);
  const losers = o.losers(suit);
  if (isWinner)
    return 2 + (losers === 0 ? 1 : 0) + o.length(suit) / 20 - (suit === HEARTS ? 0.5 : 0);
  if (isPoint(card)) return o.height(card) - 2;
  const isSafeToLose = losers > 0 && o.chanceOfDiscard(suit) < 0.25;
  return isSafeToLose ? 4 - o.height(card) : o.height(card);
}
