import { compareMoves } from '../../../authoring';
import type { Plan, Policy, Seat, Situation } from '../../../authoring';
import { ALL_POINTS } from '../scoring';
import type { Table } from '../table';
import { Inference } from './inference';
import { canShoot } from './moon';
import { nextForTheMoon } from './moon-pass';
import { normal, shooter } from './normal';
import { Position } from './position';
import { cautiousRating } from './ratings';
import { shortlist } from './shortlist';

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
