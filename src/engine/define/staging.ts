import intersection from 'lodash/intersection';
import mapValues from 'lodash/mapValues';
import { IllegalMoveError, demand, demandFields, described, isObject } from '../errors';
import type { Seen } from '../table/seen';
import type { Table } from '../table/table';
import type { AnyTable, Command } from './command';

/** Moves that are tried in private, until together they make a whole turn. */
export interface Staging<T extends AnyTable> {
  /** They may not show a hidden card, use chance, pass the turn or end the round. */
  readonly commands: readonly string[];
  /** Whether this turn can be unfinished at all. If not, no move need be tried before it is listed. */
  when?(t: Seen<T>): boolean;
  /** Why the mover cannot stop here. `undefined` once the turn is whole, and before it is begun. */
  unfinished(t: Seen<T>): string | undefined;
  /** Whether an unfinished turn can be made whole, where that is quick to tell. It spares a search. */
  canFinish?(t: Seen<T>): boolean | undefined;
  /** Follows each of those moves that leaves the turn whole, and may do what they may not. */
  whenWhole?(t: T): void;
}

/** The command that a game with staging is given, to take the last staged move back. */
export const BACK = 'back';

type Commands = Readonly<Record<string, Command<Table>>>;

/** The parts of a definition that staging bears on. */
interface Staged {
  readonly commands: Commands;
  readonly staging?: Staging<Table>;
  readonly simultaneous?: object;
  readonly together?: readonly string[];
}

/** Why the mover cannot stop here, if they cannot. */
export function whyUnfinished(staging: Staging<Table>, t: Seen<Table>): string | undefined {
  return staging.when?.(t) === false ? undefined : staging.unfinished(t);
}

/** A game's commands, with its staging written into them. */
export function withStaging(game: Staged): Commands {
  const { commands, staging } = game;
  if (staging === undefined) return commands;
  checkStaging(staging, game);
  const own = mapValues(commands, (command, name) =>
    staging.commands.includes(name) ? staged(name, command, staging) : heldBack(command, staging),
  );
  return { ...own, [BACK]: wayBack(staging) };
}

function checkStaging(staging: Staging<Table>, game: Staged): void {
  const { commands, simultaneous = {}, together = [] } = game;
  const atOnce = [Object.keys(simultaneous), together].flat();
  demand(isObject(staging), `"staging" must be an object, not ${described(staging)}.`);
  demandFields('"staging"', staging, 'commands when unfinished canFinish whenWhole');
  const { commands: names, unfinished, ...others } = staging;
  demand(Array.isArray(names) && names.length > 0, '"staging" needs a list of "commands".');
  demand(typeof unfinished === 'function', '"staging" needs an "unfinished" function.');
  for (const [field, value = unfinished] of Object.entries(others))
    demand(typeof value === 'function', `In "staging", "${field}" must be a function.`);
  demand(!(BACK in commands), `"staging" adds the command "${BACK}". Rename the game's own.`);
  for (const name of names) {
    demand(Object.hasOwn(commands, name), `"staging" names "${name}": no such command.`);
    const inParts = ['count', 'endsWith', 'asks'].find((field) => field in commands[name]);
    demand(!inParts, `The command "${name}" is staged, so it cannot have "${inParts}".`);
    const [shared] = intersection([commands[name].phase ?? atOnce].flat(), atOnce);
    demand(!shared, `The command "${name}" is staged, but in "${shared}" all choose at once.`);
  }
}

function staged(name: string, command: Command<Table>, staging: Staging<Table>): Command<Table> {
  const fault = `The staged command "${name}" ends the turn. Do that in "whenWhole".`;
  const run: Command<Table>['run'] = (t, ...values) => {
    const { turn } = t;
    command.run(t, ...values);
    demand(t.turn === turn && !t.roundOver, fault);
    if (whyUnfinished(staging, t) === undefined) staging.whenWhole?.(t);
  };
  return { ...command, run };
}

/** Any other command waits until the turn is whole. */
function heldBack(command: Command<Table>, staging: Staging<Table>): Command<Table> {
  const why = (t: Table): string => `${staging.unfinished(t)} Go on, or type ${BACK}.`;
  const allow: Command<Table>['allow'] = (t, choice, ...first) => {
    choice.require(whyUnfinished(staging, t) === undefined, why);
    command.allow?.(t, choice, ...first);
  };
  return { ...command, allow };
}

/** A `Draft` carries it out, so the rules run it only if there is nothing to go back to. */
function wayBack(staging: Staging<Table>): Command<Table> {
  return {
    help: 'take back a move that the others have not seen',
    allow: (t, choice) =>
      choice.require(whyUnfinished(staging, t) !== undefined, 'There is nothing to take back.'),
    run(): never {
      throw new IllegalMoveError('The turn is unfinished, but has no staged move to take back.');
    },
  };
}
