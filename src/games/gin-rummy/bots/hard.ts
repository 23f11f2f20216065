import {
  CardSet,
  NO_CARD,
  compareMoves,
  deadwoodAfterDiscard,
  deadwoodOf,
  likelyHands,
  pipsOf,
  unmeldedOf,
} from '../../../authoring';
import type { Card, Move, Moves, PastMove, Plan, Seat, Situation } from '../../../authoring';
import { bestKnock, knockLimit } from '../rules';
import type { Seen, Table } from '../rules';
import {
  GIN,
  LOW_DEADWOOD,
  drawing,
  isWorthTaking,
  minus,
  outsOf,
  plainDiscard,
  plus,
  promiseOf,
  soundDiscard,
  unseenBy,
  wouldMeld,
} from './rules-of-thumb';
import type { Aim } from './rules-of-thumb';

/** A turn of this round, as both players saw it. */
interface Turn {
  readonly seat: Seat;
  /** The face-up card, if it was on offer. */
  readonly offered: Card;
  readonly draw: 'hit' | 'pick' | 'pass';
  /** `NO_CARD` for a pass, or a turn still in progress. */
  discarded: Card;
}

export function turnsOf({ t, movesThisRound }: Situation<Table>): Turn[] {
  const turns: Turn[] = [];
  let offered = t.vars.upcard;
  for (const { seat, command, argument } of movesThisRound()) {
    if (command === 'discard') offered = turns[turns.length - 1].discarded = argument ?? NO_CARD;
    else turns.push({ seat, offered, draw: command as Turn['draw'], discarded: NO_CARD });
  }
  return turns;
}

// Some players knock as soon as they can. Others, after the first few turns, hold out for gin or an
// undercut, and a knock against them is a risk. Earlier rounds tell which kind the opponent is.

/** In so many turns of their own, even patient players knock if they can. */
const EAGER_TURNS = 3;

const FIRST_GUESS = 0.3;
/** The chance that a player changes their ways between rounds. */
const CHANGE_RATE = 0.04;
const HIGHEST_LOW_CARD = 5;

/**
 * How many times likelier a patient player is than an eager one to end a turn so, with a high card
 * and with a low one. Each row is for two more turns after the eager ones. They are rounded from
 * simulated rounds, and moderated since people vary.
 */
const EVIDENCE = [
  { discard: [1, 3.5], knock: [0.08, 0.2] },
  { discard: [1, 4.5], knock: [0.08, 0.3] },
  { discard: [0.95, 4.5], knock: [0.08, 0.4] },
  { discard: [0.9, 4], knock: [0.08, 0.4] },
];

/** Reads a match a move at a time. */
class PatienceTracker {
  /** The chance that they are patient, by the rounds that are over. */
  chance = FIRST_GUESS;
  movesRead = 0;
  private round = 1;
  private turns = 0;
  private evidence = 1;

  addTurn({ command, argument }: PastMove): void {
    if (command !== 'discard' && command !== 'knock') return;
    const late = this.turns++ - EAGER_TURNS;
    if (late < 0) return;
    const row = EVIDENCE[Math.min(late >> 1, EVIDENCE.length - 1)];
    this.evidence *= row[command][Number(pipsOf(argument ?? NO_CARD) <= HIGHEST_LOW_CARD)];
  }

  reach(round: number): void {
    if (round === this.round) return;
    const patient = this.chance * this.evidence;
    const chance = patient / (patient + 1 - this.chance);
    this.chance = chance + CHANGE_RATE * (1 - 2 * chance);
    [this.round, this.turns, this.evidence] = [round, 0, 1];
  }
}

/** The chance that the opponent holds out for gin, before this round's play is considered. */
export function chanceOfPatience({ t, notes, movesFrom }: Situation<Table>): number {
  // Under a low limit anyone plays on, so earlier rounds would make every player seem patient.
  if (t.options.oklahoma) return FIRST_GUESS;
  const tracker = notes(() => new PatienceTracker());
  for (const move of movesFrom(tracker.movesRead)) {
    tracker.reach(move.round);
    if (move.seat !== t.seat) tracker.addTurn(move);
    tracker.movesRead++;
  }
  tracker.reach(t.round);
  return tracker.chance;
}

// How likely each kind of play is, beside the obvious one. None is zero: people do odd things.
/** Taking a face-up card that makes no meld, or leaving one that does. */
const ODD_DRAW = 0.03;
/** Taking or leaving a card that melds only at the cost of another meld. */
const DOUBTFUL_DRAW = 0.5;
/** By how much more deadwood a discard leaves than it need have. */
const ODD_DISCARD = Array.from({ length: 100 }, (_, extra) =>
  extra === 0 ? 1 : 0.1 * Math.exp(-extra / 3) + 0.0001,
);
/** Playing on with a hand that could knock: in the first turns, and later for an eager player. */
const EARLY_KNOCK_DECLINED = 0.15;
const LATE_KNOCK_DECLINED = 0.03;
const GIN_DECLINED = 0.001;

