import type { Pile } from '../../cards/pile';
import type { Choice } from '../run/choice';
import type { Table } from '../run/table';
import { argumentOf } from './arguments';
import type { Argument } from './arguments';
import type { Command, Parameter } from './contract';
import { Packing } from './packing';

/** How one argument is chosen. `first` and `second` are the arguments before it. */
export interface ParameterSpec {
  readonly argument: Argument;
  readonly optional: boolean;
  readonly from: Command<Table>['from'];
  readonly named: NonNullable<Command<Table>['named']>;
  readonly allow?: (t: Table, choice: Choice<Table>, first: number, second: number) => void;
  readonly suggest?: (t: Table, first: number, second: number) => number;
}

/**
 * A command's declaration with its defaults filled in. All have one shape, which keeps play fast.
 * Several arguments are packed into one number, so that a move is always a command and a number.
 */
export interface CommandSpec extends ParameterSpec {
  readonly index: number;
  readonly name: string;
  readonly keys: readonly string[];
  readonly phases: readonly string[];
  readonly count: number;
  /** For a command that declares `arguments`. */
  readonly packing: Packing | undefined;
  readonly run: (t: Table, argument: number) => void;
  readonly declared: Command<Table>;
}

export function specOf(
  [name, declared]: [string, Command<Table>],
  index: number,
  everyPhase: readonly string[],
): CommandSpec {
  const { key = [], phase = everyPhase, count = 1 } = declared;
  const keys = [key].flat().map((each) => each.toLowerCase());
  const packing = declared.arguments && new Packing(declared.arguments.map(parameterOf));
  const parameter = parameterOf(declared);
  const argument = packing?.argument ?? parameter.argument;
  const run: CommandSpec['run'] = packing
    ? (t, packed) => declared.run(t, ...packing.valuesOf(packed, t))
    : (declared.run as CommandSpec['run']);
  const phases = [phase].flat();
  // An object that starts with a spread gets a shape of its own each time.
  return { index, name, keys, phases, count, packing, run, declared, ...parameter, argument };
}

function parameterOf(declared: Partial<Parameter<Table>>): ParameterSpec {
  const { takes, optional = false, from, named = {}, allow, suggest } = declared;
  return { argument: argumentOf(takes), optional, from, named, allow, suggest };
}

/** Each of a command's arguments, be they none, one or several. */
export function parametersOf(command: CommandSpec): readonly ParameterSpec[] {
  return command.packing?.parameters ?? (command.argument.kind === 'none' ? [] : [command]);
}

/** A move's arguments, as `run` gets them. */
export function valuesOf(command: CommandSpec, argument: number, t: Table): number[] {
  const values = command.packing?.valuesOf(argument, t) ?? [argument];
  return values.slice(0, parametersOf(command).length);
}

/** The piles that a card is chosen from. */
export function sourcesOf({ from }: ParameterSpec, t: Table): readonly Pile[] {
  return from === undefined ? [t.hand] : [from(t)].flat();
}

export function spellingsOf(command: CommandSpec): string[] {
  return [...command.keys, command.name.toLowerCase()];
}

/** As help shows it: "d C", "g C C C", "a P R". */
export function usageOf({ keys, name, argument, count, declared }: CommandSpec): string {
  const symbols = `${argument.symbol} `.repeat(count).trim() + (declared.endsWith ? '...' : '');
  return `${keys[0] ?? name} ${symbols}`.trim();
}

/** For the middle of a sentence, where the key `a` would be read as a word: "ask P R". */
export function usageInSentence(command: CommandSpec): string {
  return usageOf(command).replace(/^a\b/, command.name);
}

/** How many cards a command takes, if its several arguments are all cards from the mover's hand. */
export function cardsTakenTogether({ packing }: CommandSpec): number | undefined {
  const parameters = packing?.parameters ?? [];
  const isFromHand = ({ argument, from, optional, suggest }: ParameterSpec): boolean =>
    argument.kind === 'card' && !from && !optional && !suggest;
  return parameters.length > 1 && parameters.every(isFromHand) ? parameters.length : undefined;
}

/** As `legal()` and saves write it: "discard 10H". With `names`, seats are called by them. */
export function commandText(
  command: CommandSpec,
  value: number,
  names?: readonly string[],
): string {
  return `${command.name} ${command.argument.text(value, names)}`.trim();
}
