import {
  CardSet,
  NO_SEAT,
  compareMoves,
  highRankOf,
  likelyHands,
  suitOf,
} from '../../../authoring';
import type { Card, PastMove, Plan, Policy, Seat, Situation } from '../../../authoring';
import { ALL_POINTS, QUEEN_OF_SPADES, beats, isPoint } from '../rules';
import type { Seen, Table } from '../rules';
import { canShoot, cautiousRating, moonRating, normal, shooter, shortlist } from './normal';
import { Position } from './position';

/**
 * A player seldom passes over a better card. Each kind below multiplies the odds that the player
 * holds it. They were measured at tables of mixed players, and none is 0: anyone may be odd.
 */
const ODDS = {
  /** A higher card that would also have lost the trick. */
  betterDuck: 0.34,
  /** A card that would have lost a trick that was risky to win. */
  missedDuck: 0.46,
  /** A higher card that would have won a safe trick just as well. */
  betterWinner: 0.71,
  /** A lower card that would have left a risky trick easier for others to take. */
  lowerWinner: 0.69,
  /** The queen, when it could have been dropped on someone. */
  undroppedQueen: 0.1,
  /** The ace or king of spades, when it could have been thrown before the queen fell. */
  unthrownTopSpade: 0.74,
  higherThrow: 0.66,
  lowerLead: 0.36,
  /** The queen, king or ace, after leading a lower spade. */
  smokedOut: 0.68,
};

interface Evidence {
  readonly seat: Seat;
  readonly kind: keyof typeof ODDS;
  readonly cards: CardSet;
}

type PassedOver = Partial<Record<Evidence['kind'], CardSet>>;

/** A card that was played, with what had gone before it. */
interface Play {
  readonly card: Card;
  readonly trick: readonly Card[];
  readonly isFirstTrick: boolean;
  readonly isQueenLive: boolean;
}

const QUEEN = CardSet.of(QUEEN_OF_SPADES);
const TOP_SPADES = above(QUEEN_OF_SPADES);
const LOW_SPADES = below(QUEEN_OF_SPADES);

function above(card: Card): CardSet {
  return CardSet.where((other) => beats(other, card));
}

function below(card: Card): CardSet {
  return CardSet.where((other) => beats(card, other));
}

function inLeading({ card, isQueenLive }: Play): PassedOver {
  if (isQueenLive && LOW_SPADES.has(card)) return { smokedOut: TOP_SPADES.or(QUEEN) };
  return { lowerLead: below(card) };
}

function inFollowing({ card, trick, isFirstTrick }: Play): PassedOver {
  const best = trick.reduce((soFar, each) => (beats(each, soFar) ? each : soFar));
  if (!beats(card, best)) {
    const betterDuck = above(card).and(below(best));
    return TOP_SPADES.has(best) ? { betterDuck, undroppedQueen: QUEEN } : { betterDuck };
  }
  if (isFirstTrick || (trick.length === 3 && !trick.some(isPoint))) {
    return { betterWinner: above(card).without(QUEEN) };
  }
  if (LOW_SPADES.has(card)) return {};
  return { missedDuck: below(best), lowerWinner: above(best).and(below(card)) };
}

function inThrowing({ card, isFirstTrick, isQueenLive }: Play): PassedOver {
  if (card === QUEEN_OF_SPADES) return {};
  return {
    higherThrow: above(card).without(QUEEN),
    ...(!isFirstTrick && { undroppedQueen: QUEEN }),
    ...(isQueenLive && !TOP_SPADES.has(card) && { unthrownTopSpade: TOP_SPADES }),
  };
}

function passedOver(play: Play): PassedOver {
  if (play.trick.length === 0) return inLeading(play);
  return suitOf(play.card) === suitOf(play.trick[0]) ? inFollowing(play) : inThrowing(play);
}