/** The chance that a pick went into the hand, so that an earlier hand was not what it is now. */
const PICK_KEPT = 0.08;
/** What a turn's play is taken to have, on a hand that is not known. */
const UNEXPLAINED = 0.25;

const BY_PIPS = Array.from({ length: 11 }, (_, pips) => CardSet.where((c) => pipsOf(c) === pips));

/** How likely the other player was to take, leave and throw what they did, with each hand. */
class Inference {
  /** The latest first. */
  private readonly turns: readonly Turn[];
  private readonly played: number;
  private readonly knockLimit: number;
  private readonly earlierPatience: number;

  constructor(situation: Situation<Table>) {
    const { t } = situation;
    this.turns = turnsOf(situation)
      .filter(({ seat }) => seat !== t.seat)
      .reverse();
    this.played = this.turns.filter(({ draw }) => draw !== 'pass').length;
    this.knockLimit = knockLimit(t);
    this.earlierPatience = chanceOfPatience(situation);
  }

  /** The chance that they are holding out for gin, if this is their hand. */
  patience(hand: CardSet): number {
    const hasHeldOut = this.played > EAGER_TURNS;
    return this.earlierPatience / (hasHeldOut ? this.likelihoodOfPlayingOn(hand) : 1);
  }

  /**
   * Takes their turns back. A picked card is taken for the one that was thrown, and since it may
   * have been another, the turns before each pick count for less.
   */
  likelihood(held: CardSet): number {
    let [hand, trust, likelihood] = [held, 1, this.likelihoodOfPlayingOn(held)];
    for (const { draw, offered, discarded } of this.turns) {
      let ofTurn = 1;
      if (draw !== 'pass') {
        const eleven = plus(hand, discarded);
        ofTurn = likelihoodOfDiscard(eleven, discarded, deadwoodAfterDiscard(eleven));
        if (draw === 'hit') hand = minus(eleven, offered);
      }
      ofTurn *= likelihoodOfDraw(hand, offered, draw === 'hit');
      likelihood *= draw === 'hit' ? ofTurn : trust * ofTurn + (1 - trust) * UNEXPLAINED;
      if (draw === 'pick') trust *= 1 - PICK_KEPT;
    }
    return likelihood;
  }

  private likelihoodOfPlayingOn(hand: CardSet): number {
    const { played } = this;
    if (played === 0 || deadwoodOf(hand) > this.knockLimit) return 1;
    if (played <= EAGER_TURNS) return EARLY_KNOCK_DECLINED;
    return this.earlierPatience + (1 - this.earlierPatience) * LATE_KNOCK_DECLINED;
  }
}

function likelihoodOfDraw(hand: CardSet, offered: Card, isTaken: boolean): number {
  if (!wouldMeld(hand, offered)) return isTaken ? ODD_DRAW : 1;
  if (!isWorthTaking(hand, offered)) return DOUBTFUL_DRAW;
  return isTaken ? 1 : ODD_DRAW;
}

/** `least` is the deadwood that the best discard would leave. */
function likelihoodOfDiscard(hand: CardSet, card: Card, least: number): number {
  const equals = Math.max(1, unmeldedOf(hand).and(BY_PIPS[pipsOf(card)]).size);
  return ((least === 0 ? GIN_DECLINED : 1) * ODD_DISCARD[deadwoodOf(hand, card) - least]) / equals;
}

const PLAYOUTS = 4000;
/** In points: a gain that is not worth more thought. */
const TOLERANCE = 0.1;
/** The discards that are tried: so many at most, and none that looks worse by more points. */
const MOST_DISCARDS = 5;
const WIDEST_GAP = 7;
/** What a point of deadwood is worth against a patient player, as a share of its usual worth. */
const PATIENT_WEIGHT = 0.35;
/** The rules of thumb count for as much as this many guesses. */
const HEAD_START = 30;
/** After this many turns, waiting for gin or an undercut pays better than a knock. */
const EARLY_TURNS = { againstEager: 4, againstPatient: 8 };

/** `looks` is the points by which the rules of thumb favour it. */
function plan(move: Move, looks: number): Plan<Table> {
  return { move, headStart: looks * HEAD_START };
}

function draws({ t, moves }: Situation<Table>): Plan<Table>[] {
  const [hand, card] = [t.hand.toSet(), t.discard.top];
  const decline = plan(drawing(moves, false), 0);
  const outs = outsOf(card, plus(unmeldedOf(hand), card), unseenBy(t));
  const isTempting = wouldMeld(hand, card) || pipsOf(card) <= 4 || outs >= 3;
  if (!isTempting || !moves.can('hit')) return [decline];
  const looks = isWorthTaking(hand, card) ? 3 : -3;
  return [decline, plan(moves.of('hit'), looks)];
}

