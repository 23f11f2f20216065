// When to shoot the moon, and how good each card is for it.

import { HEARTS, suitOf } from '../../authoring';
import type { Card } from '../../authoring';
import type { Outlook } from './outlook';
import { beats, isPoint } from './values';

/** Until about the fourth trick, everyone is likely to follow suit. */
const EARLY = 0.2;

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

export function boldMerit(o: Outlook, card: Card): number {
  if (o.isPassing) return giving(o, card);
  if (o.isLeading) return leading(o, card);
  return beats(card, o.best) ? winning(o, card) : losing(o, card);
}

/** Hearts that would lose a trick go first, then the low cards of weak suits. */
function giving(o: Outlook, card: Card): number {
  const suit = suitOf(card);
  return (o.losers(suit) / o.length(suit)) * (suit === HEARTS ? 3 : 1) - o.height(card);
}

/** Loses what must be lost while no points are likely to fall, and then leads from the top. */
function leading(o: Outlook, card: Card): number {
  const suit = suitOf(card);
  const isSolid = o.losers(suit) === 0;
  if (o.isHighest(card))
    return (isSolid ? 3 : 2) + o.length(suit) / 20 - (suit === HEARTS ? 0.5 : 0);
  if (isPoint(card)) return o.height(card) - 2;
  return !isSolid && o.chanceOfDiscard(suit) < 0.25 ? 4 - o.height(card) : o.height(card);
}

/** Saves its high cards while no points are in danger, and when last wins as cheaply as it can. */
function winning(o: Outlook, card: Card): number {
  const mustWin = o.atStake > 0 || o.lateness > EARLY;
  if (!mustWin) return -o.height(card);
  return o.behind === 0 ? 3 - o.height(card) : 3 + o.height(card);
}

function losing(o: Outlook, card: Card): number {
  const worth = (isPoint(card) ? 10 : 0) + (o.isHighest(card) ? 1 : o.height(card));
  return o.losers(suitOf(card)) / 2 - worth;
}
