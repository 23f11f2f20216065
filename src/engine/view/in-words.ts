// An observation for a program in another language, which has no way to read our numbers for cards.

import { OMITTED, parametersOf } from '../define/command-spec';
import type { CommandSpec } from '../define/command-spec';
import type { Game } from '../define/game';
import type { PastMove } from '../define/strategy';
import { mayBeIn, mustBeIn } from '../knowledge/memory';
import { mapPiles } from '../table/layout';
import type { Table } from '../table/table';
import type { Observation } from './observation';

/** Leaves out what only the built-in bots can read: `position`, and what a strategy has remembered. */
export function observationInWords(seen: Observation, game: Game, table: Table): object {
  const { position, history, named, vars, lasting, ...rest } = seen;
  const withNames = (values: object): object =>
    Object.fromEntries(
      Object.entries(values).map(([name, value]) => [
        name,
        Object.hasOwn(named, name) ? named[name] : value,
      ]),
    );
  const unseenIn = (test: typeof mayBeIn): object =>
    mapPiles(table, ({ setup }) =>
      position.unseen.flatMap((each) => (test(each, setup.id) ? setup.pack.text(each.card) : [])),
    );
  return {
    ...rest,
    vars: withNames(vars),
    lasting: withNames(lasting),
    named,
    history: history.map((move) => moveInWords(move, game)),
    memory: { known: unseenIn(mustBeIn), possible: unseenIn(mayBeIn) },
  };
}

/** Every later observation of the match has the same move again. */
const written = new WeakMap<PastMove, object>();

function moveInWords(move: PastMove, { commands }: Game): object {
  if (written.has(move)) return written.get(move)!;
  const { round, seat, command, text } = move;
  const spec = commands.find(({ name }) => name === command)!;
  const all = move.arguments?.map((value, index) => valueInWords(spec, value, index));
  const argument = valueInWords(spec, move.argument, 0);
  const inWords = { round, seat, command, text, argument, ...(all && { arguments: all }) };
  written.set(move, inWords);
  return inWords;
}

/** As the move writes it, except that amounts and seats stay numbers. */
function valueInWords(
  command: CommandSpec,
  value: number | null,
  index: number,
): string | number | null {
  const { argument } = parametersOf(command)[index] ?? command;
  if (value === null || value === OMITTED || argument.kind === 'none') return null;
  if (argument.kind === 'number' || argument.kind === 'seat') return value;
  return argument.kind === 'cards' || argument.kind === 'card'
    ? command.pack.text(value)
    : argument.text(value);
}
