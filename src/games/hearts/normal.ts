import { suitOf } from '../../authoring';
import type { Card, Move, Moves, Policy } from '../../authoring';
import { meritOfFollowing, meritOfGiving, meritOfLeading, meritOfThrowing } from './merits';
import { canShoot, meritOfGivingToShoot, meritOfShooting, shouldShoot } from './moon';
import { Outlook } from './outlook';
import type { Seen, Table } from './rules';

export type Merit = (o: Outlook, card: Card) => number;

const outlook = new Outlook();

/** How a player who is not shooting the moon judges the cards that it may play now. */
export function cautiousMerit(t: Seen): Merit {
  if (t.phase === 'passing') return meritOfGiving;
  if (t.trick.size === 0) return meritOfLeading;
  return t.hand.ranksIn(suitOf(t.trick.at(0))) === 0 ? meritOfThrowing : meritOfFollowing;
}

let merit: Merit = meritOfGiving;
const meritOf = (card: Card): number => merit(outlook, card);

function bestBy(chosen: Merit, t: Seen, moves: Moves): Move {
  const command = t.phase === 'passing' ? 'give' : 'play';
  merit = chosen;
  return moves.of(command, moves.cards(command).best(meritOf));
}

/** A club player: counts cards, guards against the moon, and shoots it when it is nearly sure. */
export const normal: Policy<Table> = (t, moves) =>
  bestBy(shouldShoot(outlook.read(t)) ? meritOfShooting : cautiousMerit(t), t, moves);

/** Plays for the moon until somebody else takes a point. */
export const shooter: Policy<Table> = (t, moves) => {
  const bold = t.phase === 'passing' ? meritOfGivingToShoot : meritOfShooting;
  return bestBy(canShoot(outlook.read(t)) ? bold : cautiousMerit(t), t, moves);
};
