// A sound player's judgement of a card when every trick is wanted. The unit is a trick. The
// weights were tuned by play, in Spades and Euchre together.

import { lowestBit } from '../../cards/bits';
import type { Card, Suit } from '../../cards/card';
import type { CardCounter } from './card-counter';

/** What is left of a card's chance for each higher one, if it can wait for them and if not. */
const GUARDED = 0.5;
const UNGUARDED = 0.15;
/** What any trump is worth, for the ruff that it may make. */
const SMALL_TRUMP = 0.35;
/** How much of a plain card's chance survives the wait: in the suit being played, and in another. */
const SAME_SUIT = 0.55;
const OTHER_SUIT = 0.7;
const TOP_TRUMP = 1;
/** Among cards that are otherwise alike, the lowest goes first. */
const PER_RANK = 0.004;
/** How much it counts that a partner may win instead: by using up a high card, and by a ruff. */
const PARTNERS_HIGH_CARD = 0.3;
const PARTNERS_RUFF = 0.7;
/** For playing the last card of a plain suit while holding trumps: on lead, and as a discard. */
const VOID_BY_LEAD = 0.15;
const VOID_BY_DISCARD = 0.15;
/** A card with more than this many above it is given no chance. */
const MOST_ABOVE = 3;

/**
 * How good a card is to play now, for a side that wants tricks: its chance of this trick, less what
 * the card might have won later. So it does not overtake a partner's sure winner, or ruff it.
 */
export function meritOf(counter: CardCounter, card: Card): number {
  return chanceForSide(counter, card) - laterWorth(counter, card) + shapeGain(counter, card);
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
  const step = counter.length(suit) > above ? GUARDED : UNGUARDED;
  let height = above > MOST_ABOVE ? 0 : 1;
  for (let left = above; left > 0 && height > 0; left--) height *= step;
  const tieBreak = PER_RANK * ranking.heightOf(card);
  if (suit === ranking.trumps) return SMALL_TRUMP + (TOP_TRUMP - SMALL_TRUMP) * height + tieBreak;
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
  const suit = ranking.suitOf(card);
  if (suit === counter.led || suit === ranking.trumps || counter.length(ranking.trumps) === 0)
    return 0;
  return (counter.isLeading ? VOID_BY_LEAD : VOID_BY_DISCARD) / counter.length(suit);
}
