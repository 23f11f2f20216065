import { deadwoodOf, pipsOf, unmeldedOf } from '../../../authoring';
import type { Card, Move, Situation, Thinker } from '../../../authoring';
import { bestKnock } from '../scoring';
import type { Seen, Table } from '../table';
import {
  GIN,
  LOW_DEADWOOD,
  isWorthTaking,
  outsOf,
  plus,
  promiseOf,
  unseenBy,
  wouldMeld,
} from './heuristics';
import type { Aim } from './heuristics';
import { HandSampler } from './inference';
import { chanceOfPatience } from './patience';
import { Rollout } from './rollout';

/** The most rollouts for one move. */
const BUDGET = 4000;
/** The discards that are tried: so many at most, and none that looks worse by more points. */
const MOST_DISCARDS = 5;
const WIDEST_GAP = 7;
/** What a point of deadwood is worth against a patient player, as a share of its usual worth. */
const PATIENT_WEIGHT = 0.35;
/** The rules of thumb count for as much as this many guesses. */
const HEAD_START = 30;
/** A move is dropped once it trails by this many points times the root of the guesses made. */
const HOPELESS = 30;
const GUESSES_PER_BATCH = 25;

interface Candidate {
  readonly move: Move;
  readonly play: (rollout: Rollout) => number;
  /** Its points over all guesses so far. */
  total: number;
}

/** `looks` is the points by which the rules of thumb favour it. */
function candidate(move: Move, looks: number, play: Candidate['play']): Candidate {
  return { move, play, total: looks * HEAD_START };
}

function draws({ t, moves }: Situation<Table>): Candidate[] {
  const [hand, card] = [t.hand.toSet(), t.discard.top];
  const decline = moves.can('pick')
    ? candidate(moves.of('pick'), 0, (rollout) => rollout.pick())
    : candidate(moves.of('pass'), 0, (rollout) => rollout.pass());
  const outs = outsOf(card, plus(unmeldedOf(hand), card), unseenBy(t));
  const isTempting = wouldMeld(hand, card) || pipsOf(card) <= 4 || outs >= 3;
  if (!isTempting || !moves.can('hit')) return [decline];
  const looks = isWorthTaking(hand, card) ? 3 : -3;
  return [decline, candidate(moves.of('hit'), looks, (rollout) => rollout.hit())];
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

function discards(situation: Situation<Table>): Candidate[] {
  const { t, moves } = situation;
  const best = bestKnock(t);
  const knock = candidate(moves.of('knock', best), 0, (rollout) => rollout.knock(best));
  if (deadwoodOf(t.hand, best) === 0) return [knock];
  const cost = costsOfDiscards(situation);
  const cards = [...moves.cards('discard')].sort((a, b) => cost(a) - cost(b));
  const gap = (card: Card): number => cost(card) - cost(cards[0]);
  const choices = cards
    .slice(0, MOST_DISCARDS)
    .filter((card) => gap(card) <= WIDEST_GAP)
    .map((card) => candidate(moves.of('discard', card), -gap(card), (r) => r.discard(card)));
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

/** Tries every candidate on the same guesses, until one is left or the budget is spent. */
function bestByRollouts(situation: Situation<Table>, candidates: Candidate[]): Move {
  const { t, random, budget = BUDGET } = situation;
  const [mine, unseen, sampler] = [t.hand.toSet(), unseenBy(t), new HandSampler(situation)];
  const pointsPerWin = 50 / (chanceOfWinning(t, 25) - chanceOfWinning(t, -25));
  let choices = candidates;
  for (let guesses = 1, spent = 0; choices.length > 1 && spent < budget; guesses++) {
    const deck = sampler.guessAgain();
    const isPatient = random.fraction() < sampler.patience;
    const guess = { mine, theirs: sampler.hand, unseen, deck, isPatient };
    for (const each of choices) {
      each.total += pointsPerWin * chanceOfWinning(t, each.play(new Rollout(t, guess)));
    }
    spent += choices.length;
    if (guesses % GUESSES_PER_BATCH === 0) choices = within(choices, HOPELESS * Math.sqrt(guesses));
  }
  return within(choices, 0)[0].move;
}

function within(choices: readonly Candidate[], margin: number): Candidate[] {
  const lead = Math.max(...choices.map(({ total }) => total));
  return choices.filter(({ total }) => total >= lead - margin);
}

/** Infers the other hand from its play, and picks the move that most often wins the game. */
export const hard: Thinker<Table> = {
  think(situation) {
    const choices = situation.t.phase === 'discarding' ? discards(situation) : draws(situation);
    return choices.length > 1 ? bestByRollouts(situation, choices) : choices[0].move;
  },
};
