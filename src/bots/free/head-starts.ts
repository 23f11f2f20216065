// Playouts assume that the others share the opponent's habits, so a gain may rest on nothing more.
// A move must therefore beat the habitual one by a margin, which is widest where it bets on how
// the others bluff. All are in standard deviations of the playouts' results.

import type { Candidates } from '../candidates';
import type { Guess } from '../guess';

/** For a move that habit likes e times as much as another. */
const TRUST = 0.06;
/** Likewise for a command, when one of those on offer is secret and so may be a bluff. */
const TRUST_WITH_SECRETS = 0.6;
/** For letting a chance to answer out of turn go, since most players bluff less than it would. */
const RETICENCE = 0.7;

/** For candidates that habit has weighed. */
export function headStartsOf(candidates: Candidates, { game, table }: Guess): number[] {
  const moves = candidates.moves.slice(0, candidates.size);
  const commands = moves.map((move) => game.commands[move >> 24]);
  const hasSecret = commands.some(({ declared }) => declared.secret);
  return commands.map((command, i) => {
    const whole = candidates.weightOf(commands.indexOf(command), commands.lastIndexOf(command) + 1);
    const forCommand = hasSecret ? TRUST_WITH_SECRETS * Math.log(whole) : 0;
    const letsGo = game.definition.windows?.[table.phase] === command.name;
    return TRUST * Math.log(candidates.weights[i]) + forCommand + (letsGo ? RETICENCE : 0);
  });
}