/** From the cards played so far in one deal, in order. */
function evidenceIn(plays: readonly PastMove[]): Evidence[] {
  const played = plays.map(({ argument }) => argument as Card);
  return plays.flatMap(({ seat }, i) => {
    const trick = played.slice(i - (i % 4), i);
    const isQueenLive = !played.slice(0, i + 1).includes(QUEEN_OF_SPADES);
    const kinds = passedOver({ card: played[i], trick, isFirstTrick: i < 4, isQueenLive });
    return Object.entries(kinds).map(([kind, cards]) => ({ seat, kind, cards }) as Evidence);
  });
}

/** How often a seat has led a picture or an ace, as a player does who is shooting the moon. */
function highLeads(plays: readonly PastMove[], leader: Seat): number {
  const leads = plays.filter(({ seat }, i) => i % 4 === 0 && seat === leader);
  return leads.filter(({ argument }) => highRankOf(argument as Card) > 10).length;
}

/** How much likelier each rank higher is to be held by a player who is shooting the moon. */
const SHOOTERS_STRENGTH = 1.2;

/** By seat and card, how likely the card is to be there rather than elsewhere. */
type Odds = Float64Array[];

/** Guesses the others' hands, and whether one is shooting the moon, from how they have played. */
export class Inference {
  /** Who is playing for the moon in the latest guess, if anyone. */
  shooter = NO_SEAT;
  private readonly redealCautious: (t: Table) => void;
  private readonly redealShooting: (t: Table) => void;
  private readonly suspect: Seat;
  /** The share of guesses in which the suspect is shooting the moon. */
  private readonly suspicion: number;

  constructor(private readonly situation: Situation<Table>) {
    const { t, movesThisRound } = situation;
    const plays = movesThisRound().filter(({ command }) => command === 'play');
    const evidence = evidenceIn(plays);
    const { soleTaker, threat } = new Position().read(t);
    const signs = 0.1 * highLeads(plays, soleTaker) + 0.2 * threat;
    this.suspect = soleTaker;
    this.suspicion = threat > 0 ? Math.min(0.6, signs) : 0;
    const odds = t.hands.map((_, seat) => this.oddsFrom(evidence, seat));
    const ifShooting = odds.map((each, seat) => (seat === soleTaker ? strong(each) : each));
    this.redealCautious = redealBy(situation, odds);
    this.redealShooting = threat > 0 ? redealBy(situation, ifShooting) : this.redealCautious;
  }

  /** Rearranges the hidden cards of a guess to agree with the play so far. */
  redeal(t: Table): void {
    if (t.phase === 'passing') return passSensibly(t);
    this.shooter = this.situation.random.fraction() < this.suspicion ? this.suspect : NO_SEAT;
    (this.shooter === NO_SEAT ? this.redealCautious : this.redealShooting)(t);
  }

  private oddsFrom(evidence: readonly Evidence[], holder: Seat): Float64Array {
    const odds = new Float64Array(64);
    for (const card of this.situation.mayHold(holder)) odds[card] = 1;
    for (const { seat, kind, cards } of evidence) {
      if (seat === holder) for (const card of cards) odds[card] *= ODDS[kind];
    }
    return odds;
  }
}

function redealBy(situation: Situation<Table>, odds: Odds): (t: Table) => void {
  return likelyHands(situation, (seat, cards) => {
    let likelihood = 1;
    cards.forEach((card) => (likelihood *= odds[seat][card]));
    return likelihood;
  });
}

/** A shooter does not duck, so only what is certain carries over, and its cards run high. */
function strong(odds: Float64Array): Float64Array {
  return odds.map((chance, card) => (chance > 0 ? SHOOTERS_STRENGTH ** highRankOf(card) : 0));
}

const giver = new Position();
const urgeToGive = (card: Card): number => cautiousRating(giver, card);

/** A guess has the earlier seats giving any three cards. This has them choose. */
function passSensibly(t: Table): void {
  const mover = t.turn;
  for (t.turn = 0; t.turn < mover; t.turn++) {
    t.passed[t.turn].moveAll(t.hand);
    while (t.passed[t.turn].size < 3) {
      giver.read(t);
      t.hand.move(t.hand.at(t.hand.indexOfBest(urgeToGive)), t.passed[t.turn]);
    }
  }
}

// A pass that aims for the moon: how it is begun, finished, and recognised later in the deal.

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
