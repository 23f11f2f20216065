import { likelyHands } from '../../bots/likely-deals';
import { lowestBit } from '../../cards/bits';
import type { Card, Seat, Suit } from '../../cards/card';
import { CardSet } from '../../cards/card-set';
import type { Situation } from '../../engine/define/strategy';
import { knownSameSide } from '../../engine/table/sides';
import type { CardCounter } from './card-counter';
import type { Ranking } from './ranking';
import type { SeenTricks, TrickTable } from './tricks';

/** More than any difference in height. */
const TRUMP = 100;
const WINNER = 1000;

/**
 * A beginner's choice among the legal cards. It leads its highest card outside trumps. Following,
 * it plays its lowest card that wins, or its lowest if it has none or its partner is winning.
 * It is the yardstick of the `easy` levels, so it never changes.
 */
export function simplePlay(t: SeenTricks, ranking: Ranking, cards: CardSet): Card {
  const trumpBonus = (card: Card): number => (ranking.isTrump(card) ? TRUMP : 0);
  if (t.trick.size === 0) return cards.best((card) => ranking.heightOf(card) - trumpBonus(card));
  const { best, taker } = t.vars;
  const urge = knownSameSide(t, taker, t.seat) ? 0 : WINNER;
  return cards.best(
    (card) => (ranking.beats(card, best) ? urge : 0) - ranking.heightOf(card) - trumpBonus(card),
  );
}

// A sound player's judgement of a card when every trick is wanted. The unit is a trick. The
// weights were tuned by play, in Spades and Euchre together.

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

type Reason = string | undefined;

/** A reason for a hint, for a side that wants tricks. It states only what the seat can be sure of. */
export function reasonToPlay(counter: CardCounter, card: Card): Reason {
  if (counter.isLeading) return whyLead(counter, card);
  return counter.wins(card) ? whyWin(counter, card) : whyLose(counter, card);
}

function plural({ ranking }: CardCounter, suit: Suit): string {
  return suit === ranking.trumps ? 'trumps' : ranking.nameOf(suit);
}

function singular(counter: CardCounter, card: Card): string {
  return plural(counter, counter.ranking.suitOf(card)).replace(/s$/, '');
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
    return `your partner has no ${counter.ranking.nameOf(suit)}, and may be able to trump`;
  }
  const isShortening = counter.length(suit) === 2 && counter.length(counter.ranking.trumps) > 0;
  if (isShortening)
    return `shortens your ${counter.ranking.nameOf(suit)}, so that you can trump them sooner`;
  return whyShed(counter, card);
}

function whyWin(counter: CardCounter, card: Card): Reason {
  if (counter.partnerIsWinning && counter.chanceToHold(counter.best) === 1) {
    return 'takes the lead from your partner';
  }
  if (counter.chanceToHold(card) === 1) return 'makes sure of the trick for your side';
  if (counter.ranking.suitOf(card) !== counter.led) {
    return `trumps in, since you have no ${plural(counter, counter.led)}`;
  }
  const isHighest = counter.above(card) === 0;
  return isHighest ? `nobody else holds a higher ${singular(counter, card)}` : undefined;
}

function whyLose(counter: CardCounter, card: Card): Reason {
  if (counter.partnerIsWinning)
    return `your partner is winning with ${counter.ranking.faces.text(counter.best)}`;
  return whyShed(counter, card) ?? whyKeep(counter, card);
}

/** For a discard: the winner that could have been thrown instead. */
function whyKeep(counter: CardCounter, card: Card): Reason {
  const { ranking, hand, led } = counter;
  if (ranking.suitOf(card) === led || counter.above(card) === 0) return undefined;
  const kept = [...hand].find((each) => !ranking.isTrump(each) && counter.above(each) === 0);
  if (kept === undefined) return undefined;
  return `keeps ${ranking.faces.text(kept)}, since nobody else holds a higher ${singular(counter, kept)}`;
}

function whyShed(counter: CardCounter, card: Card): Reason {
  const { ranking } = counter;
  const suit = ranking.suitOf(card);
  if (counter.length(suit) > 1) {
    return counter.guards(card) === 0 ? `keeps your higher ${plural(counter, suit)}` : undefined;
  }
  const canRuff = suit !== ranking.trumps && counter.length(ranking.trumps) > 0;
  return canRuff
    ? `leaves you with no ${counter.ranking.nameOf(suit)}, so that you can trump them`
    : undefined;
}

/** By seat, the cards that it has played in this round, if no other move came between them. */
function cardsPlayed<T extends TrickTable>(situation: Situation<T>): CardSet[] {
  const { t, movesThisRound } = situation as Situation<unknown> as Situation<TrickTable>;
  const count = t.won.reduce((sum, pile) => sum + pile.size, t.trick.size);
  const moves = movesThisRound();
  const plays = moves.slice(moves.length - count);
  const cardsOf = (seat: Seat): Card[] =>
    plays.flatMap((play) => (play.seat === seat ? (play.argument ?? []) : []));
  return t.hands.map((_, seat) => CardSet.of(...cardsOf(seat)));
}

/**
 * `likelyHands` for a game of tricks with one pack. `fit` is the chance that a seat would have bid
 * as it did, holding these cards: its guessed hand and all that it has played.
 */
export function redealToFit<T extends TrickTable>(
  situation: Situation<T>,
  fit: (seat: Seat, cards: CardSet) => number,
): (t: T) => void {
  const played = cardsPlayed(situation);
  return likelyHands(situation, (seat, cards) => fit(seat, cards.or(played[seat])));
}
