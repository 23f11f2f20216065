// What each consideration is worth. Only the differences within one table matter.
// All but the jack's were fitted by self-play, and test/bench/fit-hearts.ts fits them again.

import { CLUBS, CardSet, HEARTS, SPADES, highRankOf, suitOf } from '../../../authoring';
import type { Card, Move, Moves, Policy } from '../../../authoring';
import { JACK_OF_DIAMONDS, QUEEN_OF_SPADES, beats, isPoint } from '../rules';
import type { Table } from '../rules';
import { Position } from './position';

export const GIVE = {
  height: 1.3,
  danger: 1.3,
  short: 1.6,
  shortWithQueen: 1.5,
  club: -0.4,
  heartHeight: 1,
  heartDanger: 3.2,
  lowSpade: 0.4,
  queen: 4.6,
  queenGuard: -1.5,
  topSpade: 3.8,
  topSpadeWithQueen: 3.2,
  topSpadeGuard: -0.6,
};

export const LEAD = {
  danger: 1.5,
  short: 0.7,
  shortWithQueen: 1,
  outstanding: 1.4,
  holdLate: -3.6,
  holdWithQueen: 2.7,
  exposedToQueen: -2.6,
  heart: 0.3,
  heartHold: -1.2,
  heartUnderThreat: 2.8,
  queen: 2.2,
  queenHold: -8.3,
  spadeWithQueen: -1.2,
  spareGuard: 0.7,
  topSpade: -4.6,
  spadeUnderTop: -0.5,
  smokeOut: 2.6,
};

export const FOLLOW = {
  height: 0.9,
  rank: 1.4,
  danger: 1,
  queenWins: -8.9,
  queenLoses: 1.4,
  topSpadeExposed: -4.6,
  topSpadeSafe: 0.6,
  stopper: -4.4,
  overtake: -0.8,
  point: -0.8,
  firstPoints: 2.1,
  stopMoon: 2.1,
  behind: -0.7,
  exposedToQueen: -3.4,
  take: 0.9,
  takeLate: -2.5,
  takeWithQueen: 2.1,
  takeQueenOut: 0.8,
  noExit: -1.2,
};

export const THROW = {
  height: 1.1,
  danger: 0.4,
  dangerFromQueen: 0.9,
  short: 1.8,
  lastOfSuit: 1.6,
  queen: 3.6,
  queenToShooter: -2.7,
  heart: 0.2,
  heartHeight: 0.6,
  stopper: -4.8,
  split: 0.6,
  winnerUnderThreat: -2.7,
  topSpade: 0.3,
  guard: -0.8,
  lowSpade: -0.5,
};

const JACK = { win: 9, lose: -4, loseCatcher: -1.5 };

// How good each card is to give, lead, follow with or throw. The higher the better.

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
function cautiousCards(p: Position, legal: CardSet): CardSet {
  if (!p.isLeading || !p.hasSuitToItself()) return legal;
  const cards = [...legal];
  const exits = cards.filter((card) => isSafeExit(p, card));
  if (exits.length === 0 || !cards.some((card) => drawsDiscards(p, card))) return legal;
  return CardSet.of(...exits, ...cards.filter((card) => winsWantedCards(p, card)));
}

const MOST_TO_GIVE = 3;
const MOST_TO_PLAY = 5;

function hasOwnScore(p: Position, card: Card): boolean {
  return card === QUEEN_OF_SPADES || (p.hasJack && card === JACK_OF_DIAMONDS);
}

/** Whether two cards of a hand come to the same thing, because none still in play lies between. */
function areEquals(p: Position, a: Card, b: Card): boolean {
  if (suitOf(a) !== suitOf(b) || hasOwnScore(p, a) || hasOwnScore(p, b)) return false;
  return p.beaten(a) === p.beaten(b) && (p.isLeading || beats(a, p.best) === beats(b, p.best));
}

/** The few different cards that a cautious player would think about, best first. */
export function shortlist(p: Position, cards: CardSet): Card[] {
  return [...cautiousCards(p, cards)]
    .sort((a, b) => cautiousRating(p, b) - cautiousRating(p, a))
    .filter((card, i, ranked) => !ranked.slice(0, i).some((better) => areEquals(p, better, card)))
    .slice(0, p.isPassing ? MOST_TO_GIVE : MOST_TO_PLAY);
}

// When to shoot the moon, and how good each card is for it.

/** Until about the fourth trick, everyone is likely to follow suit. */
const EARLY = 0.2;

/** Whether nobody else has taken a point. */
export function canShoot(p: Position): boolean {
  return p.taken === 0 || p.soleTaker === p.seat;
}

/** Whether the moon is so near that even a cautious player goes for it. */
export function shouldShoot(p: Position): boolean {
  if (p.soleTaker !== p.seat || p.losers(HEARTS) > 0) return false;
  let losers = 0;
  for (let suit = 0; suit < 4; suit++) losers += p.losers(suit);
  return losers <= (p.taken >= 13 ? 2 : 1);
}

export function moonRating(p: Position, card: Card): number {
  if (p.isPassing) return givingForMoon(p, card);
  if (p.isLeading) return leadingForMoon(p, card);
  return beats(card, p.best) ? winningForMoon(p, card) : losingForMoon(p, card);
}

/** Hearts that would lose a trick go first, then the low cards of weak suits. */
function givingForMoon(p: Position, card: Card): number {
  const suit = suitOf(card);
  return (p.losers(suit) / p.length(suit)) * (suit === HEARTS ? 3 : 1) - p.height(card);
}

/** Loses what must be lost while no points are likely to fall, and then leads from the top. */
function leadingForMoon(p: Position, card: Card): number {
  const suit = suitOf(card);
  const isSolid = p.losers(suit) === 0;
  if (p.isHighest(card))
    return (isSolid ? 3 : 2) + p.length(suit) / 20 - (suit === HEARTS ? 0.5 : 0);
  if (isPoint(card)) return p.height(card) - 2;
  return !isSolid && p.chanceOfDiscard(suit) < 0.25 ? 4 - p.height(card) : p.height(card);
}

/** Saves its high cards while no points are in danger, and when last wins as cheaply as it can. */
function winningForMoon(p: Position, card: Card): number {
  const mustWin = p.atStake > 0 || p.lateness > EARLY;
  if (!mustWin) return -p.height(card);
  return p.behind === 0 ? 3 - p.height(card) : 3 + p.height(card);
}

function losingForMoon(p: Position, card: Card): number {
  const worth = (isPoint(card) ? 10 : 0) + (p.isHighest(card) ? 1 : p.height(card));
  return p.losers(suitOf(card)) / 2 - worth;
}

// Shared by every call, to spare playouts the allocation.
const position = new Position();
const cautiously = (card: Card): number => cautiousRating(position, card);
const forTheMoon = (card: Card): number => moonRating(position, card);

function bestMove(moves: Moves, isShooting: boolean): Move {
  const command = position.isPassing ? 'give' : 'play';
  const legal = moves.cards(command);
  const card = isShooting
    ? legal.best(forTheMoon)
    : cautiousCards(position, legal).best(cautiously);
  return moves.of(command, card);
}

/** A club player: counts cards, guards against the moon, and shoots it when it is nearly sure. */
export const normal: Policy<Table> = (t, moves) => bestMove(moves, shouldShoot(position.read(t)));

/** Plays for the moon until somebody else takes a point. */
export const shooter: Policy<Table> = (t, moves) => bestMove(moves, canShoot(position.read(t)));
