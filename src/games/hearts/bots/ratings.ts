// How good each card is to give, lead, follow with or throw. The higher the better.

import { CLUBS, HEARTS, SPADES, highRankOf, suitOf } from '../../../authoring';
import type { Card } from '../../../authoring';
import { JACK_OF_DIAMONDS, QUEEN_OF_SPADES, beats } from '../scoring';
import type { Position } from './position';
import { FOLLOW, GIVE, JACK, LEAD, THROW } from './weights';

export function isTopSpade(card: Card): boolean {
  return beats(card, QUEEN_OF_SPADES);
}

/** For a player who is not shooting the moon. */
export function cautiousRating(p: Position, card: Card): number {
  if (p.isPassing) return giving(p, card);
  if (p.isLeading) return leading(p, card);
  return suitOf(card) === suitOf(p.best) ? following(p, card) : throwing(p, card);
}

function giving(p: Position, card: Card): number {
  const suit = suitOf(card);
  if (suit === SPADES) return givingSpade(p, card);
  const height = p.height(card);
  const danger = p.danger(card);
  if (suit === HEARTS) return GIVE.heartHeight * height + GIVE.heartDanger * danger;
  const shortness = (p.hasQueen ? GIVE.shortWithQueen : GIVE.short) / p.length(suit);
  const club = suit === CLUBS ? GIVE.club : 0;
  return GIVE.height * height + GIVE.danger * danger + shortness + club + jackLoss(p, card);
}

function givingSpade(p: Position, card: Card): number {
  const guards = Math.min(5, p.guards(QUEEN_OF_SPADES));
  if (card === QUEEN_OF_SPADES) return GIVE.queen + GIVE.queenGuard * guards;
  if (!isTopSpade(card)) return GIVE.lowSpade;
  return (p.hasQueen ? GIVE.topSpadeWithQueen : GIVE.topSpade) + GIVE.topSpadeGuard * guards;
}

function leading(p: Position, card: Card): number {
  const suit = suitOf(card);
  const holds = p.chanceToHold(card);
  const lateLead = (LEAD.holdLate + (p.hasQueen ? LEAD.holdWithQueen : 0)) * p.lateness;
  const risk = holds * (lateLead + LEAD.exposedToQueen * p.chanceOfQueen(suit));
  const rating = risk + LEAD.danger * p.danger(card) + jackGain(p, card, holds);
  if (suit === SPADES && (p.hasQueen || p.queenOut)) return rating + leadingSpade(p, card, holds);
  const shortness = (p.hasQueen ? LEAD.shortWithQueen : LEAD.short) / p.length(suit);
  const shape = shortness + LEAD.outstanding * (p.outstanding(suit) / 10);
  if (suit !== HEARTS) return rating + shape;
  return rating + shape + LEAD.heart + LEAD.heartHold * holds + LEAD.heartUnderThreat * p.threat;
}

/** Leading spades while the queen has yet to fall. */
function leadingSpade(p: Position, card: Card, holds: number): number {
  if (card === QUEEN_OF_SPADES) return LEAD.queen + LEAD.queenHold * holds;
  const guards = LEAD.spareGuard * Math.min(4, p.guards(QUEEN_OF_SPADES));
  if (p.hasQueen) return LEAD.spadeWithQueen + guards;
  if (isTopSpade(card)) return LEAD.topSpade;
  return p.fearsQueen() ? LEAD.spadeUnderTop + guards : LEAD.smokeOut;
}

function following(p: Position, card: Card): number {
  const holds = beats(card, p.best) ? p.chanceToHold(card) : 0;
  const height = p.height(card);
  const relief = FOLLOW.height * height + FOLLOW.rank * (highRankOf(card) / 14);
  const rating = relief + FOLLOW.danger * p.danger(card) + jackGain(p, card, holds);
  if (card === QUEEN_OF_SPADES) return rating + (holds > 0 ? FOLLOW.queenWins : FOLLOW.queenLoses);
  // A high heart that is kept can stop the moon later.
  if (holds === 0 && suitOf(card) === HEARTS) return rating + FOLLOW.stopper * p.threat * height;
  const winning = holds > 0 ? FOLLOW.overtake + holds * (taking(p) + gainingTheLead(p)) : 0;
  if (!p.queenOut || !isTopSpade(card)) return rating + winning;
  const isExposed = holds > 0 && p.behind > 0;
  return rating + winning + (isExposed ? FOLLOW.topSpadeExposed : FOLLOW.topSpadeSafe);
}

function taking(p: Position): number {
  const suit = suitOf(p.best);
  const points = p.atStake + (suit === HEARTS ? 1 + p.behind : 0);
  const guarding = p.taken === 0 ? FOLLOW.firstPoints : FOLLOW.stopMoon * p.threat;
  const risk = FOLLOW.exposedToQueen * p.chanceOfQueen(suit) + FOLLOW.behind * p.behind;
  return FOLLOW.point * points + risk + (points > 0 && points < 13 ? guarding : 0);
}

function gainingTheLead(p: Position): number {
  const queen = p.hasQueen ? FOLLOW.takeWithQueen : p.queenOut ? FOLLOW.takeQueenOut : 0;
  return FOLLOW.take + (FOLLOW.takeLate + queen) * p.lateness + (p.hasExit() ? 0 : FOLLOW.noExit);
}

function throwing(p: Position, card: Card): number {
  const suit = suitOf(card);
  const feeding = p.taker === p.soleTaker ? p.threat : 0;
  if (card === QUEEN_OF_SPADES) return THROW.queen + THROW.queenToShooter * feeding;
  if (p.outstanding(suit) === 0) return THROW.lastOfSuit + jackLoss(p, card);
  const height = p.height(card);
  const danger = p.danger(card) * (p.queenOut ? THROW.dangerFromQueen : THROW.danger);
  const relief = THROW.height * height + danger + THROW.short / p.length(suit) + jackLoss(p, card);
  if (suit === SPADES) return relief + throwingSpade(p, card);
  if (suit !== HEARTS) return relief + THROW.winnerUnderThreat * height * p.threat;
  const guarding = feeding > 0 ? THROW.stopper * height * feeding : THROW.split * p.threat;
  return relief + THROW.heart + THROW.heartHeight * height + guarding;
}

function throwingSpade(p: Position, card: Card): number {
  if (p.queenOut && isTopSpade(card)) return THROW.topSpade;
  if (p.hasQueen || p.fearsQueen()) return THROW.guard;
  return p.queenOut ? THROW.lowSpade : 0;
}

/** Under the jack option: parting with the jack, or with a card that could catch it. */
function jackLoss(p: Position, card: Card): number {
  if (p.hasJack && card === JACK_OF_DIAMONDS) return JACK.lose;
  return p.jackOut && beats(card, JACK_OF_DIAMONDS) ? JACK.loseCatcher : 0;
}

function jackGain(p: Position, card: Card, holds: number): number {
  if (p.jackAtStake) return JACK.win * holds;
  const isJackAhead = p.hasJack && card === JACK_OF_DIAMONDS && holds > 0;
  return isJackAhead && (p.behind === 0 || p.isHighest(card)) ? JACK.win : jackLoss(p, card);
}
