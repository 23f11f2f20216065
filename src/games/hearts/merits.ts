import { CLUBS, DIAMONDS, HEARTS, SPADES, highRankOf, suitOf } from '../../authoring';
import type { Card } from '../../authoring';
import type { Outlook } from './outlook';
import { JACK_OF_DIAMONDS, QUEEN_OF_SPADES, beats } from './rules';
import { GIVE, JACK, LEAD, FOLLOW, THROW } from './weights';

function isTopSpade(card: Card): boolean {
  return beats(card, QUEEN_OF_SPADES);
}

export function meritOfGiving(o: Outlook, card: Card): number {
  const suit = suitOf(card);
  const length = o.length(suit);
  if (suit === SPADES) return meritOfGivingSpade(o, card);
  const [height, danger] = [o.height(card), o.danger(card)];
  if (suit === HEARTS) return GIVE.heart + GIVE.heartHeight * height + GIVE.heartDanger * danger;
  const shortness = (o.hasQueen ? GIVE.shortWithQueen : GIVE.short) / length;
  const club = suit === CLUBS ? GIVE.club : 0;
  return GIVE.height * height + GIVE.danger * danger + shortness + club + jackKeeping(o, card);
}

function meritOfGivingSpade(o: Outlook, card: Card): number {
  if (highRankOf(card) < 12) return GIVE.lowSpade + GIVE.lowSpadeHeight * o.height(card);
  const guards = Math.min(5, o.guards(QUEEN_OF_SPADES));
  if (card === QUEEN_OF_SPADES) return GIVE.queen + GIVE.queenGuard * guards;
  return (o.hasQueen ? GIVE.topSpadeWithQueen : GIVE.topSpade) + GIVE.topSpadeGuard * guards;
}

export function meritOfLeading(o: Outlook, card: Card): number {
  const suit = suitOf(card);
  const holds = o.chanceToHold(card);
  const exposure = holds * o.chanceOfDiscard(suit);
  const shortness = (o.hasQueen ? LEAD.shortWithQueen : LEAD.short) / o.length(suit);
  const risk =
    holds * (LEAD.hold + LEAD.holdLate * o.lateness + (o.exits(suit) === 0 ? LEAD.noExit : 0)) +
    exposure * (o.queenOut ? LEAD.exposedToQueen : LEAD.exposed);
  const shape =
    LEAD.height * o.height(card) + LEAD.danger * o.danger(card) + jackCatching(o, card, holds);
  if (suit === SPADES) return risk + shape + meritOfLeadingSpade(o, card, holds);
  const heart = suit === HEARTS ? LEAD.heart + LEAD.heartHold * holds : 0;
  return risk + shape + heart + shortness + LEAD.outstanding * (o.outstanding(suit) / 10);
}

function meritOfLeadingSpade(o: Outlook, card: Card, holds: number): number {
  if (card === QUEEN_OF_SPADES) return LEAD.queen + LEAD.queenHold * holds;
  if (o.hasQueen) return LEAD.spadeWithQueen;
  if (!o.queenOut) return LEAD.idleSpade + LEAD.short / o.length(SPADES);
  if (isTopSpade(card)) return LEAD.topSpade;
  return o.fearsQueen() ? LEAD.spadeUnderTop : LEAD.smokeOut;
}

export function meritOfFollowing(o: Outlook, card: Card): number {
  const holds = beats(card, o.best) ? o.chanceToHold(card) : 0;
  const shape = FOLLOW.height * o.height(card) + FOLLOW.rank * (highRankOf(card) / 14);
  const relief = shape + FOLLOW.danger * o.danger(card) + jackCatching(o, card, holds);
  if (card === QUEEN_OF_SPADES) {
    return relief + (holds > 0 ? FOLLOW.queenWinning : FOLLOW.queenLosing);
  }
  const keeping =
    suitOf(card) === HEARTS && holds === 0 ? FOLLOW.stopper * o.threat * o.height(card) : 0;
  if (!isTopSpade(card) || !o.queenOut) return relief + keeping + holds * meritOfTaking(o, card);
  const topSpade = holds > 0 && o.behind > 0 ? FOLLOW.topSpadeExposed : FOLLOW.topSpadeSafe;
  return relief + topSpade + holds * meritOfTaking(o, card);
}

function meritOfTaking(o: Outlook, card: Card): number {
  const suit = suitOf(card);
  const exposure = o.lateness === 0 ? 0 : o.chanceOfDiscard(suit);
  const points = o.atStake + (suit === HEARTS ? 1 + o.behind : 0);
  const stopsMoon = points > 0 && points < 13 ? FOLLOW.stopMoon * o.threat : 0;
  const lead = FOLLOW.take + FOLLOW.takeLate * o.lateness + (o.hasQueen ? FOLLOW.takeWithQueen : 0);
  const stuck = o.exits(-1) > 0 ? 0 : o.queenOut ? FOLLOW.noExitFromQueen : FOLLOW.noExit;
  const discards = exposure * (o.queenOut ? FOLLOW.exposedToQueen : FOLLOW.exposed);
  return FOLLOW.point * points + stopsMoon + lead + stuck + discards + FOLLOW.behind * o.behind;
}

export function meritOfThrowing(o: Outlook, card: Card): number {
  const suit = suitOf(card);
  const feeding = o.winner === o.soleTaker ? o.threat : 0;
  if (card === QUEEN_OF_SPADES) return THROW.queen + THROW.queenToShooter * feeding;
  if (o.outstanding(suit) === 0) return THROW.lastOfSuit + jackKeeping(o, card);
  const height = o.height(card);
  const shape =
    THROW.height * height + THROW.danger * o.danger(card) + THROW.short / o.length(suit);
  if (suit === HEARTS) {
    const guarding =
      o.winner === o.soleTaker ? THROW.stopper * height * o.threat : THROW.split * o.threat;
    return shape + THROW.heart + THROW.heartHeight * height + guarding;
  }
  if (suit !== SPADES)
    return shape + jackKeeping(o, card) + (o.queenOut ? THROW.dangerFromQueen * o.danger(card) : 0);
  if (o.queenOut && isTopSpade(card)) return shape + THROW.topSpade;
  if (o.hasQueen || o.fearsQueen()) return shape + THROW.guard;
  return shape + (o.queenOut ? THROW.lowSpade : 0);
}

/** Under the jack option: the worth of parting with the jack, or with a card that could catch it. */
function jackKeeping(o: Outlook, card: Card): number {
  if (o.hasJack && card === JACK_OF_DIAMONDS) return JACK.lose;
  return o.jackOut && beats(card, JACK_OF_DIAMONDS) ? JACK.loseCatcher : 0;
}

function jackCatching(o: Outlook, card: Card, holds: number): number {
  if (o.jackAtStake) return JACK.win * holds;
  if (suitOf(card) !== DIAMONDS) return 0;
  const wins = o.hasJack && card === JACK_OF_DIAMONDS && o.beaten(card) === o.outstanding(DIAMONDS);
  return holds > 0 && o.hasJack && card === JACK_OF_DIAMONDS && (wins || o.behind === 0)
    ? JACK.win
    : jackKeeping(o, card);
}
