import { lowestBit } from '../../cards/bits';
import { cardText, suitName } from '../../cards/card';
import type { Card, Suit } from '../../cards/card';
import { counted } from '../../text/english';
import type { CardCounter } from './card-counter';
import { NO_TRUMPS } from './ranking';

type Reason = string | undefined;

/** A reason for a hint, for a side that wants tricks. It states only what the seat can be sure of. */
export function reasonToPlay(counter: CardCounter, card: Card): Reason {
  if (counter.isLeading) return whyLead(counter, card);
  return counter.wins(card) ? whyWin(counter, card) : whyLose(counter, card);
}

function plural({ ranking }: CardCounter, suit: Suit): string {
  return suit === ranking.trumps ? 'trumps' : suitName(suit);
}

function singular(counter: CardCounter, card: Card): string {
  return plural(counter, counter.ranking.suitOf(card)).slice(0, -1);
}

function whyLead(counter: CardCounter, card: Card): Reason {
  const suit = counter.ranking.suitOf(card);
  if (counter.chanceToHold(card) === 1) return 'no opponent can beat it';
  if (counter.above(card) === 0) return `nobody else holds a higher ${singular(counter, card)}`;
  if (counter.ranking.isTrump(card)) return 'makes the others follow with their trumps';
  const partner = lowestBit(counter.partnersToCome);
  if (
    partner >= 0 &&
    counter.chanceOfVoid(partner, suit) === 1 &&
    counter.chanceOfRuff(partner, suit) > 0
  ) {
    return `your partner has no ${suitName(suit)}, and may be able to trump`;
  }
  const isShortening = counter.length(suit) === 2 && counter.length(counter.ranking.trumps) > 0;
  if (isShortening) return `shortens your ${suitName(suit)}, so that you can trump them sooner`;
  return whyShed(counter, card) ?? whyForce(counter, card);
}

function whyWin(counter: CardCounter, card: Card): Reason {
  if (counter.partnerIsWinning && counter.chanceToHold(counter.best) === 1) {
    return 'takes the lead from your partner';
  }
  if (counter.chanceToHold(card) === 1) return 'makes sure of the trick for your side';
  if (counter.ranking.suitOf(card) !== counter.led) {
    return `trumps in, since you have no ${suitName(counter.led)}`;
  }
  if (counter.above(card) === 0) return `nobody else holds a higher ${singular(counter, card)}`;
  return whyForce(counter, card);
}

function whyLose(counter: CardCounter, card: Card): Reason {
  if (counter.partnerIsWinning) return `your partner is winning with ${cardText(counter.best)}`;
  const isFollowing = counter.ranking.suitOf(card) === counter.led;
  if (isFollowing && counter.partnersToCome !== 0)
    return 'leaves the trick to your partner, who is still to play';
  return whyShed(counter, card) ?? `loses to ${cardText(counter.best)}`;
}

function whyShed(counter: CardCounter, card: Card): Reason {
  const { ranking } = counter;
  const suit = ranking.suitOf(card);
  if (counter.length(suit) > 1) {
    return counter.guards(card) === 0 ? `keeps your higher ${plural(counter, suit)}` : undefined;
  }
  const canRuff = suit !== ranking.trumps && counter.length(ranking.trumps) > 0;
  return canRuff ? `leaves you with no ${suitName(suit)}, so that you can trump them` : undefined;
}

function whyForce(counter: CardCounter, card: Card): string {
  const above = counter.above(card);
  if (counter.ranking.isTrump(card)) return `${counted(above, 'unseen trump')} can beat it`;
  const name = singular(counter, card);
  const higher =
    above === 1 ? `the one unseen higher ${name}` : `one of ${above} unseen higher ${name}s`;
  return `it takes ${counter.ranking.trumps === NO_TRUMPS ? '' : 'a trump or '}${higher} to beat it`;
}
