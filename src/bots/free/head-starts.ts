// Playouts assume that the others share the opponent's habits, so a gain may rest on nothing more.
// A move must therefore beat the habitual one by a margin, which is widest where it bets on how
// the others bluff. All are in standard deviations of the playouts' results.

import type { Candidates } from '../candidates';
import type { Guess } from '../guess';

/** For a move that habit likes e times as much as another. */
const TRUST = 0.03;
/** Likewise, for a secret move that others may challenge, and so may be a bluff. */
const TRUST_WITH_SECRETS = 0.45;
/** For letting a chance to answer out of turn go, since most players bluff less than it would. */
const RETICENCE = 1.1;

/** For candidates that habit has weighed. */
export function headStartsOf(candidates: Candidates, { game, table }: Guess): number[] {
  const moves = candidates.moves.slice(0, candidates.size);
  const commands = moves.map((move) => game.commands[move >> 24]);
  const { windows } = game.definition;
  const mayBluff = windows !== undefined && commands.some(({ declared }) => declared.secret);
  const trust = mayBluff ? TRUST_WITH_SECRETS : TRUST;
  const letsGo = windows?.[table.phase];
  return commands.map(
    ({ name }, i) => trust * Math.log(candidates.weights[i]) + (name === letsGo ? RETICENCE : 0),
  );
}
