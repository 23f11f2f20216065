// How good each card is to give, lead, follow with or throw. The higher the better.

import { CLUBS, HEARTS, SPADES, highRankOf, suitOf } from '../../authoring';
import type { Card } from '../../authoring';
import type { Outlook } from './outlook';
import { JACK_OF_DIAMONDS, QUEEN_OF_SPADES, beats } from './values';
import { FOLLOW, GIVE, JACK, LEAD, THROW } from './weights';

export function isTopSpade(card: Card): boolean {
  return beats(card, QUEEN_OF_SPADES);
}

/** For a player who is not shooting the moon. */
export function cautiousMerit(o: Outlook, card: Card): number {
  if (o.isPassing) return giving(o, card);
  if (o.isLeading) return leading(o, card);
  return suitOf(card) === suitOf(o.best) ? following(o, card) : throwing(o, card);
}

function giving(o: Outlook, card: Card): number {
  const suit = suitOf(card);
  if (suit === SPADES) return givingSpade(o, card);
  const height = o.height(card);
  const danger = o.danger(card);
  if (suit === HEARTS) return GIVE.heartHeight * height + GIVE.heartDanger * danger;
  const shortness = (o.hasQueen ? GIVE.shortWithQueen : GIVE.short) / o.length(suit);
  const club = suit === CLUBS ? GIVE.club : 0;
  return GIVE.height * height + GIVE.danger * danger + shortness + club + jackLoss(o, card);
}

function givingSpade(o: Outlook, card: Card): number {
  const guards = Math.min(5, o.guards(QUEEN_OF_SPADES));
  if (card === QUEEN_OF_SPADES) return GIVE.queen + GIVE.queenGuard * guards;
  if (!isTopSpade(card)) return GIVE.lowSpade;
  return (o.hasQueen ? GIVE.topSpadeWithQueen : GIVE.topSpade) + GIVE.topSpadeGuard * guards;
}

function leading(o: Outlook, card: Card): number {
  const suit = suitOf(card);
  const holds = o.chanceToHold(card);
  const lateLead = (LEAD.holdLate + (o.hasQueen ? LEAD.holdWithQueen : 0)) * o.lateness;
  const risk = holds * (lateLead + LEAD.exposedToQueen * o.chanceOfQueen(suit));
  const merit = risk + LEAD.danger * o.danger(card) + jackGain(o, card, holds);
  if (suit === SPADES && (o.hasQueen || o.queenOut)) return merit + hunting(o, card, holds);
  const shortness = (o.hasQueen ? LEAD.shortWithQueen : LEAD.short) / o.length(suit);
  const shape = shortness + LEAD.outstanding * (o.outstanding(suit) / 10);
  if (suit !== HEARTS) return merit + shape;
  return merit + shape + LEAD.heart + LEAD.heartHold * holds + LEAD.heartUnderThreat * o.threat;
}

/** Leading spades while the queen has yet to fall. */
function hunting(o: Outlook, card: Card, holds: number): number {
  if (card === QUEEN_OF_SPADES) return LEAD.queen + LEAD.queenHold * holds;
  const guards = LEAD.spareGuard * Math.min(4, o.guards(QUEEN_OF_SPADES));
  if (o.hasQueen) return LEAD.spadeWithQueen + guards;
  if (isTopSpade(card)) return LEAD.topSpade;
  return o.fearsQueen() ? LEAD.spadeUnderTop + guards : LEAD.smokeOut;
}

function following(o: Outlook, card: Card): number {
  const holds = beats(card, o.best) ? o.chanceToHold(card) : 0;
  const height = o.height(card);
  const relief = FOLLOW.height * height + FOLLOW.rank * (highRankOf(card) / 14);
  const merit = relief + FOLLOW.danger * o.danger(card) + jackGain(o, card, holds);
  if (card === QUEEN_OF_SPADES) return merit + (holds > 0 ? FOLLOW.queenWins : FOLLOW.queenLoses);
  // A high heart that is kept can stop the moon later.
  if (holds === 0 && suitOf(card) === HEARTS) return merit + FOLLOW.stopper * o.threat * height;
  const winning = holds > 0 ? FOLLOW.overtake + holds * (taking(o) + gainingTheLead(o)) : 0;
  if (!o.queenOut || !isTopSpade(card)) return merit + winning;
  const isExposed = holds > 0 && o.behind > 0;
  return merit + winning + (isExposed ? FOLLOW.topSpadeExposed : FOLLOW.topSpadeSafe);
}

function taking(o: Outlook): number {
  const suit = suitOf(o.best);
  const points = o.atStake + (suit === HEARTS ? 1 + o.behind : 0);
  const guarding = o.taken === 0 ? FOLLOW.firstPoints : FOLLOW.stopMoon * o.threat;
  const risk = FOLLOW.exposedToQueen * o.chanceOfQueen(suit) + FOLLOW.behind * o.behind;
  return FOLLOW.point * points + risk + (points > 0 && points < 13 ? guarding : 0);
}

function gainingTheLead(o: Outlook): number {
  const queen = o.hasQueen ? FOLLOW.takeWithQueen : o.queenOut ? FOLLOW.takeQueenOut : 0;
  return FOLLOW.take + (FOLLOW.takeLate + queen) * o.lateness + (o.hasExit() ? 0 : FOLLOW.noExit);
}

function throwing(o: Outlook, card: Card): number {
  const suit = suitOf(card);
  const feeding = o.taker === o.soleTaker ? o.threat : 0;
  if (card === QUEEN_OF_SPADES) return THROW.queen + THROW.queenToShooter * feeding;
  if (o.outstanding(suit) === 0) return THROW.lastOfSuit + jackLoss(o, card);
  const height = o.height(card);
  const danger = o.danger(card) * (o.queenOut ? THROW.dangerFromQueen : THROW.danger);
  const relief = THROW.height * height + danger + THROW.short / o.length(suit) + jackLoss(o, card);
  if (suit === SPADES) return relief + throwingSpade(o, card);
  if (suit !== HEARTS) return relief + THROW.winnerUnderThreat * height * o.threat;
  const guarding = feeding > 0 ? THROW.stopper * height * feeding : THROW.split * o.threat;
  return relief + THROW.heart + THROW.heartHeight * height + guarding;
}

function throwingSpade(o: Outlook, card: Card): number {
  if (o.queenOut && isTopSpade(card)) return THROW.topSpade;
  if (o.hasQueen || o.fearsQueen()) return THROW.guard;
  return o.queenOut ? THROW.lowSpade : 0;
}

/** Under the jack option: parting with the jack, or with a card that could catch it. */
function jackLoss(o: Outlook, card: Card): number {
  if (o.hasJack && card === JACK_OF_DIAMONDS) return JACK.lose;
  return o.jackOut && beats(card, JACK_OF_DIAMONDS) ? JACK.loseCatcher : 0;
}

function jackGain(o: Outlook, card: Card, holds: number): number {
  if (o.jackAtStake) return JACK.win * holds;
  const isJackAhead = o.hasJack && card === JACK_OF_DIAMONDS && holds > 0;
  return isJackAhead && (o.behind === 0 || o.isHighest(card)) ? JACK.win : jackLoss(o, card);
}
