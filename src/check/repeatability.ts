import type { Move } from '../engine/define/strategy';
import type { LiveMatch } from '../engine/match/live-match';
import type { Runner } from '../engine/run/runner';
import { isStaged, isUnfinished } from '../engine/run/staged-moves';
import { deciderOf } from '../engine/table/table';
import { Fault } from './faults';
import { Inventory, demandWinners, fingerprint } from './integrity';
import { inspectSets } from './sets';
import type { Mover, Trial } from './trial';

/** A game as it was first played: each position, and the move made in it. */
export type Script = readonly { readonly position: string; readonly move: Move | undefined }[];

/** How far ahead a copy of the table is played, to see whether the real one notices. */
const MOVES_ON_THE_COPY = 3;

/** Plays a game, doing nothing that a match would not, and sees that the table stays whole. */
export function recordGame(trial: Trial, mover: Mover): Script {
  const script: Script[number][] = [];
  const inventory = new Inventory(trial.newRunner().table);
  trial.walk((live) => {
    const { runner, winners, turn } = live;
    inventory.inspect(runner.table);
    demandWinners(runner.table, winners);
    demandTurnBegun(live);
    const position = fingerprint(runner);
    if (turn !== undefined) inspectSets(runner);
    const move = turn === undefined ? undefined : mover.chooseIn(live);
    if (fingerprint(runner) !== position) throw meddling(runner);
    script.push({ position, move });
    return move;
  });
  return script;
}

/** Only a staged move may leave a turn unfinished, since no other can be taken back. */
function demandTurnBegun({ game, runner: { table }, moves }: LiveMatch): void {
  if (!isUnfinished(game, table)) return;
  const last = moves.at(-1);
  if (last?.round === table.round && last.seat === deciderOf(table) && isStaged(game, last.move))
    return;
  const advice = 'Have "unfinished" give undefined until a staged move has been made.';
  throw new Fault('stuck', 'The turn is unfinished before any move has been staged.', advice);
}

function meddling(runner: Runner): Fault {
  const before = fingerprint(runner);
  runner.legal();
  const phase = `in the phase "${runner.table.phase}"`;
  const isAllow = fingerprint(runner) !== before || runner.game.definition.strategy === undefined;
  if (isAllow) return new Fault('allow', `An "allow" changed the table ${phase}.`);
  return new Fault('strategy', `A strategy, or an "allow", changed the table ${phase}.`);
}

/** The same seed and moves must give the same game, whatever is played on other tables. */
export function demandRepeatable(trial: Trial, script: Script): void {
  const copy = trial.newRunner();
  if (repeats(trial, script, (live) => playOnCopy(trial, live.runner, copy))) return;
  const { moves } = trial;
  if (!repeats(trial, script, () => {})) {
    throw new Fault('chance', 'The same seed and moves gave two different games.');
  }
  trial.moves = moves;
  throw new Fault('outside-state', 'Playing on a copy of the table changed the real game.');
}

function repeats(trial: Trial, script: Script, disturb: (live: LiveMatch) => void): boolean {
  try {
    trial.walk((live, step) => {
      const { position, move } = script[step];
      if (fingerprint(live.runner) !== position) throw new Error('The position differs.');
      if (move === undefined) return move;
      disturb(live);
      if (!live.runner.legal().isLegal(move)) throw new Error('The legal moves differ.');
      return move;
    });
    return true;
  } catch {
    // The first run threw nothing, so an exception is one more way to differ from it.
    return false;
  }
}

function playOnCopy(trial: Trial, real: Runner, copy: Runner): void {
  copy.copyFrom(real);
  try {
    copy.playOut(undefined, trial.random, MOVES_ON_THE_COPY);
  } catch {
    // A fault on this side road has no moves that lead to it. Other games will meet it.
  }
}