/** What a discard seems to cost, in points. Against a patient player, deadwood counts for less. */
function costsOfDiscards(situation: Situation<Table>): (card: Card) => number {
  const { t } = situation;
  const [loose, unseen, patience] = [unmeldedOf(t.hand), unseenBy(t), chanceOfPatience(situation)];
  const cost = (card: Card, aim: Aim): number =>
    deadwoodOf(t.hand, card) +
    (loose.has(card) ? promiseOf(card, loose, unseen, t.vars.turns, aim) : 0);
  return (card) =>
    (1 - patience) * cost(card, LOW_DEADWOOD) + patience * PATIENT_WEIGHT * cost(card, GIN);
}

function discards(situation: Situation<Table>): Plan<Table>[] {
  const { t, moves } = situation;
  const best = bestKnock(t);
  const knock = plan(moves.of('knock', best), 0);
  if (deadwoodOf(t.hand, best) === 0) return [knock];
  const cost = costsOfDiscards(situation);
  const cards = [...moves.cards('discard')].sort((a, b) => cost(a) - cost(b));
  const gap = (card: Card): number => cost(card) - cost(cards[0]);
  const choices = cards
    .slice(0, MOST_DISCARDS)
    .filter((card) => gap(card) <= WIDEST_GAP)
    .map((card) => plan(moves.of('discard', card), -gap(card)));
  return moves.can('knock') ? [knock, ...choices] : choices;
}

/**
 * The chance of winning the game after a round's points. The lead is a random walk, whose spread
 * grows with the root of the points still to be scored.
 */
function chanceOfWinning({ options, scores, seat }: Seen, points: number): number {
  const myNeed = options.target - scores[seat] - Math.max(points, 0);
  const theirNeed = options.target - scores[1 - seat] + Math.min(points, 0);
  if (myNeed <= 0 || theirNeed <= 0) return Number(myNeed <= 0);
  return 1 / (1 + Math.exp((myNeed - theirNeed) / (3 * Math.sqrt(myNeed + theirNeed + 40))));
}

/** How the bot means to play the rest of the round. */
function ownMove(t: Seen, moves: Moves, facesPatience: boolean): Move {
  const hand = t.hand.toSet();
  if (t.phase !== 'discarding') return drawing(moves, isWorthTaking(hand, t.discard.top));
  const { taken, turns } = t.vars;
  const card = soundDiscard(hand, taken, unseenBy(t), turns, facesPatience ? GIN : LOW_DEADWOOD);
  const earlyTurns = facesPatience ? EARLY_TURNS.againstPatient : EARLY_TURNS.againstEager;
  return discarding(t, moves, card, turns >= earlyTurns);
}

/** A patient player holds out for gin, and takes only the cards that help them to it. */
function theirMove(t: Seen, moves: Moves, isPatient: boolean): Move {
  const hand = t.hand.toSet();
  const wants = isPatient ? isWorthTaking : wouldMeld;
  if (t.phase !== 'discarding') return drawing(moves, wants(hand, t.discard.top));
  const holdsOut = isPatient && t.vars.turns >= 2 * EAGER_TURNS;
  return discarding(t, moves, plainDiscard(hand, t.vars.taken), holdsOut);
}

function discarding(t: Seen, moves: Moves, card: Card, needsGin: boolean): Move {
  const knocks = moves.can('knock', card) && (!needsGin || deadwoodOf(t.hand, card) === 0);
  return moves.of(knocks ? 'knock' : 'discard', card);
}

/** Infers the other hand from its play, and picks the move that most often wins the game. */
export const hard = compareMoves<Table>((situation) => {
  const { t: now, random } = situation;
  const pointsPerWin = 50 / (chanceOfWinning(now, 25) - chanceOfWinning(now, -25));
  let isPatient = false;
  const redeal = (): ((t: Table) => void) => {
    const inference = new Inference(situation);
    const likely = likelyHands(situation, (_, hand) => inference.likelihood(hand));
    return (t) => {
      likely(t);
      isPatient = random.fraction() < inference.patience(t.hands[1 - now.seat].toSet());
    };
  };
  return {
    budget: PLAYOUTS,
    tolerance: TOLERANCE,
    candidates: now.phase === 'discarding' ? discards : draws,
    redeal,
    policy: (t, moves) => (t.seat === now.seat ? ownMove : theirMove)(t, moves, isPatient),
    evaluate: (t, seat) => pointsPerWin * chanceOfWinning(now, t.points[seat] - t.points[1 - seat]),
  };
});
