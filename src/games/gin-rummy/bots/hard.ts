import { compareMoves, deadwoodOf, likelyHands, pipsOf, unmeldedOf } from '../../../authoring';
import type { Card, Move, Moves, Plan, Situation } from '../../../authoring';
import { bestKnock } from '../rules';
import type { Seen, Table } from '../rules';
import { EAGER_TURNS, Inference, chanceOfPatience } from './inference';
import {
  GIN,
  LOW_DEADWOOD,
  isWorthTaking,
  outsOf,
  plainDiscard,
  plus,
  promiseOf,
  soundDiscard,
  unseenBy,
  wouldMeld,
} from './normal';
import type { Aim } from './normal';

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
  const decline = plan(moves.of(moves.can('pick') ? 'pick' : 'pass'), 0);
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

function drawing(moves: Moves, wantsUpcard: boolean): Move {
  if (wantsUpcard && moves.can('hit')) return moves.of('hit');
  return moves.of(moves.can('pick') ? 'pick' : 'pass');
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
