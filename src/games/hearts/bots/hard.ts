// A pass that aims for the moon: how it is begun, finished, and recognised later in the deal.

import { CardSet, compareMoves, highRankOf } from '../../../authoring';
import type { Card, Plan, Policy, Seat, Situation } from '../../../authoring';
import { ALL_POINTS, beats } from '../rules';
import type { Seen, Table } from '../rules';
import { Inference } from './inference';
import { canShoot, moonRating, normal, shooter } from './normal';
import { Position } from './position';
import { cautiousRating, shortlist } from './ratings';

/** The least strength that is taken for a try at the moon. An average hand has 10. */
const STRONG = 13;

const SPOT_CARDS = CardSet.where((card) => highRankOf(card) <= 10);

/** 4 for an ace, 3 for a king, 2 for a queen and 1 for a jack. */
function strengthOf(cards: readonly Card[]): number {
  return cards.reduce((sum, card) => sum + Math.max(0, highRankOf(card) - 10), 0);
}

/** A strong hand gives a low card from under a picture or an ace, which a cautious one would give. */
function keepsTheWinners(given: Card, held: readonly Card[]): boolean {
  const above = held.filter((card) => beats(card, given));
  return highRankOf(given) < 10 && strengthOf(above) > 0 && strengthOf(held) >= STRONG;
}

/** Whether only a player who is after the moon would think of giving this card. */
export function givesForTheMoon(t: Seen, p: Position, card: Card): boolean {
  const hand = t.hand.toSet();
  if (hand.and(SPOT_CARDS).size < 3 || !keepsTheWinners(card, [...hand])) return false;
  if (shortlist(p, hand).includes(card)) return false;
  return card === hand.best((each) => moonRating(p, each));
}

/** The next card of a pass that was begun for the moon. Half of such a pass is worse than none. */
function nextForTheMoon(situation: Situation<Table>): Card | undefined {
  const { t } = situation;
  if (t.passed[t.seat].size === 0) return undefined;
  const dealt = situation.imagine().table;
  dealt.passed[t.seat].moveAll(dealt.hand);
  const p = new Position();
  if (!givesForTheMoon(dealt, p.read(dealt), t.passed[t.seat].at(0))) return undefined;
  p.read(t);
  return (
    t.hand
      .toSet()
      .and(SPOT_CARDS)
      .best((card) => moonRating(p, card)) || undefined
  );
}

/**
 * Judges by the cards given and the thirteen then held, since the history does not tell the cards
 * that a seat received from those that it was dealt.
 */
export function passedForTheMoon({ t, movesThisRound }: Situation<Table>): boolean {
  const own = movesThisRound().filter(({ seat }) => seat === t.seat);
  const cardsOf = (name: string): Card[] =>
    own.filter(({ command }) => command === name).map(({ argument }) => argument as Card);
  const [given, held] = [cardsOf('give'), [...t.hand, ...cardsOf('play')]];
  return (
    given.every((card) => SPOT_CARDS.has(card)) && given.some((card) => keepsTheWinners(card, held))
  );
}

const PLAYOUTS = 1000;
/** A gain that is not worth more thought. */
const TOLERANCE = 0.15;
/** The club player's opinion counts as this many playouts, up to a rating gap of `WIDEST_GAP`. */
const TRUST = 20;
const WIDEST_GAP = 3;
/** Real players guard against the moon better than playouts do, so a try must win clearly. */
const MOON_HANDICAP = 40;
/** What a win and a point are worth. Early in a game, the two together make a point about 1. */
const WIN = 40;
const POINT = 0.6;
/** The leading score grows by about this much a deal, and a gap between scores by this either way. */
const POINTS_PER_DEAL = 9;
const SWING_PER_DEAL = 6.5;

/** The club player's best few cards, and a try for the moon while that is possible. */
function candidates(situation: Situation<Table>): Plan<Table>[] {
  const { t, moves, random } = situation;
  const next = nextForTheMoon(situation);
  if (next !== undefined) return [{ move: moves.of('give', next) }];
  const p = new Position().read(t);
  const command = p.isPassing ? 'give' : 'play';
  const cards = shortlist(p, moves.cards(command));
  const cautious = cards.map((card) => {
    const gap = cautiousRating(p, cards[0]) - cautiousRating(p, card);
    return { move: moves.of(command, card), headStart: -TRUST * Math.min(gap, WIDEST_GAP) };
  });
  if (!canShoot(p)) return cautious;
  const openings = [...new Set([shooter(t, moves, random), cautious[0].move])];
  const moonShots = openings.map((move) => ({ move, policy: shooter, headStart: -MOON_HANDICAP }));
  return [...cautious, ...moonShots];
}

/** From the scores alone. A lead counts for more as the deals run out. */
export function chanceOfWinning({ scores, options }: Table, seat: Seat): number {
  const toGo = options.target - Math.max(scores[0], scores[1], scores[2], scores[3]);
  const swing = toGo > 0 ? SWING_PER_DEAL * Math.sqrt(0.5 + toGo / POINTS_PER_DEAL) : 0.1;
  let field = 0;
  for (let each = 0; each < 4; each++) field += Math.exp((scores[seat] - scores[each]) / swing);
  return 1 / field;
}

/** Points count as well as the win, so that it still plays properly when far ahead or behind. */
function evaluate(t: Table, seat: Seat): number {
  const { points } = t;
  // A moon that is subtracted changes the standings just as one that is added does.
  const wasSubtracted = points[0] + points[1] + points[2] + points[3] < 0;
  return WIN * chanceOfWinning(t, seat) - POINT * (points[seat] + (wasSubtracted ? ALL_POINTS : 0));
}

/** Plays each promising card out on deals that agree with what the others have done. */
export const hard = compareMoves<Table>((situation) => {
  const inference = new Inference(situation);
  const policy: Policy<Table> = (t, moves, random) =>
    (t.seat === inference.shooter ? shooter : normal)(t, moves, random);
  const redeal = () => (t: Table) => inference.redeal(t);
  return { budget: PLAYOUTS, tolerance: TOLERANCE, candidates, redeal, policy, evaluate };
});
