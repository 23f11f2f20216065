import type { Move } from '../engine/define/strategy';
import { Lookahead } from '../engine/language/lookahead';
import { Parser } from '../engine/language/parser';
import type { LiveMatch } from '../engine/match/live-match';
import type { Runner } from '../engine/run/runner';
import { Fault } from './faults';
import { attemptsAt, readingOf } from './refusals';
import { applySwap, swapUnseen, unseenSwap } from './swaps';
import type { Trial } from './trial';

/** What the mover is offered, and told on being refused, must not depend on a card unseen. */
export function inspectHiddenReads(trial: Trial, live: LiveMatch): void {
  const { runner: real, journal } = live;
  const { turn: seat } = real.table;
  const swap = swapUnseen(real.table, { seat, ...journal.knowledge(seat) }, trial.random);
  if (swap === undefined) return;
  const twin = trial.newRunner();
  twin.copyFrom(real);
  applySwap(twin.table, swap);
  const [plain, swapped] = [real, twin].map(offersOf);
  const name = Object.keys(plain).find((each) => plain[each] !== swapped[each]);
  if (name !== undefined) {
    const message = `What "${name}" allows or suggests depends on hidden cards.`;
    throw new Fault('allow', `${message} ${unseenSwap(seat, swap)}, it changes.`);
  }
  for (const { command, text } of attemptsAt(real, trial.random)) {
    const [a, b] = [real, twin].map((runner) => replyTo(text, runner, live));
    if (a === b) continue;
    const message = `A refusal of "${command.name}" depends on hidden cards.`;
    throw new Fault('allow', `${message} ${unseenSwap(seat, swap)}, "${a}" becomes "${b}".`);
  }
}

/** By command, all that prompts and completions are made from. */
function offersOf(runner: Runner): Record<string, string> {
  const { table } = runner;
  const offers = runner.legal().offered.map((choice) => {
    const { command, count, candidates, min, max } = choice;
    if (count === 0) return [command.name, ''];
    const listed = command.packing && Array.from({ length: count }, (_, n) => choice.nth(n));
    const named = Object.values(command.named).map((value) => value(table));
    const suggested = command.declared.suggest?.(table);
    return [command.name, [count, ...candidates, min, max, listed, named, suggested].join()];
  });
  return Object.fromEntries(offers);
}

function replyTo(text: string, runner: Runner, live: LiveMatch): Move | string {
  const { names } = live;
  const lookAhead = (): Lookahead => new Lookahead(runner, live.observe(runner.table.turn), names);
  const mode = { whole: false, repeats: live.repeats.bind(live), lookAhead };
  return readingOf(() => new Parser(runner, names).read(text, mode).moves[0]);
}
