import { compareMoves } from '../../authoring';
import type { Plan, Seat, Situation, Thinker } from '../../authoring';
import { cautiousMerit } from './merits';
import { canShoot } from './moon';
import { normal, shooter } from './normal';
import { Outlook } from './outlook';
import { Reading } from './reading';
import type { Table } from './rules';
import { shortlist } from './shortlist';

export const P = {
  budget: 1000,
  tolerance: 0.15,
  trust: 20,
  width: 5,
  giveWidth: 3,
  moon: 1,
  read: 1,
  win: 40,
  doubt: 40,
};

/** The club player's best few cards, and a try for the moon while that is possible. */
function candidates({ t, moves, random }: Situation<Table>): Plan<Table>[] {
  const o = new Outlook().read(t);
  const command = o.isPassing ? 'give' : 'play';
  const cards = shortlist(o, moves.cards(command));
  const cautious = cards.map((card) => ({
    move: moves.of(command, card),
    headStart: P.trust * Math.max(-3, cautiousMerit(o, card) - cautiousMerit(o, cards[0])),
  }));
  if (!canShoot(o) || !P.moon) return cautious;
  const openings = new Set([shooter(t, moves, random), cautious[0].move]);
  return [
    ...cautious,
    ...[...openings].map((move) => ({ move, policy: shooter, headStart: -P.doubt })),
  ];
}

/** From the scores alone. A lead counts for more as the deals run out. */
export function chanceOfWinning({ scores, options }: Table, seat: Seat): number {
  const toGo = options.target - Math.max(scores[0], scores[1], scores[2], scores[3]);
  const spread = toGo > 0 ? 6.5 * Math.sqrt(0.5 + toGo / 9) : 0.1;
  let field = 0;
  for (let each = 0; each < 4; each++) field += Math.exp((scores[seat] - scores[each]) / spread);
  return 1 / field;
}

/** About one for each point gained, until the end of the game is near. */
function evaluate(t: Table, seat: Seat): number {
  const { points } = t;
  const behindBest = points[seat] - Math.min(points[0], points[1], points[2], points[3]);
  return P.win * chanceOfWinning(t, seat) - 0.6 * behindBest;
}

export const hard: Thinker<Table> = {
  think(situation) {
    const reading = new Reading(situation);
    return compareMoves<Table>({
      budget: P.budget,
      tolerance: P.tolerance,
      candidates,
      redeal: () => (t) => P.read && reading.redeal(t),
      policy: (t, moves, random) =>
        (t.seat === reading.shooter ? shooter : normal)(t, moves, random),
      evaluate,
    }).think(situation);
  },
};
