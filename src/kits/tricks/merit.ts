// A sound player's judgement of a card when every trick is wanted. The unit is a trick. The
// weights were tuned by play, in Spades and Euchre together.

import { lowestBit } from '../../cards/bits';
import type { Card, Suit } from '../../cards/card';
import type { CardCounter } from './card-counter';

/** By the number of unseen cards above it, a card's chance of coming to be the highest. */
const PROMOTION = [1, 0.5, 0.25, 0.12];
/** What any trump is worth, for the ruff that it may make. */
const SMALL_TRUMP = 0.35;
/** How much of a plain card's chance survives the wait: in the suit being played, and in another. */
const SAME_SUIT = 0.56;
const OTHER_SUIT = 0.33;
/** Among cards that are otherwise alike, the lowest goes first. */
const PER_RANK = 0.001;
/** How much it counts that a partner may win instead: by using up a high card, and by a ruff. */
const PARTNERS_HIGH_CARD = 0.37;
const PARTNERS_RUFF = 0.31;
/** For leading the last card of a plain suit while holding trumps. */
const VOID_BY_LEAD = 0.12;

/**
 * How good a card is to play now, for a side that wants tricks: its chance of this trick, less what
 * the card might have won later. So it does not overtake a partner's sure winner, or ruff it.
 */
export function meritOf(counter: CardCounter, card: Card): number {
  const now = counter.trumpsPartner(card) ? -1 : chanceForSide(counter, card);
  return now - laterWorth(counter, card) + shapeGain(counter, card);
}

function chanceForSide(counter: CardCounter, card: Card): number {
  const wins = counter.wins(card);
  const best = wins ? card : counter.best;
  const chance = wins || counter.partnerIsWinning ? counter.chanceToHold(best) : 0;
  if (counter.partnersToCome === 0) return chance;
  const partner = lowestBit(counter.partnersToCome);
  const suit = counter.ranking.suitOf(best);
  if (!counter.isLeading && suit !== counter.led) return chance;
  const byHeight = PARTNERS_HIGH_CARD * counter.chanceOfHigher(partner, best);
  return chance + (1 - chance) * (byHeight + PARTNERS_RUFF * counter.chanceOfRuff(partner, suit));
}

function laterWorth(counter: CardCounter, card: Card): number {
  const { ranking } = counter;
  const suit = ranking.suitOf(card);
  const above = counter.above(card);
  const height = above < PROMOTION.length ? PROMOTION[above] : 0;
  const tieBreak = PER_RANK * ranking.heightOf(card);
  if (suit === ranking.trumps) return SMALL_TRUMP + (1 - SMALL_TRUMP) * height + tieBreak;
  if (height === 0) return tieBreak;
  const wait = suit === counter.led ? SAME_SUIT : OTHER_SUIT;
  return height * wait * chanceOfNoRuff(counter, suit) + tieBreak;
}

function chanceOfNoRuff(counter: CardCounter, suit: Suit): number {
  let chance = 1;
  for (let seats = counter.opponents; seats !== 0; seats &= seats - 1) {
    chance *= 1 - counter.chanceOfRuff(lowestBit(seats), suit);
  }
  return chance;
}

function shapeGain(counter: CardCounter, card: Card): number {
  const { ranking } = counter;
  if (!counter.isLeading || ranking.isTrump(card) || counter.length(ranking.trumps) === 0) return 0;
  return VOID_BY_LEAD / counter.length(ranking.suitOf(card));
}
